import type { Fault } from '../../core/faults/fault';

/** The source of every translation, and what a deployed file falls back to. */
export const ENGLISH = 'en';

export const LANGUAGE_CODE = /^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$/;

export const isLockedCode = (code: unknown): boolean => code === ENGLISH;

export const HELP_PATH = '/localization/help-and-tournaments';

export const HELP_TYPES = { help: 'Help', tournaments: 'Tournaments' };

/** A folder's name is a segment of an address. */
export const FOLDER_NAME = /^[A-Za-z0-9][A-Za-z0-9_-]*$/;

/** What the bundled server answers on the Localization page. */

export interface Language {
  id: number;
  version: number;
  name: string;
  code: string;
  /** How many of the `terms` have a text in this language. */
  translated: number;
  terms: number;
  helpTexts: number;
}

export interface Term {
  id: number;
  version: number;
  key: string;
  group: string | null;
  /** By language code. */
  texts: Partial<Record<string, string>>;
}

export interface HelpFolder {
  id: number;
  type: string;
  gameFolder: string;
  /** The version of each text in it, by language code. */
  versions: Partial<Record<string, number>>;
}

export interface ImportReport {
  newTerms: number;
  regrouped: number;
  added: number;
  changed: number;
  unchanged: number;
  /** Entries without a text. They leave a stored one alone. */
  blank: number;
  /** How many of the new and changed texts drop a placeholder. */
  warnings: number;
  /** How many keys lose an invisible character or a space at an end, and the first of them. */
  trimmed: number;
  trimmedKeys: { line: number; written: string; key: string }[];
  /** The first of the new and changed texts, those with a warning first. */
  texts: { line: number; key: string; before: string; after: string; dropped: string[] }[];
}

export interface DeployReport {
  deployed: string[];
  failed: string[];
  errors: string[];
  errorFaults?: Fault[];
}
