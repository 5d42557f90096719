import type { Expression, SqlBool } from 'kysely';
import type { Resource } from '../../core/resource';
import type { Values } from '../../core/values';
import type { Asked, Work } from '../context';
import { discloser, readableFields, recordReveal, secretsSought } from '../store/disclosure';
import { listRecords } from '../store/list';
import { columnOf, readRecords, rowsOf } from '../store/query';
import { fromColumn, fromColumnUnparsed, storedWriter } from '../store/storage';
import { arrayInParts, goingThrough, objectInParts, type NextItems } from './jsonInParts';

/** A list's answer. Which records it has is settled first, so that none can come twice. */
export async function listInParts(work: Asked, resource: Resource, query: Values) {
  const { items, pagination } = await listRecords(work, resource, { ...query, view: 'select' });
  const readable = query.view ? resource.select.readable : readableFields(work, resource);
  const [keys, searchedBy] = [
    items.map((item) => item[resource.key.name]),
    secretsSought(resource, query),
  ];
  if (searchedBy[0]) await recordReveal(work, resource, { keys, searchedBy });
  const shown = discloser(work, resource, { keys }, searchedBy.length > 0);
  const hooks = readable ? {} : work.context.hooksOf(resource);
  // A feature that completes the records needs their real values.
  const decode = hooks.present ? fromColumn : fromColumnUnparsed;

  const next = goingThrough(items, async (some) => {
    const ids = some.map(({ id }) => id);
    const rows = rowsOf(work, resource).where(columnOf(resource, 'id'), 'in', ids);
    const records = await readRecords(work, resource, rows, readable, decode);
    await hooks.present?.(work, records);
    records.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
    return (await shown(records)).map(storedWriter());
  });
  return resource.wire.bare
    ? arrayInParts(next)
    : objectInParts('items', next, () => ({ pagination }));
}

interface Reading {
  /** Must have `id`. */
  only?: readonly string[];
  /** Makes an item of a record, in which nested values are still text. */
  shape?: (record: Values) => Values;
  where?: Expression<SqlBool>;
  after?: number;
  limit?: number;
}

/** Goes through the actor's records by id, secrets and all. `place` says how far it has come. */
export function recordsById(work: Work, resource: Resource, reading: Reading = {}) {
  const { only, where, shape = (record) => record, after = 0, limit = Infinity } = reading;
  const place = { after, left: limit, hasEnded: false };
  const id = columnOf(resource, 'id');

  const next: NextItems = async (count) => {
    const wanted = Math.min(count, place.left);
    if (place.hasEnded || wanted === 0) return undefined;
    const all = where ? rowsOf(work, resource).where(where) : rowsOf(work, resource);
    const rows = all.where(id, '>', place.after).orderBy(id).limit(wanted);
    const records = await readRecords(work, resource, rows, only, fromColumnUnparsed);
    place.after = Number(records.at(-1)?.id);
    place.left -= wanted;
    place.hasEnded = records.length < wanted;
    return records.map(shape).map(storedWriter());
  };
  return { next, place };
}
