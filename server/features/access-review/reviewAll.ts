import { EVERY_PAGE, partsOf, rightTo, type PageRights } from '../../../core/access';
import { heldVerbs, mainPages } from '../../../core/pages';
import { isoOf } from '../../../core/time';
import { asText, groupedBy, type Key } from '../../../core/values';
import { CAPABILITIES } from '../../../core/wire';
import type { ReviewedUser } from '../../../domain/accessReview';
import type { Work } from '../../context';
import { untyped } from '../../db/database';
import { ACCOUNT_COLUMNS, accountOf, mayUsePassword } from '../../identity/accounts';
import { liveTokens, tokenOf } from '../../identity/apiTokens';
import type { HeldRole } from '../../identity/rights';
import { giveWay } from '../../pace';
import { readAll } from '../../store/query';

/** Names a user's tables or operators, as far as the reviewer has them too. */
async function namer(work: Work, resource: string, key: string) {
  const records = await readAll(work, resource, [key, 'name']);
  const names = new Map(records.map((record) => [record[key], asText(record.name)]));
  return (keys?: Key[]) =>
    keys?.map((id) => ({ id: Number(id), name: names.get(id) ?? '' })) ?? null;
}

/** `own` are the rights that the user would have without any role. */
function sourcesOf(roles: HeldRole[], rights: string[], own: string[]): ReviewedUser['sources'] {
  const byRole = roles.map(({ name, rights: given }) => ({
    role: name,
    rights: rights.filter((right) =>
      [right, `${EVERY_PAGE}:${partsOf(right).verb}`].some((each) => given.includes(each)),
    ),
  }));
  return [{ role: null, rights: own }, ...byRole].filter((source) => rights[0] && source.rights[0]);
}

export async function reviewAll(work: Work): Promise<ReviewedUser[]> {
  const { context, db } = work;
  const pages = mainPages(context.catalog.pages, CAPABILITIES);
  const inEffect = (user: PageRights) =>
    pages.flatMap((page) => heldVerbs(user, page).map((verb) => rightTo(page.path, verb)));
  const users = untyped(db).selectFrom('users').select(ACCOUNT_COLUMNS).orderBy('username_folded');
  const stored = await db.selectFrom('sys_credentials').selectAll().execute();
  const credentials = new Map(stored.map((row) => [row.userId, row]));
  const live = await liveTokens(db).selectAll().orderBy('name').execute();
  const tokens = groupedBy(live, ({ userId }) => userId);

  const tablesOf = await namer(work, 'tables', 'tableId');
  const operatorsOf = await namer(work, 'operators', 'id');

  const reviewed: ReviewedUser[] = [];
  for (const row of await users.execute()) {
    await giveWay();
    // A group's roles lapse between sign-ins, and come back with the next. A review must show them.
    const account = await accountOf(context, db, row, 'as last signed on');
    const { id, username, email, type, disabled, roles, scope, ssoSubject } = account;
    const { hash, totpSecret, lastSignIn = null } = credentials.get(id) ?? {};
    const hasPassword = Boolean(hash) && mayUsePassword(context.settings, account);
    const factor = totpSecret ? 'authenticator' : account.loginConfirmation ? 'mail' : 'none';
    const held = disabled ? [] : inEffect(account);
    reviewed.push({
      id,
      username,
      email,
      type,
      disabled,
      lastSignIn,
      roles: roles.map(({ name }) => name),
      signOnRoles: roles.flatMap(({ name, bySignOn }) => (bySignOn ? name : [])),
      rights: held,
      sources: sourcesOf(roles, held, inEffect({ ...account, rights: [] })),
      tables: tablesOf(scope.table),
      operators: operatorsOf(scope.operator),
      secondFactor: ssoSubject && !hasPassword ? 'provider' : factor,
      singleSignOn: Boolean(ssoSubject),
      tokens: (tokens.get(id) ?? []).map((token) => ({
        id: token.id,
        name: token.name,
        rights: inEffect({ ...account, token: tokenOf(token) }),
        expiresAt: isoOf(token.expiresAt),
        lastUsedAt: isoOf(token.lastUsedAt),
      })),
    });
  }
  return reviewed;
}
