import type { Field } from '../../../core/fields';
import type { Resource } from '../../../core/resource';
import { asObject, fold, isBlank, isObject, type Values } from '../../../core/values';
import type { Change, Work } from '../../context';
import { batchesOf } from '../../db/database';
import { storedValues } from '../../engine/plan';
import { columnOf, readRecords, rowsOf } from '../../store/query';
import { comparedColumn, fillOf, toCompared } from '../../store/storage';
import { findMarks } from './marks';
import { isFirst, type Setting } from './references';
import { removable } from './removing';

/** One record of the source. */
export interface Row {
  source: string;
  record: Values;
  /** The fields whose values no column can hold. */
  unstored?: string[];
}

export interface Batch extends Setting {
  resource: string;
  rows: Row[];
  /** For a list without keys: the fields that tell its records apart. */
  sameBy?: string[];
  /** The source's highest id in the whole list. */
  highest: number;
  /** No further try follows, so nothing waits for another record. */
  isLast?: boolean;
}

async function recordsWith(work: Work, resource: Resource, field: Field, values: unknown[]) {
  const [column, found] = [columnOf(resource, comparedColumn(field)), [] as Values[]];
  for (const batch of batchesOf(new Set(values.flatMap((each) => toCompared(field, each) ?? [])))) {
    const rows = rowsOf(work, resource).where(column, 'in', batch);
    found.push(...(await readRecords(work, resource, rows)));
  }
  return found.map((record) => storedValues(resource, record));
}

const alike = (a: unknown, b: unknown) =>
  typeof a === 'string' && typeof b === 'string' ? fold(a) === fold(b) : a === b;

/** A new install's record makes way for the source's own of that name, which has another id. */
function givesWay({ fields, key }: Resource, first: Values, rows: Row[]) {
  if (key.name === 'id' && rows.some(({ record }) => record.id === first.id)) return false;
  const names = fields.flatMap(({ name, unique }) => (unique && name !== 'id' ? name : []));
  return rows.some(
    ({ record }) =>
      record.id !== null &&
      record.id !== first.id &&
      names.some((name) => !isBlank(record[name]) && alike(record[name], first[name])),
  );
}

/** The source cannot know what only Pitboss has, so that stays as it is here. */
export function withExtras(fields: readonly Field[], record: Values, stored: Values = {}): Values {
  const whole = { ...record };
  for (const field of fields) {
    const { name, extra, readOnly, kind, children } = field;
    const [given, own] = [record[name], stored[name]];
    if (extra && given === undefined && !isBlank(own)) whole[name] = own;
    // What only this server's operations set, such as a suspension, is no source's to change.
    if (extra && readOnly) whole[name] = name in stored ? own : (given ?? fillOf(field));
    if (kind !== 'section' || !isObject(own)) continue;
    const inner = withExtras(children, asObject(given), own);
    if (Object.keys(inner).length > 0) whole[name] = inner;
  }
  return whole;
}

/** What is stored of a batch's records, and whose it is. */
export async function matchRows(work: Work, resource: Resource, batch: Batch) {
  const { rows, sameBy = [resource.key.name] } = batch;
  const fieldNamed = (name = '') => resource.fields.find((each) => each.name === name) as Field;
  const having = (name: string, values: unknown[]) =>
    recordsWith(work, resource, fieldNamed(name), values);
  const sources = rows.map(({ source }) => source);
  const marks = await findMarks(work, resource, 'source', sources);

  const firstIds = Array.from(
    { length: batch.firstRecords[resource.name] ?? 0 },
    (_, at) => at + 1,
  );
  const ids = [...marks.values(), ...rows.map(({ record }) => record)].map(({ id }) => id);
  const [by = 'id'] = sameBy;
  const named = rows.map(({ record }) => record[by]);
  const all = [
    ...(await having('id', [...ids, ...firstIds])),
    ...(by === 'id' ? [] : await having(by, named)),
  ];
  const stored = new Map(all.map((record) => [record.id, record]));
  const owners = new Map([...marks.values()].map((mark) => [mark.id as unknown, mark]));
  const others = [...stored.keys()].filter((id) => !owners.has(id)).map(Number);
  for (const [id, mark] of await findMarks(work, resource, 'id', others)) owners.set(id, mark);

  const firsts = [...stored.values()].filter(
    (record) => !owners.has(record.id) && isFirst(batch, resource, record),
  );
  const inTheWay = firsts
    .filter((first) => givesWay(resource, first, rows))
    .map((before): Change => ({ resource, before, after: null, given: {}, checked: true }));
  const { removals } = await removable(work, resource, inTheWay, batch.pretended);
  for (const { resource: of, before, after } of [...removals, ...(batch.pretended ?? [])])
    if (of === resource && !after) stored.delete(before?.id);

  const identityOf = (record: Values) => JSON.stringify(sameBy.map((name) => record[name]));
  const byIdentity = new Map([...stored.values()].map((record) => [identityOf(record), record]));
  const { label } = resource.select;

  function match({ source, record }: Row) {
    const mark = marks.get(source);
    const marked = stored.get(mark?.id);
    const current = (by === 'id' && marked) || byIdentity.get(identityOf(record));
    const isPulled = current !== undefined && owners.get(current.id)?.source === source;
    return {
      current,
      /** The id that it had here before it was removed. */
      formerId: marked ? undefined : mark?.id,
      isPulled,
      mayOverwrite: isPulled || (current !== undefined && firsts.includes(current)),
      /** Whose extras it keeps. A new install's record passes them on only to its namesake. */
      heir:
        current && !firsts.includes(current)
          ? current
          : firsts.find((first) => alike(first[label.name], record[label.name])),
    };
  }
  return { removals, match, isTaken: (id: unknown) => stored.has(id) };
}
