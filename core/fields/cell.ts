import { bulkFault } from '../faults/bulk';
import { FaultError, type Fault } from '../faults/fault';
import { fileFault } from '../faults/files';
import type { Field } from '../fields';
import type { Mark } from '../files/numberReader';
import type { Options } from './choice/options';

/** What a kind may know when it reads a cell of an imported file. */
export interface CellReading {
  field: Field;
  /** What the record has now. */
  stored: unknown;
  /** What its choice or its reference offers. */
  options?: Options;
  /** The decimal mark that the file proves. */
  mark?: Mark;
  /** A workbook's own value of the cell, if that is a number. */
  number?: number;
  /** Of an amount. */
  currency?: string;
  dateOf: (text: string, edge: 'start') => Date | Fault;
  /** An English word, and what the file may have in its place. */
  spellings: (english: string) => string[];
  /** How a kind reads the values inside its own. */
  inner: CellReader;
}

/** Gives the value of a cell that is not blank, or throws `badCell`. The schema checks it later. */
export type CellReader = (text: string, reading: CellReading) => unknown;

const MAX_QUOTED = 60;

/** `cause` ends the sentence. A secret is not quoted. */
export function badCell(text: string, { label, secret, kind }: Field, cause: Fault) {
  const isQuoted = !secret && !['json', 'section', 'rows', 'password'].includes(kind);
  return new FaultError(
    isQuoted
      ? bulkFault('cell.value', { value: text.trim().slice(0, MAX_QUOTED), cause })
      : fileFault('cell.unquoted', { label, cause }),
  );
}
