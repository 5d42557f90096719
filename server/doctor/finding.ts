import type { Db } from '../db/database';
import type { Settings } from '../settings';

/** `text` gives the cause, and then the step that mends it. */
export interface Finding {
  level: 'fine' | 'warning' | 'fault';
  text: string;
}

const saying =
  (level: Finding['level']) =>
  (...sentences: string[]): Finding => ({
    level,
    text: sentences
      .map((each) =>
        each
          .replace(/\s+/g, ' ')
          .trim()
          .replace(/(?<![.?])$/, '.'),
      )
      .join(' '),
  });

export const [fine, warning, fault] = [saying('fine'), saying('warning'), saying('fault')];

/** The stored data, through connections that cannot write. */
export interface Data {
  db: Db;
  /** For the tables that are kept apart. */
  apart?: Db;
  format: number;
}

export interface Examined {
  settings: Settings;
  /** There is none before the first start, and none if the database does not open. */
  data?: Data;
  isUnreadable: boolean;
}

/** What it throws is a fault. */
export type Check = (examined: Examined) => Promise<Finding | Finding[]> | Finding;

export const NO_DATABASE = warning('Not checked, as it needs the database. Mend that first');
