import type { FaultCode, Flaw } from '../faults/validation';
import type { Field } from '../fields';
import type { Values } from '../values';

/** In `text` (forms, multipart, queries) a JSON field arrives as its source. */
export type Encoding = 'json' | 'text';

export interface Reading {
  field: Field;
  path: string;
  encoding: Encoding;
  faults: Flaw[];
  /** How a kind reads the values inside its own, whatever their kinds. */
  inner: {
    read: Reader;
    readFields: (fields: readonly Field[], input: Values, at: Place) => Values;
  };
}

export type Reader = (raw: unknown, reading: Reading) => unknown;

export function refuse({ field, path, faults }: Reading, code: FaultCode, limit?: Flaw['limit']) {
  faults.push({ field, path, code, limit });
  return undefined;
}

/** Where some fields lie. `prefix` leads their paths. */
export type Place = Pick<Reading, 'encoding' | 'faults'> & { prefix: string };

/** The words of an export, in the user's language. */
export interface Words {
  /** Of a choice or a reference. Any other value stays as it is. */
  labelOf: (value: unknown) => unknown;
  yesOrNo: (value: unknown) => string;
}

/** What both sides know of a kind of field. None of these is given a blank. */
export interface Kind {
  column: (field: Field) => 'integer' | 'real' | 'text' | 'json' | 'boolean';
  /** A range filter can bound it. */
  isOrdered?: true;
  /** Gives the typed value of what was sent, or refuses it. */
  read: Reader;
  /** The value as the screen shows it, but whole, and with numbers as numbers. */
  csv: (value: unknown, words: Words, field: Field) => unknown;
}
