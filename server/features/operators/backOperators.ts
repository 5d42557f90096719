import type { Resource } from '../../../core/resource';
import { asObject, isObject, pick, sameValue, type Values } from '../../../core/values';
import type { Change, Planning, Work } from '../../context';
import { createdBy, reserveIds } from '../../engine/ids';
import { creating, planChanges, trusted, updating, type Intent } from '../../engine/plan';
import { serverFault } from '../../faults';
import { Refusal } from '../../refusal';
import { findByKeys, readAll } from '../../store/query';

const pairOf = ({ context: { catalog } }: Work) =>
  [catalog.get('operators'), catalog.get('engine-operators')] as const;

const namesOf = (operator: Values) => pick(operator, ['name', 'secret']);

const urlsOf = (operator: Values): Values => ({
  credit: operator.creditUrl,
  debit: operator.debitUrl,
  getBalance: operator.getBalanceUrl,
  rollback: operator.rollbackUrl,
});

/** What Sync all refreshes. */
const identityOf = (operator: Values): Values => ({ ...namesOf(operator), urls: urlsOf(operator) });

/** On the operator's first tab and in the copy's settings alike. */
const SHARED = ['logo', 'ssBrand', 'ssAuthToken'];

function copyOf(operator: Values): Intent {
  const { id, lobbyOrderTables, lobbyOrderGroups } = operator;
  const filled = (list: unknown) => (Array.isArray(list) && list.length > 0 ? list : null);
  const settings = {
    ...(isObject(operator.settings) && operator.settings),
    ...pick(operator, SHARED),
    lobbyRows: { orderTables: filled(lobbyOrderTables), orderGroups: filled(lobbyOrderGroups) },
  };
  return trusted(creating({ id, ...identityOf(operator), settings: JSON.stringify(settings) }));
}

/** The values that differ now. One that is gone is null, which clears it. */
const changesIn = (before: Values, after: Values, names = Object.keys(after)): Values =>
  Object.fromEntries(
    names
      .filter((name) => !sameValue(before[name], after[name]))
      .map((name) => [name, after[name] ?? null]),
  );

const isEmpty = (values: Values) => Object.keys(values).length === 0;

/** What an edit of the operator changes in its copy. */
function followerOf(before: Values, after: Values): Values {
  const urls = changesIn(urlsOf(before), urlsOf(after));
  const settings = changesIn(before, after, SHARED);
  return {
    ...changesIn(before, namesOf(after)),
    ...(!isEmpty(urls) && { urls }),
    ...(!isEmpty(settings) && { settings }),
  };
}

/** Where an edit began. It is not sent back there. */
const editedIn = (resource: Resource, alongside: Change[]) =>
  new Set(alongside.filter((each) => each.resource === resource).map(({ after }) => after?.id));

/** A back operator is made and removed with its operator, and gets what changes in it. */
export async function followOperators(work: Planning, changes: Change[], alongside: Change[]) {
  const [, copies] = pairOf(work);
  const created = createdBy(changes);
  await reserveIds(work, pairOf(work), created);
  const ids = changes.flatMap(({ before }) => (before ? [before.id] : []));
  const copied = await findByKeys(work, copies, ids, ['id']);
  const origins = editedIn(copies, alongside);
  const intents = changes.flatMap(({ before, after }): Intent[] => {
    if (!before || !copied.has(before.id)) return [];
    if (!after) return [{ verb: 'remove', key: before.id }];
    const values = followerOf(before, after);
    return isEmpty(values) || origins.has(before.id) ? [] : [trusted(updating(before.id, values))];
  });
  return planChanges(work, copies, [...created.map(copyOf), ...intents], changes);
}

/** The copy's settings, as the operator's own fields hold them. */
function mirrorOf({ settings: all }: Values): Values {
  const { lobbyRows, ...settings } = asObject(all);
  for (const name of SHARED) delete settings[name];
  const { orderTables = null, orderGroups = null } = asObject(lobbyRows);
  return {
    settings: JSON.stringify(settings),
    lobbyOrderTables: orderTables,
    lobbyOrderGroups: orderGroups,
  };
}

const settingsOf = ({ settings }: Values) => asObject(settings);

/** Whether Sync all would leave the copy as it is. */
export const isInStep = (operator: Values, copy: Values) =>
  isEmpty(changesIn(copy, namesOf(operator))) &&
  isEmpty(changesIn(isObject(copy.urls) ? copy.urls : {}, urlsOf(operator)));

const isCopyOf = (operator: Values, copy: Values) =>
  isInStep(operator, copy) && isEmpty(changesIn(settingsOf(copy), operator, SHARED));

/** An undone removal must not hand the game engine a token or URL that was replaced meanwhile. */
async function refuseStaleCopies(work: Work, changes: Change[]) {
  const [operators] = pairOf(work);
  const made = changes.flatMap(({ before, after }) => (after && !before ? [after] : []));
  const ids = made.map(({ id }) => id);
  const owners = await findByKeys(work, operators, ids);
  for (const copy of made) {
    const owner = owners.get(copy.id);
    if (owner && !isCopyOf(owner, copy)) {
      throw new Refusal(409, serverFault('undo.backOperator'));
    }
  }
}

/** What an edit of the copy changes in its operator. */
function editOf(before: Values, after: Values): Values {
  return {
    ...(!sameValue(mirrorOf(before), mirrorOf(after)) && mirrorOf(after)),
    ...changesIn(settingsOf(before), settingsOf(after), SHARED),
  };
}

/** An operator keeps showing the settings in force, and can give them back to a removed copy. */
export async function followCopies(work: Planning, changes: Change[], alongside: Change[]) {
  const [operators] = pairOf(work);
  // Also one made by itself must never take a number that an operator will get.
  await reserveIds(work, pairOf(work), createdBy(changes));
  await refuseStaleCopies(work, changes);
  const origins = editedIn(operators, alongside);
  const edits = changes
    .flatMap(({ before, after }) =>
      before && after ? [{ id: after.id, values: editOf(before, after) }] : [],
    )
    .filter(({ id, values }) => !isEmpty(values) && !origins.has(id));
  const ids = edits.map(({ id }) => id);
  const owners = await findByKeys(work, operators, ids, ['id']);
  const intents = edits
    .filter(({ id }) => owners.has(id))
    .map(({ id, values }) => trusted(updating(id, values)));
  return planChanges(work, operators, intents, changes);
}

/** Adds the missing copies, and refreshes the others' name, secret and URLs. */
export async function planSync(work: Planning): Promise<Change[]> {
  const [operators, copies] = pairOf(work);
  const copied = new Set((await readAll(work, copies, ['id'])).map(({ id }) => id));
  const intents = (await readAll(work, operators)).map((operator) =>
    copied.has(operator.id)
      ? trusted(updating(operator.id, identityOf(operator)))
      : copyOf(operator),
  );
  return planChanges(work, copies, intents);
}
