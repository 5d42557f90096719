import { createHash, type Hash } from 'node:crypto';
import type { AuditItem } from '../../../core/audit/wire';
import { sameValue, type Values } from '../../../core/values';
import type { Context } from '../../context';
import { batchesOf, insertRows, type Db } from '../../db/database';
import type { SystemTables } from '../../db/systemTables';
import { forEachPaced, mapPaced } from '../../pace';

// The records of a bulk change have few distinct nested values and lists of names, which are most of
// their size. So a large entry keeps each once, under a number. A record is then its names' number and
// its values, as `[1, 5001, "EUR", [7]]`. Earlier data has `[{"id": 5001, "settings": [7], …}]`.

/** As many as can be held without much memory. One that was forgotten is stored or parsed again. */
const MOST_KNOWN = 5000;

type StoredValue = SystemTables['sys_audit_values'];

/** An entry's digest goes on with that of its values, if it has any. */
export function valuesDigester() {
  let hash: Hash | undefined;
  return {
    add: ({ number, value }: StoredValue) =>
      void (hash ??= createHash('sha256')).update(`${number} ${value}\n`),
    end: (items: Hash) => (hash ? items.update(hash.digest('hex')) : items).digest('hex'),
  };
}

export function valueSharer(entryId: number) {
  const [numbers, unsaved, digester] = [
    new Map<string, number>(),
    [] as StoredValue[],
    valuesDigester(),
  ];
  let count = 0;
  const ofObjects = new WeakMap<object, number>();
  let last = { names: [] as string[], number: 0 };

  function numberOf(shared: object) {
    const value = JSON.stringify(shared);
    if (!numbers.has(value)) {
      if (numbers.size >= MOST_KNOWN) numbers.clear();
      numbers.set(value, ++count);
      const row = { entryId, number: count, value };
      unsaved.push(row);
      digester.add(row);
    }
    return numbers.get(value) ?? count;
  }

  function stored(value: unknown) {
    if (typeof value !== 'object' || value === null) return value;
    if (!ofObjects.has(value)) ofObjects.set(value, numberOf(value));
    return [ofObjects.get(value)];
  }

  function textOf(record: Values) {
    const names = Object.keys(record).filter((name) => record[name] !== undefined);
    if (!last.number || !sameValue(names, last.names)) last = { names, number: numberOf(names) };
    return JSON.stringify([last.number, ...names.map((name) => stored(record[name]))]);
  }
  return {
    textOf,
    save: (db: Db) => insertRows(db, 'sys_audit_values', unsaved.splice(0)),
    endDigest: digester.end,
  };
}

type Packed = [number | Values, ...unknown[]];
type StoredItem = Omit<SystemTables['sys_audit_items'], 'position' | 'seals'>;

/** Gives stored items as they were recorded. Equal nested values of an entry are one object. */
export function itemReader({ db, context }: { db: Db; context: Pick<Context, 'secretKey'> }) {
  const { decrypt } = context.secretKey;
  const known = new Map<string, unknown>();

  async function load(entryId: number, numbers: Set<number>) {
    for (const batch of batchesOf(numbers)) {
      const values = db.selectFrom('sys_audit_values').selectAll().where('entryId', '=', entryId);
      await forEachPaced(await values.where('number', 'in', batch).execute(), (row) =>
        known.set(`${entryId} ${row.number}`, JSON.parse(decrypt(row.value))),
      );
    }
  }

  function shared(entryId: number, number: unknown) {
    const key = `${entryId} ${Number(number)}`;
    if (!known.has(key)) throw new Error(`The audit has lost the value ${key}`);
    return known.get(key);
  }

  function unpacked(parsed: Values | Packed | null, entryId: number) {
    if (!Array.isArray(parsed)) return parsed;
    const [first, ...rest] = parsed;
    const [names, values] =
      typeof first === 'number'
        ? [shared(entryId, first) as string[], rest]
        : [Object.keys(first), Object.values(first)];
    const record: Values = {};
    values.forEach((value, at) => {
      record[names[at] ?? ''] = Array.isArray(value) ? shared(entryId, value[0]) : value;
    });
    return record;
  }

  return async (stored: StoredItem[]): Promise<AuditItem[]> => {
    if (known.size >= MOST_KNOWN) known.clear();
    const wanted = new Map<number, Set<number>>();

    /** Notes the shared values that the record needs. */
    function parse(text: string | null, entryId: number) {
      const parsed = JSON.parse(decrypt(text) ?? 'null') as Values | Packed | null;
      if (!Array.isArray(parsed)) return parsed;
      const [first] = parsed;
      const parts = typeof first === 'number' ? [[first], ...parsed] : Object.values(first);
      for (const part of parts) {
        if (Array.isArray(part) && !known.has(`${entryId} ${Number(part[0])}`))
          wanted.set(entryId, (wanted.get(entryId) ?? new Set<number>()).add(Number(part[0])));
      }
      return parsed;
    }

    const parsed = await mapPaced(stored, ({ entryId, resource, key, before, after }) => ({
      entryId,
      resource,
      key,
      before: parse(before, entryId),
      after: parse(after, entryId),
    }));
    for (const [entryId, numbers] of wanted) await load(entryId, numbers);
    return mapPaced(parsed, ({ entryId, resource, key, before, after }) => ({
      resource,
      key,
      before: unpacked(before, entryId),
      after: unpacked(after, entryId),
    }));
  };
}
