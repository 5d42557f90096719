import { allFields, type Field } from '../fields';
import { partOf } from '../merge';
import { withMeanings } from '../record';
import { isBlank, isObject, sameValue, type Values } from '../values';
import { CHANGED, HIDDEN } from './wire';

export interface FieldChange {
  /** Such as `settings.max.straight`, or `skinMap.0.type`. */
  path: string;
  before: unknown;
  after: unknown;
}

const isRows = (value: unknown) => Array.isArray(value) && value.some(isObject);

function* changesAt(path: string, before: unknown, after: unknown): Generator<FieldChange> {
  // Inside a JSON value, null and absent are not the same.
  if (sameValue(before, after) && (before === null) === (after === null)) return;
  const sides = [before, after].filter((side) => side != null);
  const isDeeper = sides.every(isObject) || (sides.every(Array.isArray) && sides.some(isRows));
  const [old, now] = [before, after].map(
    (side) => new Map<string, unknown>(isDeeper ? Object.entries(side ?? {}) : []),
  );
  const names = new Set([...(now?.keys() ?? []), ...(old?.keys() ?? [])]);
  if (names.size === 0) yield { path, before, after };
  for (const name of names)
    yield* changesAt(path ? `${path}.${name}` : name, old?.get(name), now?.get(name));
}

/**
 * Every value that differs, down to the innermost. A list of plain values counts as one. Undefined
 * is no value, and a declared meaning stands in place of an absent or empty list.
 */
export function fieldChanges(
  fields: readonly Field[],
  before: Values | null,
  after: Values | null,
): FieldChange[] {
  const [old, now] = [before, after].map((side) => (side ? withMeanings(fields, side) : undefined));
  return [...changesAt('', old, now)].filter(({ path }) => path !== 'version');
}

/**
 * A record before and after, with each secret shown as a fact and never as a value. Secrets are
 * found by name at any depth, since JSON values carry copies of them. `former` names those that
 * are no longer among the fields.
 */
export function maskSecrets(
  fields: readonly Field[],
  before: Values | null,
  after: Values | null,
  former: readonly string[] = [],
) {
  const declared = allFields(fields).flatMap(({ name, secret }) => (secret ? name : []));
  const secrets = new Set([...declared, ...former]);

  function masked(value: unknown, old: unknown, compares: boolean): unknown {
    if (Array.isArray(value))
      return value.map((item, index) => masked(item, partOf(old, index), compares));
    if (!isObject(value)) return value;
    const parts = Object.entries(value).map(([name, part]) => {
      if (!secrets.has(name) || isBlank(part))
        return [name, masked(part, partOf(old, name), compares)];
      return [name, compares && !sameValue(part, partOf(old, name)) ? CHANGED : HIDDEN];
    });
    return Object.fromEntries(parts);
  }
  if (secrets.size === 0) return { before, after };
  return {
    before: masked(before, null, false) as Values | null,
    after: masked(after, before, before !== null) as Values | null,
  };
}
