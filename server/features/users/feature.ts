import { Role, ROLE_PAGES } from '../../../core/access';
import { asText, type Values } from '../../../core/values';
import type { Change, Context, Feature, Work } from '../../context';
import { afterCommit } from '../../db/afterCommit';
import { serverFault } from '../../faults';
import { activeAdmins } from '../../identity/accounts';
import { endTokensOf } from '../../identity/apiTokens';
import { forgetAttempts } from '../../identity/attempts';
import { readCredentials, setPassword } from '../../identity/credentials';
import { dropSecretsOf } from '../../identity/mailedSecrets';
import { listIn, rolesOf } from '../../identity/rights';
import { endSessionsOf, forgetSignOn } from '../../identity/sessions';
import { fieldError, Refusal } from '../../refusal';
import { signedInRoute } from '../accounts/signInRoutes';
import { forgetRemoved } from '../preferences/operations';
import { bypass, stops } from './approvers';

const isActiveAdmin = (user: Values | null) => user?.type === Role.Admin && !user.disabled;

async function keepOneAdmin({ db }: Work, changes: Change[]): Promise<undefined> {
  const gain = changes.reduce(
    (sum, { before, after }) => sum + Number(isActiveAdmin(after)) - Number(isActiveAdmin(before)),
    0,
  );
  if (gain >= 0) return;
  const admins = await activeAdmins(db).select('id').execute();
  if (admins.length + gain < 1) throw new Refusal(409, serverFault('account.lastAdmin'));
}

async function saveAccounts({ context, db, actor }: Work, changes: Change[]): Promise<void> {
  if (changes.some(({ after }) => !after))
    afterCommit(db, () => context.inBackground(forgetRemoved(context)));
  for (const { before, after, given } of changes) {
    if (!after) continue;
    const id = Number(after.id);
    // What was mailed to the old address must not open the account.
    if (before && (before.email !== after.email || after.disabled)) await dropSecretsOf(db, id);
    const isNowRequired = after.requireTotp && !before?.requireTotp && actor.id !== id;
    if (after.disabled || (isNowRequired && !(await readCredentials(db, id))?.totpSecret)) {
      await endSessionsOf(db, id);
    }
    if (after.disabled) await endTokensOf(db, id);
    // What the provider said of one person must not pass to another.
    if (before?.ssoSubject && before.ssoSubject !== after.ssoSubject) await forgetSignOn(db, id);
    if (typeof given.password !== 'string') continue;
    await setPassword(db, id, given.password, actor.id !== id);
    // An Admin has vouched for them, which a reset link does not.
    await forgetAttempts(db, 'code', id);
  }
}

/** Null opens every page, so it must be asked for: it is also what the other types have stored. */
function startWithoutPages(user: Values, before: Values | null, input: Values): Values {
  const hadAll = before?.type === Role.User && before.allowedPages === null;
  if (hadAll || input.allowedPages === null) return user;
  return { ...user, allowedPages: user.allowedPages ?? [] };
}

/** A subject is its issuer's. Unless another is named, a new one is the present provider's. */
function withIssuer(user: Values, before: Values | null, { settings }: Context): Values {
  const ssoSubject = asText(user.ssoSubject).trim() || null;
  const isNew = ssoSubject !== before?.ssoSubject && user.ssoIssuer === before?.ssoIssuer;
  const ssoIssuer = ssoSubject && ((!isNew && user.ssoIssuer) || settings.oidc?.issuer);
  if (ssoSubject && !ssoIssuer) throw fieldError({ ssoSubject: serverFault('signOn.off') });
  return { ...user, ssoSubject, ssoIssuer };
}

async function showAccounts({ db }: Work, users: Values[]): Promise<void> {
  const credentials = await db
    .selectFrom('sys_credentials')
    .select(['userId', 'lastSignIn', 'totpSecret', 'ssoGroups'])
    .where('userId', 'in', [0, ...users.map(({ id }) => Number(id))])
    .execute();
  for (const user of users) {
    const own = credentials.find(({ userId }) => userId === user.id);
    const { lastSignIn = null, totpSecret, ssoGroups } = own ?? {};
    const groups = user.type === Role.User ? listIn(ssoGroups) : [];
    const signOnRoles = groups[0] ? (await rolesOf(db, null, groups)).map(({ name }) => name) : [];
    const allowedPages = ROLE_PAGES[Number(user.type)] ?? user.allowedPages;
    Object.assign(user, { allowedPages, lastSignIn, signOnRoles, hasTotp: Boolean(totpSecret) });
  }
}

export default {
  hooks: {
    users: {
      prepare: (user, before, input, context) =>
        withIssuer(startWithoutPages(user, before, input), before, context),
      review: keepOneAdmin,
      stops,
      bypass,
      applied: saveAccounts,
      present: showAccounts,
    },
  },
  routes(api) {
    // Specified, but with no known use.
    for (const path of ['/dashboards', '/user_dashboards']) {
      api.get(path, signedInRoute('Answers an empty list'), () => ({ items: [] }));
    }
  },
} satisfies Feature;
