import { asFault, inEnglish, type Faults } from '../../core/faults/fault';
import { allFields } from '../../core/fields';
import { defaultsOf } from '../../core/record';
import type { Resource } from '../../core/resource';
import { checkSubmission, type Submission } from '../../core/validate';
import { isObject, pick, sameValue, valueAt, type Values } from '../../core/values';
import type { Actor, Body, Change, Planning } from '../context';
import { serverFault } from '../faults';
import { forEachPaced } from '../pace';
import { Refusal, refuseProblems } from '../refusal';
import { validatorOf } from '../store/input';
import { findByKeys, isInScope, notFound, scopeOf } from '../store/query';
import { isLink, isStored } from '../store/storage';
import { findDuplicates } from './duplicates';
import { madeUp } from './planning';
import { findMissingReferences, refuseIfInUse } from './references';
import { readSecrets, withKeptSecrets } from './typedSecrets';

/**
 * What someone wants done to one record. With `version`, only if it still has that version.
 * `trusted` marks the server's own change, which may touch read-only fields and locked records.
 * `isWhole` marks an input that is a record as it was once stored, to be checked and not read.
 * `isPart` marks one of many edits, which answers only for the values that it gives.
 */
export type Intent = { trusted?: true; isWhole?: true; isPart?: true } & (
  | ({ verb: 'create'; id?: number } & Body)
  | ({ verb: 'update'; key: unknown; version?: number } & Body)
  | { verb: 'remove'; key: unknown; version?: number }
);

export const trusted = (intent: Intent): Intent => ({ ...intent, trusted: true });

export const creating = (input: Values): Intent => ({ verb: 'create', input, encoding: 'json' });

export const updating = (key: unknown, input: Values): Intent => ({
  verb: 'update',
  key,
  input,
  encoding: 'json',
});

/** Every stored field, with blanks as the wire shows them. */
export function storedValues(resource: Resource, record: Values): Values {
  const values: Values = {};
  for (const field of resource.fields) {
    if (!isStored(field)) continue;
    const value = record[field.name] ?? field.blank ?? null;
    values[field.name] = isLink(field) ? [...new Set((value ?? []) as unknown[])] : value;
  }
  values.version = record.version;
  return values;
}

function currentRecord(resource: Resource, intent: Intent, stored: Map<unknown, Values>) {
  if (intent.verb === 'create') return null;
  const record = stored.get(intent.key);
  if (!record) throw notFound(resource, intent.key);
  if (intent.version !== undefined && intent.version !== record.version) {
    throw new Refusal(412, serverFault('record.stale', { noun: resource.noun }));
  }
  const lock = !intent.trusted && resource.locked(record);
  if (lock) throw new Refusal(409, asFault(lock));
  return record;
}

/** Whether the input has a value at this path, or a whole one around it. */
function gives(input: unknown, [step, ...rest]: string[]): boolean {
  if (step === undefined || !isObject(input)) return input !== undefined;
  return gives(input[step], rest);
}

/**
 * A later release may ask more of a record than was asked when it was stored. Staff can mend that
 * in the form. The server's own changes, an undo and a bulk edit cannot, so it must not stop them.
 */
function checkSparingly(
  resource: Resource,
  submission: Submission,
  intent: Pick<Intent, 'trusted' | 'isWhole' | 'isPart'>,
  before: Values | null,
) {
  const check = (more?: Partial<Submission>) =>
    checkSubmission(resource, validatorOf(resource), { ...submission, ...more });
  const strict = check();
  // A removed record comes back as it was stored.
  const stored = before ?? (intent.isWhole && submission.base);
  const isSpared = stored && (intent.trusted ?? intent.isWhole ?? intent.isPart);
  if (!isSpared || Object.keys(strict.problems).length === 0) return strict;
  const cameWith = check({ input: {}, base: stored }).problems;
  const isGiven = (path: string) => intent.isPart && gives(submission.input, path.split('.'));
  return check({
    excuse: (path, text) => inEnglish(cameWith[path] ?? '') === text && !isGiven(path),
  });
}

/** One intent's change, and what is wrong with its own values. `stored` has its record, by key. */
export function draft(
  work: Planning,
  resource: Resource,
  intent: Intent,
  stored: Map<unknown, Values>,
): { change: Change; problems: Faults } {
  const current = currentRecord(resource, intent, stored);
  const before = current && storedValues(resource, current);
  const change: Change = { resource, before, after: null, given: {}, checked: true };
  if (intent.verb === 'remove') return { change, problems: {} };

  const hooks = work.context.hooksOf(resource);
  const submission: Submission = {
    ...intent,
    base: before ?? { ...defaultsOf(resource.fields), ...('id' in intent && { id: intent.id }) },
    prepare(merged) {
      const whole = intent.trusted ? merged : withKeptSecrets(work, resource, merged, before);
      return hooks.prepare?.(whole, before, intent.input, work.context) ?? whole;
    },
    creating: !before,
    isEdit: Boolean(before) && !intent.isWhole,
    inForm: false,
    ...(intent.isWhole && { input: {}, base: intent.input, prepare: undefined, creating: false }),
  };
  const checked = checkSparingly(resource, submission, intent, before);
  const isTyped = !intent.trusted && !intent.isWhole;
  const { record, patch, problems } = isTyped
    ? readSecrets(work, resource, checked, before)
    : checked;
  for (const { path, generate } of allFields(resource.fields)) {
    const value = generate && !valueAt(patch, path) && valueAt(record, path);
    if (typeof value === 'string' && value !== valueAt(before ?? {}, path)) madeUp(work, value);
  }
  // A mistyped name would otherwise pass as "unchanged".
  for (const name of Object.keys(intent.input).slice(0, 1000)) {
    if (name !== 'version' && !resource.fields.some((field) => field.name === name)) {
      Object.defineProperty(problems, name, {
        value: serverFault('body.strayField', { name }),
        enumerable: true,
      });
    }
  }
  const unstored = resource.fields.flatMap((field) => (isStored(field) ? [] : field.name));
  change.given = pick(record, unstored);
  const version = intent.isWhole ? intent.input.version : Number(before?.version ?? 0) + 1;
  change.after = storedValues(resource, { ...record, version });
  return { change, problems };
}

/** What is wrong with a record that a plan has made by itself. */
export function problemsOfWhole({ resource, before, after }: Change) {
  const submission = {
    input: {},
    base: after ?? {},
    encoding: 'json',
    creating: false,
    inForm: false,
  } as const;
  return checkSparingly(resource, submission, { trusted: before ? true : undefined }, before)
    .problems;
}

export function refuseOutOfScope(actor: Actor, resource: Resource, changes: Change[]): void {
  if (scopeOf(actor, resource).length === 0) return;
  const isOutside = (record: Values | null) => record && !isInScope(actor, resource, record);
  if (changes.some(({ before, after }) => isOutside(before) || isOutside(after)))
    throw new Refusal(403, serverFault('access.outOfScope', { noun: resource.noun }));
}

const changesNothing = ({ before, after, given }: Change) =>
  Object.keys(given).length === 0 &&
  before !== null &&
  after !== null &&
  Object.keys(after).every((name) => name === 'version' || sameValue(before[name], after[name]));

/**
 * Turns intents into changes, or throws. It only reads. Updates that change nothing are left out;
 * changes that the resource's feature adds come after the intended ones. `alongside` are changes
 * already planned for the same set: references may rely on what they create and remove.
 */
export async function planChanges(
  work: Planning,
  resource: Resource,
  intents: Intent[],
  alongside: Change[] = [],
): Promise<Change[]> {
  const keys = intents.flatMap((intent) => (intent.verb === 'create' ? [] : [intent.key]));
  if (new Set(keys).size < keys.length) {
    throw new Refusal(400, serverFault('record.namedTwice', { noun: resource.noun }));
  }
  const stored = await findByKeys(work, resource, keys);
  const drafts: ReturnType<typeof draft>[] = [];
  await forEachPaced(intents, (intent) => drafts.push(draft(work, resource, intent, stored)));
  refuseProblems(
    drafts.map(({ problems }) => problems),
    400,
  );
  const all = drafts.map(({ change }) => change);
  return settleChanges(work, resource, all, alongside);
}

/** The second half of `planChanges`, for records whose own values need no check here. */
export async function settleChanges(
  work: Planning,
  resource: Resource,
  all: Change[],
  alongside: Change[] = [],
): Promise<Change[]> {
  refuseOutOfScope(work.actor, resource, all);
  refuseProblems(await findMissingReferences(work, resource, all, alongside), 400);
  refuseProblems(await findDuplicates(work, resource, all), 409);
  return reviewChanges(work, resource, all, alongside);
}

/** The last step of `planChanges`: the feature's say, and whether what is removed is still in use. */
export async function reviewChanges(
  work: Planning,
  resource: Resource,
  all: Change[],
  alongside: Change[] = [],
): Promise<Change[]> {
  const changes = all.filter((change) => !changesNothing(change));
  if (changes.length === 0) return [];
  const added = await work.context.hooksOf(resource).review?.(work, [...changes], alongside);
  for (const change of added ?? []) changes.push(Object.assign(change, { follows: true }));
  await refuseIfInUse(work, resource, [...changes, ...alongside]);
  return changes;
}
