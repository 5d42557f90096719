import type { Catalog } from '../../../core/catalog';
import type { Resource } from '../../../core/resource';
import { approvalFault } from '../../../domain/approvalFaults';
import type { Db } from '../../db/database';
import { defineOperation, writeAccess } from '../../engine/operation';
import { planChanges, trusted, updating } from '../../engine/plan';
import { keyOf } from '../../http/resourceRoutes';
import { findAccount } from '../../identity/accounts';
import { forgetAttempts } from '../../identity/attempts';
import { endSessionsOf } from '../../identity/sessions';
import { removeTotp } from '../../identity/totp';
import { StartError } from '../../settings';
import { getRecord } from '../../store/disclosure';
import { isApprover } from '../users/approvers';

const asAdmin = (users: Resource, summary: string) => ({
  access: writeAccess(users),
  describe: { tags: [users.title], summary },
});

const onUser = (
  users: Resource,
  action: string,
  summary: string,
  act: (db: Db, userId: number) => Promise<unknown>,
  setsIdentity = false,
) =>
  defineOperation({
    ...(!setsIdentity && { neverHeld: true }),
    ...asAdmin(users, summary),
    name: `users.${action}`,
    action,
    http: `POST /users/:id/${action}`,
    async plan(read, input) {
      const user = await getRecord(read, users, keyOf(users, input));
      const userId = Number(user.id);
      const isBypass = setsIdentity && userId !== read.actor.id && (await isApprover(read, user));
      return {
        bypass: isBypass ? { page: users.page, fault: approvalFault('hold.identity') } : undefined,
        event: { resource: users.name, key: String(userId) },
        write: ({ db }) => act(db, userId),
      };
    },
  });

export default (catalog: Catalog, users = catalog.get('users')) => [
  onUser(users, 'end-sign-ins', "End all of a user's sign-ins", endSessionsOf),

  onUser(
    users,
    'reset-authenticator',
    "Remove a user's authenticator, and end their sign-ins",
    async (db, userId) => {
      await removeTotp(db, userId);
      await forgetAttempts(db, 'code', userId);
      await endSessionsOf(db, userId);
    },
    true,
  ),

  defineOperation<string, { username: string; password: string }>({
    name: 'users.reset',
    action: 'reset-password',
    access: 'server',
    async plan(read, { username, password }) {
      const account = await findAccount(read.context, { username }, read.db);
      if (!account) throw new StartError(`There is no user "${username}"`);
      const opened = trusted(
        updating(account.id, { disabled: false, loginConfirmation: false, password }),
      );
      return {
        changes: await planChanges(read, users, [opened]),
        async write({ db }) {
          await removeTotp(db, account.id);
          // The counts are kept under hashes, so one user's cannot be picked out.
          await db.deleteFrom('sys_attempts').execute();
        },
      };
    },
  }),
];
