import { sql } from 'kysely';
import { Role, ROLE_PAGES } from '../../core/access';
import { sortForm } from '../../core/dictionary';
import { finderOf } from '../../core/keys';
import { asList, asText, isKey, type Values } from '../../core/values';
import type { Actor, Context } from '../context';
import { findByKeys } from '../store/query';
import { fromColumn } from '../store/storage';
import { untyped, type Db } from '../db/database';

export interface Account extends Actor {
  id: number;
  email: string | null;
  loginConfirmation: boolean;
  requireTotp: boolean;
  disabled: boolean;
}

const NOBODY: Actor = { id: null, username: '', type: 0, allowedPages: [], scope: {} };
const FIELDS = [
  'id',
  'username',
  'email',
  'type',
  'loginConfirmation',
  'requireTotp',
  'disabled',
  'allowedPages',
];

const SCOPES: Partial<Record<number, [kind: keyof Actor['scope'], field: string]>> = {
  [Role.GameProvider]: ['table', 'tables'],
  [Role.GameProviderExtended]: ['table', 'tables'],
  [Role.Partner]: ['operator', 'partners'],
};

export const ACCOUNT_COLUMNS = FIELDS.map((name) => sql.id('users', name).as(name));

/** A row of `ACCOUNT_COLUMNS`, with the rights that follow from the role. */
export async function accountOf(context: Context, db: Db, row: Values): Promise<Account> {
  const users = context.catalog.get('users');
  const user: Values = { scope: {} };
  for (const field of users.fields) {
    if (FIELDS.includes(field.name)) user[field.name] = fromColumn(field, row[field.name]);
  }
  const account = user as unknown as Account;
  account.allowedPages = ROLE_PAGES[account.type] ?? account.allowedPages;
  const [kind, field] = SCOPES[account.type] ?? [];
  if (kind && field) {
    const found = await findByKeys({ context, db, actor: NOBODY }, users, [row.id], ['id', field]);
    account.scope[kind] = asList(found.get(row.id)?.[field]).filter(isKey);
  }
  return account;
}

/** Names match without regard to case and invisible characters. */
export async function findAccount(
  context: Context,
  by: { id: number } | { username: string },
  db = context.database.reader,
): Promise<Account | undefined> {
  const users = untyped(db).selectFrom('users').select(ACCOUNT_COLUMNS);
  const named = async (name: string) => {
    const alike = users.where('username_folded', '=', sortForm(name)).orderBy('id');
    return finderOf<Values>(await alike.execute(), (row) => asText(row.username))(name);
  };
  const row = await ('id' in by
    ? users.where('id', '=', by.id).executeTakeFirst()
    : named(by.username));
  return row && accountOf(context, db, row);
}

export const activeAdmins = (db: Db) =>
  untyped(db)
    .selectFrom('users')
    .where('type', '=', Role.Admin)
    .where(sql`coalesce(disabled, 0)`, '=', 0);
