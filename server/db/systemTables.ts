import type { Via } from '../../core/audit/wire';
import {
  FLAG,
  holding,
  INTEGER,
  JSON_TEXT,
  orNull,
  TEXT,
  type RowOf,
  type TableSpec,
} from './tableSpec';

const userId = holding<number>('integer', { references: 'users.id', cascade: true });

/** The tables that no resource declares. Times are milliseconds since 1970, unless text. */
const TABLES = {
  sys_counters: { columns: { resource: TEXT, lastId: INTEGER }, primaryKey: ['resource'] },
  sys_audit_head: { columns: { id: INTEGER, sequence: INTEGER, hash: TEXT }, primaryKey: ['id'] },
  sys_audit_entries: {
    columns: {
      id: INTEGER,
      at: TEXT,
      actorId: orNull(INTEGER),
      actor: TEXT,
      address: orNull(TEXT),
      action: TEXT,
      resource: orNull(TEXT),
      key: orNull(TEXT),
      reason: orNull(TEXT),
      itemCount: INTEGER,
      itemsDigest: TEXT,
      hash: TEXT,
      /** These are null in an entry of format 1. */
      format: orNull(INTEGER),
      via: holding<Via | null>('text'),
      operation: orNull(TEXT),
      request: orNull(TEXT),
      approvers: orNull(JSON_TEXT),
      /** The name of the API token that acted for the actor. */
      token: orNull(TEXT),
      /** The salt of its reason. Null if the reason itself is hashed, as in format 1. */
      reasonSeal: orNull(TEXT),
    },
    primaryKey: ['id'],
    indexes: [['resource', 'key'], ['actor'], ['at'], ['request']],
  },
  sys_audit_items: {
    columns: {
      entryId: INTEGER,
      position: INTEGER,
      resource: TEXT,
      key: TEXT,
      before: orNull(JSON_TEXT),
      after: orNull(JSON_TEXT),
      seals: orNull(JSON_TEXT),
    },
    primaryKey: ['entryId', 'position'],
    indexes: [['resource', 'key']],
  },
  sys_audit_values: {
    columns: { entryId: INTEGER, number: INTEGER, value: JSON_TEXT },
    primaryKey: ['entryId', 'number'],
  },
  sys_audit_undos: {
    columns: { undoneBy: INTEGER, entryId: INTEGER },
    primaryKey: ['undoneBy'],
    indexes: [['entryId']],
  },
  sys_idempotency: {
    columns: { id: TEXT, requestHash: TEXT, answer: orNull(JSON_TEXT), expiresAt: INTEGER },
    primaryKey: ['id'],
  },
  /** The changes that a threshold has let by. They take effect an hour before `expiresAt`. */
  sys_rule_counts: {
    columns: {
      request: TEXT,
      ruleId: INTEGER,
      userId: INTEGER,
      rows: INTEGER,
      cost: holding<number>('real'),
      madeAt: INTEGER,
      expiresAt: INTEGER,
    },
    primaryKey: ['request', 'ruleId'],
    indexes: [['userId', 'ruleId']],
  },
  sys_progress: {
    columns: { id: TEXT, report: orNull(JSON_TEXT), canceled: FLAG, expiresAt: INTEGER },
    primaryKey: ['id'],
  },
  sys_credentials: {
    columns: {
      userId,
      /** Null for someone who has only ever used single sign-on. */
      hash: orNull(TEXT),
      mustChange: FLAG,
      totpSecret: orNull(TEXT),
      /** The secret of an authenticator that is being set up. */
      totpOffered: orNull(TEXT),
      /** The last time step whose code was used. */
      totpStep: orNull(INTEGER),
      lastSignIn: orNull(TEXT),
      /** Since the last sign-in. */
      failures: orNull(INTEGER),
      /** What the provider said at the last single sign-on. */
      ssoGroups: orNull(JSON_TEXT),
      signedOnAt: orNull(INTEGER),
    },
    primaryKey: ['userId'],
  },
  sys_recovery_codes: { columns: { userId, hash: TEXT }, primaryKey: ['userId', 'hash'] },
  sys_alerts: {
    columns: { userId, at: TEXT, address: TEXT, failures: INTEGER },
    primaryKey: ['userId'],
  },
  sys_sessions: {
    columns: {
      id: TEXT,
      userId,
      createdAt: INTEGER,
      lastSeenAt: INTEGER,
      address: orNull(TEXT),
      agent: orNull(TEXT),
      /** Only a single sign-on has an end, however active its user is. */
      endsAt: orNull(INTEGER),
    },
    primaryKey: ['id'],
    indexes: [['userId']],
  },
  sys_tokens: {
    columns: {
      hash: TEXT,
      sessionId: holding<string>('text', { references: 'sys_sessions.id', cascade: true }),
      kind: holding<'access' | 'refresh'>('text'),
      expiresAt: INTEGER,
    },
    primaryKey: ['hash'],
    indexes: [['sessionId']],
  },
  sys_api_tokens: {
    columns: {
      id: TEXT,
      userId,
      name: TEXT,
      hash: TEXT,
      rights: JSON_TEXT,
      createdAt: INTEGER,
      expiresAt: INTEGER,
      lastUsedAt: orNull(INTEGER),
    },
    primaryKey: ['id'],
    unique: [['hash']],
    indexes: [['userId']],
  },
  sys_mailed_secrets: {
    columns: { userId, purpose: TEXT, hash: TEXT, expiresAt: INTEGER },
    primaryKey: ['userId', 'purpose'],
  },
  sys_attempts: {
    columns: { bucket: TEXT, count: INTEGER, expiresAt: INTEGER },
    primaryKey: ['bucket'],
  },
} satisfies Record<string, Omit<TableSpec, 'name'>>;

export const SYSTEM_TABLES = Object.entries(TABLES).map(([name, spec]): TableSpec => ({
  name,
  ...spec,
}));

/** Their rows, and those of the two tables that an upgrade makes before all others. */
export type SystemTables = {
  [Name in keyof typeof TABLES]: RowOf<(typeof TABLES)[Name]['columns']>;
} & {
  sys_meta: { name: string; value: string };
  sys_columns: { name: string; definition: string };
};

export type StoredEntry = SystemTables['sys_audit_entries'];
export type StoredItem = SystemTables['sys_audit_items'];
