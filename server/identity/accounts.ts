import { sql } from 'kysely';
import { Role, ROLE_PAGES } from '../../core/access';
import { sortForm } from '../../core/dictionary';
import { finderOf } from '../../core/keys';
import { HOUR_MS } from '../../core/time';
import { asText, type Values } from '../../core/values';
import type { Actor, Context } from '../context';
import { BRIEF, untyped, type Db } from '../db/database';
import { giveWay } from '../pace';
import type { Settings } from '../settings';
import { fromColumn } from '../store/storage';
import { linkedKeys, listIn, rolesOf, type HeldRole } from './rights';

export interface Account extends Actor {
  id: number;
  email: string | null;
  loginConfirmation: boolean;
  requireTotp: boolean;
  disabled: boolean;
  ssoSubject: string | null;
  roles: HeldRole[];
}

const FIELDS = [
  'id',
  'username',
  'email',
  'type',
  'loginConfirmation',
  'requireTotp',
  'disabled',
  'allowedPages',
  'ssoSubject',
];

export const ACCOUNT_COLUMNS = [
  ...FIELDS.map((name) => sql.id('users', name).as(name)),
  ...['ssoGroups', 'signedOnAt'].map((name) =>
    sql`(select ${sql.id(name)} from sys_credentials own where own."userId" = users.id)`.as(name),
  ),
];

/** What the provider said holds for this long, so that leaving the company ends every access. */
export const SIGN_ON_MS = 12 * HOUR_MS;

/** These types have no rows but their own. A User is narrowed only by a list that names some. */
const ALWAYS_SCOPED: Partial<Record<number, keyof Actor['scope']>> = {
  [Role.GameProvider]: 'table',
  [Role.GameProviderExtended]: 'table',
  [Role.Partner]: 'operator',
};

type When = 'now' | 'as last signed on';

/** A row of `ACCOUNT_COLUMNS`, with the rights that follow from it. */
export async function accountOf(
  context: Context,
  db: Db,
  row: Values,
  when: When = 'now',
): Promise<Account> {
  const user: Values = { scope: {}, roles: [] };
  for (const field of context.catalog.get('users').fields) {
    if (FIELDS.includes(field.name)) user[field.name] = fromColumn(field, row[field.name]);
  }
  const account = user as unknown as Account;
  account.disabled = Boolean(user.disabled);
  account.allowedPages = ROLE_PAGES[account.type] ?? account.allowedPages;
  const fixed = ALWAYS_SCOPED[account.type];
  if (fixed) account.scope[fixed] = (await linkedKeys(db, account.id))[fixed];
  if (account.type !== Role.User) return account;

  const linked = Object.entries(await linkedKeys(db, account.id));
  account.scope = Object.fromEntries(linked.filter(([, keys]) => keys.length > 0));
  const holds = when !== 'now' || Number(row.signedOnAt) + SIGN_ON_MS > Date.now();
  account.roles = await rolesOf(db, account.id, holds ? listIn(row.ssoGroups) : []);
  account.rights = [...new Set(account.roles.flatMap(({ rights }) => rights))];
  return account;
}

/** Admins keep theirs, for when the provider is down. */
export const mayUsePassword = ({ passwords }: Settings, { type }: Pick<Account, 'type'>) =>
  passwords === 'everyone' || type === Role.Admin;

/** Names match without regard to case and invisible characters. */
export async function findAccount(
  context: Context,
  by: { id: number } | { username: string },
  db = context.database.reader,
  when?: When,
): Promise<Account | undefined> {
  const users = untyped(db).selectFrom('users').select(ACCOUNT_COLUMNS);
  const named = async (name: string) => {
    const alike = users.where('username_folded', '=', sortForm(name)).orderBy('id');
    return finderOf<Values>(await alike.execute(), (row) => asText(row.username))(name);
  };
  const row = await ('id' in by
    ? users.where('id', '=', by.id).modifyEnd(BRIEF).executeTakeFirst()
    : named(by.username));
  return row && accountOf(context, db, row, when);
}

/** Those who can hold rights by verb, each with what their groups gave at the last sign-in. */
export async function enabledAccounts(context: Context): Promise<Account[]> {
  const db = context.database.reader;
  const rows = await untyped(db)
    .selectFrom('users')
    .select(ACCOUNT_COLUMNS)
    .where('type', 'in', [Role.Admin, Role.User])
    .where(sql`coalesce(disabled, 0)`, '=', 0)
    .orderBy('username_folded')
    .execute();
  const accounts = [];
  for (const row of rows) {
    await giveWay();
    accounts.push(await accountOf(context, db, row, 'as last signed on'));
  }
  return accounts;
}

export const activeAdmins = (db: Db) =>
  untyped(db)
    .selectFrom('users')
    .where('type', '=', Role.Admin)
    .where(sql`coalesce(disabled, 0)`, '=', 0);
