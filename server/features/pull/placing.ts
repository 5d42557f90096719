import type { Resource } from '../../../core/resource';
import { isBlank, pick, sameValue, type Values } from '../../../core/values';
import type { Change, Work } from '../../context';
import { lastIdOf } from '../../engine/ids';
import { storedValues } from '../../engine/plan';
import { releasesIn, withoutDuplicates } from './duplicates';
import { finding, notBrought, quoted, type Finding, type Found } from './findings';
import type { Mark } from './marks';
import { matchRows, withExtras, type Batch, type Row } from './matching';
import { referenceChecker, standingOf } from './references';

const [LEAST_ROOM, MOST_ROOM] = [10_000, 10_000_000];

/** The source goes on handing out ids until the switch, so ours begin well above its highest. */
export const endOfRoom = (highest: number) =>
  highest + Math.min(Math.max(highest, LEAST_ROOM), MOST_ROOM);

/** Says how a record that is about to be saved is still unfit, by the source's own record. */
export type Objection = (after: Values, row: Row) => Finding | undefined;

interface Placed {
  source: string;
  change: Change & { after: Values };
  isPulled: boolean;
  findings: Finding[];
}

const differing = (before: Values, after: Values) =>
  Object.keys(after).filter((name) => name !== 'version' && !sameValue(before[name], after[name]));

const isChange = ({ before, after }: Placed['change']) => !before || differing(before, after)[0];

/** The ids of a twin resource are this one's too. */
async function twinsHere(work: Work, resource: Resource, batch: Batch) {
  const { twin } = work.context.hooksOf(resource);
  if (!twin) return { pair: [resource], isOthers: () => false };
  const other = work.context.catalog.get(twin);
  const ids = batch.rows.flatMap(({ record }) => record.id ?? []);
  const standing = await standingOf(work, batch, other, ids);
  return { pair: [resource, other], isOthers: (id: unknown) => standing.get(id) === 'another' };
}

/**
 * Decides what becomes of a batch of the source's records. It checks only what the database needs:
 * keys, references and unique values. No hook mends or adds anything.
 */
export async function placeRows(work: Work, batch: Batch, objection?: Objection) {
  const resource = work.context.catalog.get(batch.resource);
  const { noun, key } = resource;
  const { removals, match, isTaken } = await matchRows(work, resource, batch);
  const records = batch.rows.map(({ record }) => record);
  const checkReferences = await referenceChecker(work, batch, resource, records);
  const { pair, isOthers } = await twinsHere(work, resource, batch);
  const [found, waiting, claimed] = [[] as Found[], [] as string[], new Set<unknown>()];

  function refuse(source: string, findings: Finding[], mayWait = false): [] {
    if (mayWait) waiting.push(source);
    for (const each of findings) found.push({ ...each, source });
    return [];
  }
  const clash = notBrought(
    `another ${noun} was made here with this ${batch.sameBy?.join(' and ') ?? key.name}`,
  );

  function place(row: Row): Placed | [] {
    const { source, record } = row;
    const { current = null, formerId, isPulled, mayOverwrite, heir } = match(row);
    const brought = { ...record };
    const { findings, isRefused, mayWait } = checkReferences(brought);
    // What cannot be stored must not wipe out the value that is here.
    const spared = pick(current ?? {}, row.unstored ?? []);
    const after = storedValues(resource, {
      ...withExtras(resource.fields, brought, heir),
      ...spared,
    });
    const objected = objection?.(after, row);
    if (objected) return refuse(source, [...findings, objected]);
    if (isRefused || (mayWait && !batch.isLast)) return refuse(source, findings, mayWait);

    const isFree = (id: unknown) => !isBlank(id) && !isTaken(id) && !claimed.has(id);
    after.id = current?.id ?? [record.id, formerId].find(isFree) ?? null;
    after.version = Number(current?.version ?? 0) + 1;
    claimed.add(after.id);
    const isForeign = current
      ? !mayOverwrite && differing(current, after).length > 0
      : isOthers(after.id);
    if (isForeign) return refuse(source, [clash]);
    if (record.id !== null && after.id !== record.id) {
      const text = `Its id is not ${quoted(record.id)} here. Others know it by its ${key.name}`;
      findings.push(finding('converted', text, 'id'));
    }
    const change = { resource, before: current, after, given: {}, checked: true as const };
    return { source, change, isPulled, findings };
  }

  const pretended = batch.pretended?.filter((each) => each.resource === resource) ?? [];
  const released = releasesIn(resource, [...removals, ...pretended]);
  const all = batch.rows.flatMap(place);
  const { unique: placed, duplicates } = await withoutDuplicates(work, resource, all, released);
  for (const { item, why, mayWait } of duplicates) refuse(item.source, [why], mayWait);

  const floor = batch.sameBy ? 0 : endOfRoom(batch.highest);
  let lastId = pretended.reduce(
    (most, { after }) => Math.max(most, Number(after?.id ?? 0)),
    Math.max(floor, await lastIdOf(work, pair)),
  );
  for (const { source, change, findings } of placed) {
    change.after.id ??= ++lastId;
    for (const each of findings) found.push({ ...each, source });
  }
  const saved = placed.filter(({ change }) => isChange(change));
  const marks = placed
    .filter(({ change, isPulled }) => !isPulled || isChange(change))
    .map(({ source, change }): Mark => ({ source, id: Number(change.after.id) }));
  const fieldsOf = ({ before, after }: Placed['change']) => before && differing(before, after);
  return {
    resource,
    removals,
    saves: saved.map(({ change }): Change => change),
    /** What each save changes, or null for a new record. */
    savedFields: () => new Map(saved.map(({ source, change }) => [source, fieldsOf(change)])),
    marks,
    /** Of the records here that no pull had brought, those that this one takes over. */
    adopted: placed.flatMap(({ change, isPulled }) => (change.before && !isPulled ? change : [])),
    floor,
    found,
    waiting,
  };
}
