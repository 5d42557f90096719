import { Role } from '../../../core/access';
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

export default {
  hooks: { users: { review: keepOneAdmin, applied: saveCredentials } },
  routes(api) {
    // Specified, but with no known use.
    for (const path of ['/dashboards', '/user_dashboards']) {
      api.get(path, signedInRoute('Answers an empty list'), () => ({ items: [] }));
    }
  },
} satisfies Feature;
