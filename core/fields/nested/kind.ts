import { tryParseJson, writeJson } from '../../json';
import { asText, isBlank, isObject } from '../../values';
import { refuse, type Kind, type Reader, type Reading } from '../kind';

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
  const { field, path, faults, inner } = reading;
  const encoding = typeof raw === 'string' ? 'json' : reading.encoding;
  const known = inner.readFields(field.children, value, { encoding, faults, prefix: `${path}.` });
  // Keys that the schema does not name belong to someone else, and stay as they are.
  return { ...value, ...known };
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

export const jsonKind: Kind = {
  column: () => 'json',
  read: fromSource,
  csv: (value) => (typeof value === 'object' ? writeJson(value) : value),
};

export const sectionKind: Kind = { ...jsonKind, read: readSection };

export const rowsKind: Kind = { ...jsonKind, read: readArray(readSection) };

export const listKind: Kind = {
  column: () => 'json',
  read: readArray((raw, reading) =>
    reading.inner.read(raw, { ...reading, field: reading.field.item ?? reading.field }),
  ),
  csv: (value, { labelOf }) =>
    Array.isArray(value) ? value.map(labelOf).map(asText).join(', ') : labelOf(value),
};
