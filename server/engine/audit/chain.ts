import { createHash, randomUUID } from 'node:crypto';
import { DETAILS, type AuditItem, type Via } from '../../../core/audit/wire';
import { hasSecrets } from '../../../core/secrets';
import type { Values } from '../../../core/values';
import type { Actor, Context } from '../../context';
import { committing } from '../../db/afterCommit';
import { batchesOf, writeBatches, type Database, type Db } from '../../db/database';
import { lazily } from '../../pace';
import { recordWriter } from '../../recordText';
import { behindBulkChange } from '../../standBack';
import { FIRST_HASH, hashEntry, hashItem, sealsFor, withTexts, type Entry } from './hashing';
import { valueSharer } from './sharedValues';

export interface AuditEvent {
  actor: Pick<Actor, 'id' | 'username' | 'token'>;
  via: Via;
  /** The operation's name, and the id of this one try of it. Signing in is no operation. */
  operation?: string;
  request?: string;
  approvers?: string[];
  at?: string;
  action: string;
  resource?: string;
  key?: string;
  reason?: string;
  address?: string;
  items?: Iterable<AuditItem>;
}

/** The change that holds the lock, if it is this instance's. */
const changes = new WeakMap<Database, { began: number; at: number; ended: Promise<unknown> }>();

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
export async function auditedTransaction<Result>(
  database: Database,
  run: (db: Db) => Promise<Result>,
) {
  // Waiting in PostgreSQL would use up the connections, and time out behind work that is going well.
  if (bulkChangeBegan(database)) await behindBulkChange(changes.get(database)?.ended);
  return committing(database.writer, async (db) => {
    await lockAudit(db);
    return run(db);
  });
}

/** A change that has held the lock for this long is taken to be a bulk change. */
const BULK_MS = 30;

/** When the bulk change that this instance is writing began, if there is one. */
export function bulkChangeBegan(database: Database): number | undefined {
  const change = changes.get(database);
  return change && performance.now() - change.began > BULK_MS ? change.at : undefined;
}

/** An `auditedTransaction` of an operation, whose size nobody knows beforehand. */
export async function changeTransaction<Result>(
  database: Database,
  run: (db: Db) => Promise<Result>,
) {
  let own: object | undefined;
  const saving: Promise<Result> = auditedTransaction(database, (db) => {
    const ended = saving.catch(() => {});
    changes.set(database, (own = { began: performance.now(), at: Date.now(), ended }));
    return run(db);
  }).finally(() => changes.get(database) === own && changes.delete(database));
  return saving;
}

/** The number of the last entry. Entries commit in order, so none can turn up before it. */
export async function headOf(db: Db): Promise<number> {
  return (
    (await db.selectFrom('sys_audit_head').select('sequence').executeTakeFirst())?.sequence ?? 0
  );
}

/** The items after these share their nested values, unless they can hold what is sealed. */
const PLAIN_ITEMS = 100;

/** Begins the next entry, whose items can come in batches. Call it inside `auditedTransaction`. */
export async function openEntry(db: Db, context?: Context) {
  const head = await db.selectFrom('sys_audit_head').selectAll().executeTakeFirstOrThrow();
  const id = head.sequence + 1;
  const [digest, plainTextOf, shared] = [createHash('sha256'), recordWriter(), valueSharer(id)];
  const withSecrets = new Set(
    context?.catalog.resources.filter(hasSecrets).map(({ name }) => name),
  );
  let itemCount = 0;

  function rowOf(item: AuditItem) {
    const { resource, key } = item;
    const names = context?.sealedNames(resource) ?? [];
    const textOf = itemCount < PLAIN_ITEMS || names.length > 0 ? plainTextOf : shared.textOf;
    const [before, after] = [item.before && textOf(item.before), item.after && textOf(item.after)];
    const seals = sealsFor(names, [before, after]);
    const row = { entryId: id, position: itemCount++, resource, key, before, after, seals };
    hashItem(digest, row);
    // The salts too: with them, guesses at a short secret could be tried against the entry's digest.
    return context && withSecrets.has(resource) ? withTexts(row, context.secretKey.encrypt) : row;
  }

  async function close(event: Omit<AuditEvent, 'items'>) {
    const entry: Entry = {
      id,
      format: 2,
      at: event.at ?? new Date().toISOString(),
      actorId: event.actor.id,
      actor: event.actor.username,
      address: event.address ?? null,
      via: event.via,
      operation: event.operation ?? null,
      request: event.request ?? null,
      approvers: JSON.stringify(event.approvers ?? []),
      token: event.actor.token?.name ?? null,
      action: event.action,
      resource: event.resource ?? null,
      key: event.key ?? null,
      reason: event.reason ?? null,
      reasonSeal: event.reason ? randomUUID() : '',
      itemCount,
      itemsDigest: shared.endDigest(digest),
    };
    const hash = hashEntry(head.hash, entry);
    await db
      .insertInto('sys_audit_entries')
      .values({ ...entry, hash })
      .execute();
    await db.updateTable('sys_audit_head').set({ sequence: id, hash }).execute();
  }

  async function add(items: Iterable<AuditItem>) {
    await writeBatches(db, 'sys_audit_items', batchesOf(lazily(items, rowOf), 30));
    await shared.save(db);
  }
  return { id, add, close };
}

/** For what is no operation: signing in and out, and a restore. */
export async function appendAudit(db: Db, event: AuditEvent): Promise<void> {
  const entry = await openEntry(db);
  await entry.add(event.items ?? []);
  await entry.close(event);
}

/** An item that describes a command or an event, and no record. */
export const detailsItem = (key: string, details: Values) => ({
  resource: DETAILS,
  key,
  before: null,
  after: details,
});

const [ACTION, ACTOR] = ['restore', { id: null, username: 'system' }];

/** For a command that concerns all data. It is about no resource, so all who have the audit see it. */
export async function recordMaintenance(db: Db, action: string, details: Values): Promise<void> {
  await lockAudit(db);
  const items = [detailsItem(action, details)];
  await appendAudit(db, { actor: ACTOR, via: 'command line', action, resource: '', items });
}

export const recordRestore = (db: Db, backupMadeAt: string) =>
  recordMaintenance(db, ACTION, { backupMadeAt });

/** The entries of the restores that this data has been through. */
export const restoreEntries = (db: Db) =>
  db
    .selectFrom('sys_audit_entries')
    .select(['id', 'at'])
    .where('actor', '=', ACTOR.username)
    .where('action', '=', ACTION);
