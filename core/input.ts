import type { Flaw } from './faults/validation';
import { holdsNull, type Field, type FieldKind } from './fields';
import { booleanKind, choiceKind } from './fields/choice/kind';
import { dateKind, dateTimeKind } from './fields/date/kind';
import { refuse, type Encoding, type Kind, type Place, type Reading } from './fields/kind';
import { jsonKind, listKind, rowsKind, sectionKind } from './fields/nested/kind';
import { numberKind } from './fields/number/kind';
import { textKind } from './fields/text/kind';
import { jsonFault } from './jsonWalk';
import { isBlank, type Values } from './values';

/** Each kind lies in a folder of `core/fields`. The console's table is in `views.tsx` there. */
export const KINDS: Record<FieldKind, Kind> = {
  text: textKind,
  password: textKind,
  integer: numberKind,
  decimal: numberKind,
  money: numberKind,
  boolean: booleanKind,
  choice: choiceKind,
  date: dateKind,
  datetime: dateTimeKind,
  json: jsonKind,
  section: sectionKind,
  list: listKind,
  rows: rowsKind,
};

function read(raw: unknown, reading: Reading): unknown {
  const { field, encoding } = reading;
  // In a JSON body a string is its own value, unless the field cannot hold one.
  if (field.kind === 'json' && encoding === 'json' && !field.schema.type) return raw;
  const tidy = field.tidy ?? String;
  const isVerbatim = field.verbatim ?? field.kind === 'password';
  const given = typeof raw === 'string' && !isVerbatim ? tidy(raw.trim()) : raw;
  if (isBlank(given)) return holdsNull(field) ? refuse(reading, 'required') : null;
  const value = KINDS[field.kind].read(given, reading);
  return value !== undefined && value === field.blank ? null : value;
}

/** JavaScript drops this key, or takes it for an order, wherever an object is copied key by key. */
const holdsProto = (value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (Object.hasOwn(value, '__proto__') || Object.values(value).some(holdsProto));

function readFields(fields: readonly Field[], input: Values, { encoding, faults, prefix }: Place) {
  const values: Values = {};
  for (const field of fields) {
    const raw = input[field.name];
    if (raw === undefined) continue;
    const reading = { field, path: prefix + field.name, encoding, faults, inner };
    const value = read(raw, reading);
    values[field.name] = holdsProto(value)
      ? refuse(reading, 'unsafeJson', jsonFault('json.reserved'))
      : value;
  }
  return values;
}

const inner = { read, readFields };

/**
 * Reads what a person or a program sent into typed values: text is trimmed, blanks become null,
 * and absent fields stay absent. A value that cannot be read becomes a fault.
 */
export function readInput(fields: readonly Field[], input: Values, encoding: Encoding) {
  const faults: Flaw[] = [];
  return { values: readFields(fields, input, { encoding, faults, prefix: '' }), faults };
}
