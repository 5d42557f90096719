import { holdsNull, isCheckbox, type Field, type FieldKind } from './fields';
import { tryParseJson } from './json';
import type { Flaw, FaultCode } from './faults/validation';
import { parseAmount, parseNumber } from './numbers';
import { isBlank, isObject, type Values } from './values';

/** In `text` (forms, multipart, queries) a JSON field arrives as its source. */
export type Encoding = 'json' | 'text';

interface Reading {
  field: Field;
  path: string;
  encoding: Encoding;
  faults: Flaw[];
}

type Reader = (raw: unknown, reading: Reading) => unknown;

function refuse({ field, path, faults }: Reading, code: FaultCode, limit?: string): undefined {
  faults.push({ field, path, code, limit });
  return undefined;
}

// PostgreSQL cannot hold NUL, and half of a surrogate pair has no UTF-8 form.
const isStorable = (text: string) => !text.includes('\0') && !/\p{Surrogate}/u.test(text);

const readText: Reader = (raw, reading) => {
  if (typeof raw !== 'string') return refuse(reading, 'text');
  return isStorable(raw) ? raw : refuse(reading, 'characters');
};

const readNumber: Reader = (raw, reading) => {
  // Where only whole numbers fit, 1.000 is as likely a thousand as one.
  const isWhole = reading.field.schema.type === 'integer';
  const value = typeof raw === 'string' ? (isWhole ? parseAmount : parseNumber)(raw) : raw;
  if (typeof raw === 'string' && typeof value === 'string') {
    return refuse(reading, value as FaultCode);
  }
  if (typeof value !== 'number') return refuse(reading, 'number');
  if (!isWhole) return value;
  if (!Number.isInteger(value)) return refuse(reading, 'integer');
  return Number.isSafeInteger(value) ? value : refuse(reading, 'tooManyDigits');
};

const BOOLEANS = new Map<unknown, boolean>([
  ...[true, 1, 'true', '1'].map((raw) => [raw, true] as const),
  ...[false, 0, 'false', '0'].map((raw) => [raw, false] as const),
]);

const isCalendarDay = (day: string) => {
  const time = Date.parse(day);
  return !Number.isNaN(time) && new Date(time).toISOString().slice(0, 10) === day;
};

const readDateTime: Reader = (raw, reading) => {
  const valid =
    typeof raw === 'string' &&
    /^.{10}T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/.test(raw) &&
    isCalendarDay(raw.slice(0, 10)) &&
    !Number.isNaN(Date.parse(raw));
  const time = valid ? new Date(raw).toISOString() : '';
  // Times are compared as text, which fails where a zone carries one past the year 9999.
  return /^\d{4}-/.test(time) ? time : refuse(reading, 'dateTime');
};

function fromSource(raw: unknown, reading: Reading): unknown {
  if (typeof raw !== 'string') return raw;
  const result = tryParseJson(raw);
  if ('value' in result) return result.value;
  return refuse(reading, result.unsafe ? 'unsafeJson' : 'json', result.cause);
}

const readSection: Reader = (raw, reading) => {
  const value = fromSource(raw, reading);
  if (isBlank(value)) return value;
  if (!isObject(value)) return refuse(reading, 'object');
  const { field, path, encoding, faults } = reading;
  const inner = typeof raw === 'string' ? 'json' : encoding;
  // Keys that the schema does not name belong to someone else, and stay as they are.
  return { ...value, ...readFields(field.children, value, inner, faults, `${path}.`) };
};

const DEFAULT_MAX_ITEMS = 10_000;

const readArray =
  (readItem: Reader): Reader =>
  (raw, reading) => {
    const value =
      typeof raw === 'string' && !raw.startsWith('[') ? [raw] : fromSource(raw, reading);
    if (value === undefined) return undefined;
    if (!Array.isArray(value)) return refuse(reading, 'list');
    // Before the entries are read: a million faults would hold up everyone else.
    const { maxItems = DEFAULT_MAX_ITEMS } = reading.field.schema;
    if (value.length > maxItems) return refuse(reading, 'maxItems', String(maxItems));
    return value.map((item, index) =>
      readItem(item, { ...reading, path: `${reading.path}.${index}` }),
    );
  };

const READERS: Record<FieldKind, Reader> = {
  text: readText,
  password: readText,
  integer: readNumber,
  decimal: readNumber,
  boolean: (raw, reading) => BOOLEANS.get(raw) ?? refuse(reading, 'boolean'),
  choice: (raw, { field }) =>
    isCheckbox(field) && BOOLEANS.has(raw)
      ? Number(BOOLEANS.get(raw))
      : (field.schema.enum?.find((value) => String(value) === raw) ?? raw),
  date: (raw, reading) =>
    typeof raw === 'string' && isCalendarDay(raw) ? raw : refuse(reading, 'date'),
  datetime: readDateTime,
  json: fromSource,
  section: readSection,
  list: readArray((raw, reading) =>
    read(raw, { ...reading, field: reading.field.item ?? reading.field }),
  ),
  rows: readArray(readSection),
};

function read(raw: unknown, reading: Reading): unknown {
  const { field, encoding } = reading;
  // In a JSON body a string is its own value, unless the field cannot hold one.
  if (field.kind === 'json' && encoding === 'json' && !field.schema.type) return raw;
  const tidy = field.tidy ?? String;
  const isVerbatim = field.verbatim ?? field.kind === 'password';
  const given = typeof raw === 'string' && !isVerbatim ? tidy(raw.trim()) : raw;
  if (isBlank(given)) return holdsNull(field) ? refuse(reading, 'required') : null;
  const value = READERS[field.kind](given, reading);
  return value !== undefined && value === field.blank ? null : value;
}

/** JavaScript drops this key, or takes it for an order, wherever an object is copied key by key. */
const holdsProto = (value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (Object.hasOwn(value, '__proto__') || Object.values(value).some(holdsProto));

function readFields(
  fields: readonly Field[],
  input: Values,
  encoding: Encoding,
  faults: Flaw[],
  prefix = '',
): Values {
  const values: Values = {};
  for (const field of fields) {
    const raw = input[field.name];
    if (raw === undefined) continue;
    const reading = { field, path: prefix + field.name, encoding, faults };
    const value = read(raw, reading);
    values[field.name] = holdsProto(value)
      ? refuse(reading, 'unsafeJson', 'the key "__proto__" is reserved')
      : value;
  }
  return values;
}

/**
 * Reads what a person or a program sent into typed values: text is trimmed, blanks become null,
 * and absent fields stay absent. A value that cannot be read becomes a fault.
 */
export function readInput(fields: readonly Field[], input: Values, encoding: Encoding) {
  const faults: Flaw[] = [];
  return { values: readFields(fields, input, encoding, faults), faults };
}
