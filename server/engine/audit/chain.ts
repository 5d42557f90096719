import { createHash, type Hash } from 'node:crypto';
import type { AuditItem } from '../../../core/audit/wire';
import type { Actor } from '../../context';
import { batchesOf, type Database, type Db } from '../../db/database';
import { writeBatches } from '../../db/manyRows';
import type { SystemTables } from '../../db/systemTables';
import { digestOf } from '../../digest';
import { lazily } from '../../pace';
import { recordWriter } from '../../recordText';

export interface AuditEvent {
  actor: Pick<Actor, 'id' | 'username'>;
  action: string;
  resource?: string;
  key?: string;
  reason?: string;
  address?: string;
  items?: Iterable<AuditItem>;
}

type Entry = Omit<SystemTables['sys_audit_entries'], 'hash'>;
type StoredItem = Omit<SystemTables['sys_audit_items'], 'entryId' | 'position'>;

export const FIRST_HASH = '0'.repeat(64);

// What these two hash, and in which order, is part of the data format.
export const hashEntry = (previousHash: string, entry: Entry): string =>
  digestOf([
    previousHash,
    entry.id,
    entry.at,
    entry.actorId,
    entry.actor,
    entry.address,
    entry.action,
    entry.resource,
    entry.key,
    entry.reason,
    entry.itemCount,
    entry.itemsDigest,
  ]);

export const hashItem = (hash: Hash, { resource, key, before, after }: StoredItem): Hash =>
  hash.update(
    `${JSON.stringify([resource, key, before?.length, after?.length])}\n${before ?? ''}${after ?? ''}`,
  );

/** Holds the head row until the transaction ends. */
export async function lockAudit(db: Db): Promise<void> {
  await db
    .insertInto('sys_audit_head')
    .values({ id: 1, sequence: 0, hash: FIRST_HASH })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ id: 1 }))
    .execute();
}

/**
 * A transaction that may append to the audit. It first locks the head row, so audited writers run
 * one at a time on every instance: the chain cannot fork, and what a plan read stays true.
 */
export function auditedTransaction<Result>(database: Database, run: (db: Db) => Promise<Result>) {
  return database.writer.transaction().execute(async (db) => {
    await lockAudit(db);
    return run(db);
  });
}

/** The number of the last entry. Entries commit in order, so none can turn up before it. */
export async function headOf(db: Db): Promise<number> {
  return (
    (await db.selectFrom('sys_audit_head').select('sequence').executeTakeFirst())?.sequence ?? 0
  );
}

/** Call it inside `auditedTransaction`. */
export async function appendAudit(db: Db, event: AuditEvent): Promise<void> {
  const head = await db.selectFrom('sys_audit_head').selectAll().executeTakeFirstOrThrow();
  const id = head.sequence + 1;
  const [digest, textOf] = [createHash('sha256'), recordWriter()];
  let itemCount = 0;
  const rows = lazily(event.items ?? [], ({ resource, key, before, after }) => {
    const row = {
      entryId: id,
      position: itemCount++,
      resource,
      key,
      before: before && textOf(before),
      after: after && textOf(after),
    };
    hashItem(digest, row);
    return row;
  });
  await writeBatches(db, 'sys_audit_items', batchesOf(rows, 100));
  const entry: Entry = {
    id,
    at: new Date().toISOString(),
    actorId: event.actor.id,
    actor: event.actor.username,
    address: event.address ?? null,
    action: event.action,
    resource: event.resource ?? null,
    key: event.key ?? null,
    reason: event.reason ?? null,
    itemCount,
    itemsDigest: digest.digest('hex'),
  };
  const hash = hashEntry(head.hash, entry);
  await db
    .insertInto('sys_audit_entries')
    .values({ ...entry, hash })
    .execute();
  await db.updateTable('sys_audit_head').set({ sequence: id, hash }).execute();
}
