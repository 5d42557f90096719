import { Role, ROLE_PAGES } from '../../../core/access';
import type { Values } from '../../../core/values';
import { setPassword } from '../../auth/credentials';
import { dropSecretsOf } from '../../auth/mailedSecrets';
import { signedInRoute } from '../../auth/routeOptions';
import type { Change, Feature, Work } from '../../context';
import { untyped } from '../../db/database';
import { HttpError } from '../../http/errors';

async function keepOneAdmin({ db }: Work, changes: Change[]): Promise<undefined> {
  const gain = changes.reduce(
    (sum, { before, after }) =>
      sum + Number(after?.type === Role.Admin) - Number(before?.type === Role.Admin),
    0,
  );
  if (gain >= 0) return;
  const admins = await untyped(db)
    .selectFrom('users')
    .select('id')
    .where('type', '=', Role.Admin)
    .execute();
  if (admins.length + gain < 1) {
    throw new HttpError(409, 'The last Admin cannot be removed or given another role');
  }
}

async function saveCredentials({ db, actor }: Work, changes: Change[]): Promise<void> {
  for (const { before, after, given } of changes) {
    if (!after) continue;
    const id = Number(after.id);
    // What was mailed to the old address must not open the account.
    if (before && before.email !== after.email) await dropSecretsOf(db, id);
    if (typeof given.password === 'string')
      await setPassword(db, id, given.password, actor.id !== id);
  }
}

// Null opens every page, so someone who leaves a fixed role starts from that role's pages.

function keepRolePages(user: Values, before: Values | null, input: Values): Values {
  const pages = ROLE_PAGES[Number(before?.type)];
  return pages && input.allowedPages === undefined ? { ...user, allowedPages: pages } : user;
}

async function showRolePages(_: Work, users: Values[]): Promise<void> {
  for (const user of users) user.allowedPages = ROLE_PAGES[Number(user.type)] ?? user.allowedPages;
}

export default {
  hooks: {
    users: {
      prepare: keepRolePages,
      review: keepOneAdmin,
      applied: saveCredentials,
      present: showRolePages,
    },
  },
  routes(api) {
    // Specified, but with no known use.
    for (const path of ['/dashboards', '/user_dashboards']) {
      api.get(path, signedInRoute('Answers an empty list'), () => ({ items: [] }));
    }
  },
} satisfies Feature;
