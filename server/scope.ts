import { allFields, type Field } from '../core/fields';
import { referencesIn } from '../core/record';
import type { Resource } from '../core/resource';
import { asList, asText, isObject, sameValue, valueAt, type Values } from '../core/values';
import { SYSTEM, type Actor, type Change, type Context, type Work } from './context';
import { serverFault } from './faults';
import { SCOPE_KINDS } from './news';
import { Refusal } from './refusal';
import { findByKeys, scopeOf } from './store/query';
import { isStored } from './store/storage';

export const isNarrowed = ({ scope }: Actor) => Object.keys(scope).length > 0;

/** The server's own reading, of everyone's rows. */
export const asSystem = (context: Context, db = context.database.reader): Work => ({
  context,
  db,
  actor: SYSTEM,
});

/** What someone writes can tell of all that they see, so its reader must see that too. */
export const seesAllOf = ({ scope }: Actor, theirs: Actor['scope']) =>
  SCOPE_KINDS.every((kind) => {
    const [own, keys] = [scope[kind], theirs[kind]];
    return !own || (keys?.length && keys.every((key) => own.includes(key)));
  });

/** The same work with everyone's rows, to find all that a change reaches. Never answer with them. */
export const unscoped = <Some extends Work>(work: Some): Some =>
  isNarrowed(work.actor) ? { ...work, actor: { ...work.actor, scope: {} } } : work;

/** Refuses to change a record, or the part of it, that others' tables or operators depend on. */
export const reachesOthers = ({ noun }: Resource) =>
  new Refusal(403, serverFault('access.reachesOthers', { noun }));

export function needWholePlatform(actor: Actor): void {
  if (isNarrowed(actor)) throw new Refusal(403, serverFault('access.wholePlatform'));
}

/** What a record says of each key outside `own`: a list's entry, a map's value, or the row that holds it. */
function othersParts(field: Field, record: Values | null, own: Map<unknown, unknown>) {
  if (!record) return [];
  const at = (path: string) =>
    path.split('.').reduce<unknown>((outer, step) => (outer as Values)[step], record);
  return referencesIn(field, record)
    .filter(({ key }) => !own.has(key))
    .map(({ path, key }) => {
      const value = at(path);
      if (Array.isArray(value)) return key;
      if (isObject(value)) return [key, value[asText(key)]];
      return path.includes('.') ? at(path.replace(/\.[^.]*$/, '')) : record;
    });
}

/** A list that means all when it is empty links or unlinks all the others as it is emptied or begun. */
function switchesAll({ meanings, path }: Field, { before, after }: Change) {
  if (!meanings || !before || !after) return false;
  const isEmpty = (record: Values) => asList(valueAt(record, path)).length === 0;
  return isEmpty(before) !== isEmpty(after);
}

/** A record may be shared with others' tables or operators. What it says of those must stay as it is. */
export async function refuseOthersLinks(work: Work, resource: Resource, changes: Change[]) {
  if (!isNarrowed(work.actor)) return;
  const ownScope = Object.values(resource.scope);
  for (const field of allFields(resource.fields.filter(isStored))) {
    if (!field.reference || ownScope.includes(field)) continue;
    const target = work.context.catalog.get(field.reference);
    if (scopeOf(work.actor, target).length === 0) continue;
    const keys = changes.flatMap(({ before, after }) =>
      [before, after].flatMap((record) => referencesIn(field, record).map(({ key }) => key)),
    );
    const own = await findByKeys(work, target, keys, [target.key.name]);
    const touchesOthers = (change: Change) =>
      switchesAll(field, change) ||
      !sameValue(othersParts(field, change.before, own), othersParts(field, change.after, own));
    if (changes.some(touchesOthers)) throw reachesOthers(resource);
  }
}
