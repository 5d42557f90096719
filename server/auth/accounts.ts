import { Role, ROLE_PAGES } from '../../core/access';
import { asList, fold, isKey } from '../../core/values';
import type { Actor, Context } from '../context';
import { columnOf, readRecords, rowsOf } from '../crud/query';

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

/** A user with the rights that follow from the role. Names match without regard to case. */
export async function findAccount(
  context: Context,
  by: { id: number } | { username: string },
  db = context.database.reader,
): Promise<Account | undefined> {
  const users = context.catalog.get('users');
  const work = { context, db, actor: NOBODY };
  const rows =
    'id' in by
      ? rowsOf(work, users).where(columnOf(users, 'id'), '=', by.id)
      : rowsOf(work, users).where(columnOf(users, 'username_folded'), '=', fold(by.username));
  const [user] = await readRecords(work, users, rows, FIELDS);
  if (!user) return undefined;

  const account = { ...user, scope: {} } as Account;
  account.allowedPages = ROLE_PAGES[account.type] ?? account.allowedPages;
  const [kind, field] = SCOPES[account.type] ?? [];
  if (kind && field) {
    const [own] = await readRecords(work, users, rows, ['id', field]);
    account.scope[kind] = asList(own?.[field]).filter(isKey);
  }
  return account;
}
