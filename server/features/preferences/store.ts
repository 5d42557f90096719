import type { Kysely } from 'kysely';
import type { Db } from '../../db/database';
import {
  holding,
  INTEGER,
  JSON_TEXT,
  orNull,
  TEXT,
  type RowOf,
  type TableSpec,
} from '../../db/tableSpec';

const PREFERENCE = { userId: INTEGER, name: TEXT, value: JSON_TEXT };

/** It lies apart from the users, so `forgetRemoved` stands in for a foreign key. */
export const PREFERENCES: TableSpec = {
  name: 'preferences',
  columns: PREFERENCE,
  primaryKey: ['userId', 'name'],
  apart: true,
};

const goesWith = (table: string) =>
  holding<number>('integer', { references: `${table}.id`, cascade: true });

const SHARE = {
  /** That of the audit entry which first shared it. */
  id: INTEGER,
  ownerId: goesWith('users'),
  list: TEXT,
  name: TEXT,
  search: TEXT,
  /** One of these two says who has it. */
  roleId: orNull(goesWith('roles')),
  userType: orNull(INTEGER),
  /** The owner's tables and operators when it was shared. Null for an Admin's. */
  scope: orNull(JSON_TEXT),
};

/** A copy of its owner's saved filter, who keeps their own when the sharing ends. */
export const SHARES: TableSpec = {
  name: 'shared_filters',
  columns: SHARE,
  primaryKey: ['id'],
  indexes: [['list'], ['ownerId'], ['roleId']],
};

export type ShareRow = RowOf<typeof SHARE>;

export const tables = (db: Db) =>
  db as unknown as Kysely<{
    preferences: RowOf<typeof PREFERENCE>;
    shared_filters: ShareRow;
    users: { id: number; username: string };
    roles: { id: number; name: string; name_folded: string; rights: string | null };
  }>;

export const preferencesOf = (db: Db, userId: number | null) =>
  tables(db).selectFrom('preferences').select(['name', 'value']).where('userId', '=', userId);

/** Without a value, it removes the preference. */
export function writePreference(db: Db, key: { userId: number; name: string }, value?: string) {
  if (value === undefined)
    return tables(db)
      .deleteFrom('preferences')
      .where((eb) => eb.and(key))
      .execute();
  return tables(db)
    .insertInto('preferences')
    .values({ ...key, value })
    .onConflict((conflict) => conflict.columns(['userId', 'name']).doUpdateSet({ value }))
    .execute();
}

export const removeShares = (db: Db, ids: number[]) =>
  tables(db)
    .deleteFrom('shared_filters')
    .where('id', 'in', [0, ...ids])
    .execute();
