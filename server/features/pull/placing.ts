import type { Field } from '../../../core/fields';
import type { Resource } from '../../../core/resource';
import { isBlank, sameValue, type Values } from '../../../core/values';
import type { Change, Work } from '../../context';
import { findTaken } from '../../engine/duplicates';
import { lastIdOf } from '../../engine/ids';
import { storedValues } from '../../engine/plan';
import { finding, notBrought, quoted, type Finding, type Found } from './findings';
import type { Mark } from './marks';
import { matchRows, withExtras, type Batch, type Row } from './matching';
import { referenceChecker, standingOf } from './references';

const [LEAST_ROOM, MOST_ROOM] = [10_000, 10_000_000];

/** The source goes on handing out ids until the switch, so ours begin well above its highest. */
export const endOfRoom = (highest: number) =>
  highest + Math.min(Math.max(highest, LEAST_ROOM), MOST_ROOM);

/** Says how a record that is about to be saved is still unfit, by the source's own record. */
export type Objection = (after: Values, given: Values) => Finding | undefined;

interface Placed {
  source: string;
  change: Change & { after: Values };
  isPulled: boolean;
  findings: Finding[];
}

const differing = (before: Values, after: Values) =>
  Object.keys(after).filter((name) => name !== 'version' && !sameValue(before[name], after[name]));

const isChange = ({ before, after }: Placed['change']) => !before || differing(before, after)[0];

/** Takes out, one round at a time, those that would share a unique value with another record. */
async function withoutDuplicates(
  work: Work,
  resource: Resource,
  all: Placed[],
  released: Change[],
  refuse: (each: Placed, why: Finding) => void,
) {
  const singles = resource.fields.filter(({ name, unique }) => unique && name !== 'id');
  const groups = [...singles.map((field) => [field]), resource.unique].filter(([first]) => first);
  const wordsOf = (fields: Field[], record: Values) =>
    fields.map(({ name, secret }) => (secret ? name : `${name} ${quoted(record[name])}`));
  let placed = all;
  // A record that is refused keeps its old values, which another may have counted on.
  for (let count = Infinity; placed.length < count;) {
    count = placed.length;
    for (const fields of groups) {
      const changes = [...released, ...placed.map(({ change }) => change)];
      const taken = new Set(await findTaken(work, resource, fields, changes));
      for (const each of placed.filter(({ change }) => taken.has(change.after))) {
        const values = wordsOf(fields, each.change.after).join(', ');
        const cause = `it is a duplicate, since another ${resource.noun} has the same ${values}`;
        refuse(each, notBrought(cause, fields.at(-1)?.name));
      }
      placed = placed.filter(({ change }) => !taken.has(change.after));
    }
  }
  return placed;
}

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
  const [found, refused, claimed] = [[] as Found[], [] as string[], new Set<unknown>()];

  function refuse(source: string, ...findings: Finding[]): [] {
    refused.push(source);
    for (const each of findings) found.push({ ...each, source });
    return [];
  }
  const clash = notBrought(`a ${noun} that was made here has this ${key.name}`);

  function place(row: Row): Placed | [] {
    const { source, record } = row;
    const { current = null, formerId, isPulled, mayOverwrite, heir } = match(row);
    const after = storedValues(resource, withExtras(resource.fields, record, heir));
    const { findings, isRefused, mayWait } = checkReferences(after);
    const objected = objection?.(after, record);
    if (objected) return refuse(source, ...findings, objected);
    if (isRefused || (mayWait && !batch.isLast)) return refuse(source, ...findings);

    const isFree = (id: unknown) => !isBlank(id) && !isTaken(id) && !claimed.has(id);
    after.id = current?.id ?? [record.id, formerId].find(isFree) ?? null;
    after.version = Number(current?.version ?? 0) + 1;
    claimed.add(after.id);
    const isForeign = current
      ? !mayOverwrite && differing(current, after).length > 0
      : isOthers(after.id);
    if (isForeign) return refuse(source, clash);
    if (record.id !== null && after.id !== record.id) {
      const text = `Its id is not ${quoted(record.id)} here. Others know it by its ${key.name}`;
      findings.push(finding('converted', text, 'id'));
    }
    const change = { resource, before: current, after, given: {}, checked: true as const };
    return { source, change, isPulled, findings };
  }

  const pretended = batch.pretended?.filter((each) => each.resource === resource) ?? [];
  const releases = ({ before, after }: Change) =>
    before &&
    [...resource.unique, ...resource.fields.filter(({ unique }) => unique)].some(
      ({ name }) => before[name] !== after?.[name],
    );
  const released = [...removals, ...pretended.filter(releases)].map((each) => ({
    ...each,
    after: null,
  }));
  const placed = await withoutDuplicates(
    work,
    resource,
    batch.rows.flatMap(place),
    released,
    ({ source }, why) => refuse(source, why),
  );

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
    /** The ids of the records here that no pull had brought, and that this one takes over or removes. */
    adopted: [
      ...removals,
      ...placed.flatMap(({ change, isPulled }) => (isPulled ? [] : change)),
    ].flatMap(({ before }) => before?.id ?? []),
    floor,
    found,
    refused,
  };
}
