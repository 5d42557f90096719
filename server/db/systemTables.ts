import type { Via } from '../../core/audit/wire';
import type { TableSpec } from './tableSpec';

/** The tables that no resource declares. Times are milliseconds since 1970, unless text. */
export interface SystemTables {
  sys_meta: { name: string; value: string };
  sys_columns: { name: string; definition: string };
  sys_counters: { resource: string; lastId: number };
  sys_audit_head: { id: number; sequence: number; hash: string };
  sys_audit_entries: {
    id: number;
    at: string;
    actorId: number | null;
    actor: string;
    address: string | null;
    action: string;
    resource: string | null;
    key: string | null;
    reason: string | null;
    itemCount: number;
    itemsDigest: string;
    hash: string;
    /** These are null in an entry of format 1. */
    format: number | null;
    via: Via | null;
    operation: string | null;
    request: string | null;
    approvers: string | null;
  };
  sys_audit_items: {
    entryId: number;
    position: number;
    resource: string;
    key: string;
    before: string | null;
    after: string | null;
    seals: string | null;
  };
  sys_idempotency: { id: string; requestHash: string; answer: string | null; expiresAt: number };
  sys_audit_undos: { undoneBy: number; entryId: number };
  sys_credentials: {
    userId: number;
    hash: string;
    mustChange: number;
    totpSecret: string | null;
    /** The secret of an authenticator that is being set up. */
    totpOffered: string | null;
    /** The last time step whose code was used. */
    totpStep: number | null;
    lastSignIn: string | null;
    /** Since the last sign-in. */
    failures: number | null;
  };
  sys_recovery_codes: { userId: number; hash: string };
  sys_alerts: { userId: number; at: string; address: string; failures: number };
  sys_sessions: {
    id: string;
    userId: number;
    createdAt: number;
    lastSeenAt: number;
    address: string | null;
    agent: string | null;
  };
  sys_tokens: { hash: string; sessionId: string; kind: 'access' | 'refresh'; expiresAt: number };
  sys_mailed_secrets: { userId: number; purpose: string; hash: string; expiresAt: number };
  sys_attempts: { bucket: string; count: number; expiresAt: number };
}

const userId = { type: 'integer', references: 'users.id', cascade: true } as const;

export const SYSTEM_TABLES: TableSpec[] = [
  {
    name: 'sys_counters',
    columns: { resource: 'text', lastId: 'integer' },
    primaryKey: ['resource'],
  },
  {
    name: 'sys_audit_head',
    columns: { id: 'integer', sequence: 'integer', hash: 'text' },
    primaryKey: ['id'],
  },
  {
    name: 'sys_audit_entries',
    columns: {
      id: 'integer',
      at: 'text',
      actorId: 'integer',
      actor: 'text',
      address: 'text',
      action: 'text',
      resource: 'text',
      key: 'text',
      reason: 'text',
      itemCount: 'integer',
      itemsDigest: 'text',
      hash: 'text',
      format: 'integer',
      via: 'text',
      operation: 'text',
      request: 'text',
      approvers: 'json',
    },
    primaryKey: ['id'],
    indexes: [['resource', 'key'], ['actor'], ['at'], ['request']],
  },
  {
    name: 'sys_audit_items',
    columns: {
      entryId: 'integer',
      position: 'integer',
      resource: 'text',
      key: 'text',
      before: 'json',
      after: 'json',
      seals: 'json',
    },
    primaryKey: ['entryId', 'position'],
    indexes: [['resource', 'key']],
  },
  {
    name: 'sys_audit_undos',
    columns: { undoneBy: 'integer', entryId: 'integer' },
    primaryKey: ['undoneBy'],
    indexes: [['entryId']],
  },
  {
    name: 'sys_idempotency',
    columns: { id: 'text', requestHash: 'text', answer: 'json', expiresAt: 'integer' },
    primaryKey: ['id'],
  },
  {
    name: 'sys_credentials',
    columns: {
      userId,
      hash: 'text',
      mustChange: 'boolean',
      totpSecret: 'text',
      totpOffered: 'text',
      totpStep: 'integer',
      lastSignIn: 'text',
      failures: 'integer',
    },
    primaryKey: ['userId'],
  },
  { name: 'sys_recovery_codes', columns: { userId, hash: 'text' }, primaryKey: ['userId', 'hash'] },
  {
    name: 'sys_alerts',
    columns: { userId, at: 'text', address: 'text', failures: 'integer' },
    primaryKey: ['userId'],
  },
  {
    name: 'sys_sessions',
    columns: {
      id: 'text',
      userId,
      createdAt: 'integer',
      lastSeenAt: 'integer',
      address: 'text',
      agent: 'text',
    },
    primaryKey: ['id'],
    indexes: [['userId']],
  },
  {
    name: 'sys_tokens',
    columns: {
      hash: 'text',
      sessionId: { type: 'text', references: 'sys_sessions.id', cascade: true },
      kind: 'text',
      expiresAt: 'integer',
    },
    primaryKey: ['hash'],
    indexes: [['sessionId']],
  },
  {
    name: 'sys_mailed_secrets',
    columns: { userId, purpose: 'text', hash: 'text', expiresAt: 'integer' },
    primaryKey: ['userId', 'purpose'],
  },
  {
    name: 'sys_attempts',
    columns: { bucket: 'text', count: 'integer', expiresAt: 'integer' },
    primaryKey: ['bucket'],
  },
];
