import { isObject, type Values } from '../../../core/values';
import type { Change, Work } from '../../context';
import { findByKeys, readAll } from '../../crud/query';
import { reserveIds } from '../../write/ids';
import { creating, plan, trusted, updating, type Intent } from '../../write/plan';

const pairOf = ({ context: { catalog } }: Work) =>
  [catalog.get('operators'), catalog.get('engine-operators')] as const;

/** What Sync all refreshes. */
const identityOf = (operator: Values): Values => ({
  name: operator.name,
  secret: operator.secret,
  urls: {
    credit: operator.creditUrl,
    debit: operator.debitUrl,
    getBalance: operator.getBalanceUrl,
    rollback: operator.rollbackUrl,
  },
});

function copyOf(operator: Values): Intent {
  const { id, logo, ssBrand, ssAuthToken, lobbyOrderTables, lobbyOrderGroups } = operator;
  const filled = (list: unknown) => (Array.isArray(list) && list.length > 0 ? list : null);
  const settings = {
    ...(isObject(operator.settings) && operator.settings),
    logo,
    ssBrand,
    ssAuthToken,
    lobbyRows: { orderTables: filled(lobbyOrderTables), orderGroups: filled(lobbyOrderGroups) },
  };
  return trusted(creating({ id, ...identityOf(operator), settings: JSON.stringify(settings) }));
}

/** A back operator is made and removed with its operator. */
export async function followOperators(work: Work, changes: Change[]): Promise<Change[]> {
  const [, copies] = pairOf(work);
  const created = await reserveIds(work, pairOf(work), changes);
  const removedIds = changes.flatMap(({ before, after }) => (before && !after ? [before.id] : []));
  const orphans = await findByKeys(work, copies, removedIds, ['id']);
  return plan(work, copies, [
    ...created.map(copyOf),
    ...[...orphans.keys()].map((key): Intent => ({ verb: 'remove', key })),
  ]);
}

/** An operator keeps showing the settings in force, and can give them back to a removed copy. */
export async function followCopies(work: Work, changes: Change[]): Promise<Change[]> {
  const [operators] = pairOf(work);
  // Also one made by itself must never take a number that an operator will get.
  await reserveIds(work, pairOf(work), changes);
  const edited = changes.flatMap(({ before, after }) => (before && after ? [after] : []));
  const owners = await findByKeys(
    work,
    operators,
    edited.map(({ id }) => id),
    ['id'],
  );
  const intents = edited
    .filter(({ id }) => owners.has(id))
    .map(({ id, settings: all }) => {
      const {
        lobbyRows,
        logo: _logo,
        ssBrand: _brand,
        ssAuthToken: _token,
        ...settings
      } = isObject(all) ? all : {};
      const { orderTables = null, orderGroups = null } = isObject(lobbyRows) ? lobbyRows : {};
      return trusted(
        updating(id, {
          settings: JSON.stringify(settings),
          lobbyOrderTables: orderTables,
          lobbyOrderGroups: orderGroups,
        }),
      );
    });
  return plan(work, operators, intents);
}

/** Adds the missing copies, and refreshes the others' name, secret and URLs. */
export async function planSync(work: Work): Promise<Change[]> {
  const [operators, copies] = pairOf(work);
  const copied = new Set((await readAll(work, copies, ['id'])).map(({ id }) => id));
  const intents = (await readAll(work, operators)).map((operator) =>
    copied.has(operator.id)
      ? trusted(updating(operator.id, identityOf(operator)))
      : copyOf(operator),
  );
  return plan(work, copies, intents);
}
