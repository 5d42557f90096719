import { setTimeout } from 'node:timers/promises';
import { inEnglish, plain, type Fault } from '../../../core/faults/fault';
import { isoOf } from '../../../core/time';
import { messageOf } from '../../../core/values';
import { SYSTEM, type Context, type Job, type Principal } from '../../context';
import { batchesOf, type Db } from '../../db/database';
import { outageOf } from '../../db/outages';
import { Refusal } from '../../refusal';
import { auditedTransaction, bulkChangeBegan, detailsItem } from '../audit/chain';
import { defineEffect, SETS_STATE } from '../effect';
import { KEY_KEPT_MS } from '../idempotency';
import { planningOn, type Outcome, type Plan } from '../planning';
import { commit, type Submission } from '../walk';
import type { Deliverer } from './deliverer';
import { openAside, outbox, payloadOf, senderOf, type OutboxRow } from './outbox';

// A command is recorded aside, sent, and only then chained into the audit, whose lock a bulk change
// can hold for seconds.

/** A lock that takes longer than this to get is taken to be another instance's bulk change's. */
const PATIENCE_MS = 300;
/** Long enough for an entry, unless a bulk change's last writes fill the disk's queue. */
const SETTLING_MS = 15;

/** A row that sends nothing, and only waits for its audit entry. */
export const NOTE = defineEffect({ name: 'note', ...SETS_STATE, send: () => Promise.resolve() });

/** All that a command's audit entry needs besides its outcome. */
export interface Command {
  principal: Principal;
  submission: Omit<Submission, 'request'>;
  event: Plan['event'];
  requestHash?: string;
}

export const commandOf = (row: OutboxRow) => JSON.parse(row.command ?? 'null') as Command | null;

export const outcomeOf = (row: OutboxRow) => JSON.parse(row.outcome ?? 'null') as Outcome | null;

export const outcomesIn = (rows: OutboxRow[]) => rows.flatMap((row) => outcomeOf(row) ?? []);

export const failuresIn = (outcomes: Outcome[]) =>
  outcomes.filter((outcome) => outcome.state !== 'confirmed');

export const rowsAside = (db: Db) => outbox(db).selectFrom('sys_outbox').where('aside', '=', 1);

export const rowsWith = (db: Db, same: Partial<Pick<OutboxRow, 'request' | 'keyId' | 'state'>>) =>
  rowsAside(db)
    .selectAll()
    .where((eb) => eb.and(same))
    .orderBy('position')
    .orderBy('attempts')
    .execute();

/** The commands that are given, and that the audit does not have yet. */
export async function unauditedCommands(context: Context): Promise<Command[]> {
  const rows = rowsAside(await openAside(context)).where('state', 'in', [
    'pending',
    'sending',
    'done',
  ]);
  return (await rows.selectAll().execute()).flatMap((row) => commandOf(row) ?? []);
}

/** In few commits, since new commands wait behind each. */
async function markAudited(db: Db, rows: OutboxRow[]) {
  const idsOf = (areNotes: boolean) =>
    batchesOf(rows.flatMap(({ id, kind }) => ((kind === NOTE.name) === areNotes ? id : [])));
  // Notes can be many, and no repeat looks for one.
  for (const ids of idsOf(true))
    await outbox(db).deleteFrom('sys_outbox').where('id', 'in', ids).execute();
  const marking = outbox(db).updateTable('sys_outbox').set({ state: 'audited' });
  for (const ids of idsOf(false)) await marking.where('id', 'in', ids).execute();
}

export function createCommandAudit(context: Context, { aside, kindOf }: Deliverer) {
  let lockWantedAt: number | undefined;
  const isHeldUp = () =>
    bulkChangeBegan(context.database) !== undefined ||
    performance.now() - (lockWantedAt ?? Infinity) > PATIENCE_MS;
  /** The commands that gathered during a bulk change are still being audited. */
  let isBehind = false;

  async function keepConfirmed(rows: OutboxRow[]) {
    for (const row of rows.filter((each) => outcomeOf(each)?.state === 'confirmed')) {
      const at = isoOf(row.recordedAt);
      await kindOf(row).keep?.(context, payloadOf(row), senderOf(row), at);
    }
  }

  /** Writes a command's entry, once, with what follows from it unless that has failed with `error`. */
  async function audit(
    rows: OutboxRow[],
    { principal, submission, event }: Command,
    error?: Fault,
  ) {
    const [row] = rows;
    if (!row?.request || !event) return;
    const { request } = row;
    const failures = failuresIn(outcomesIn(rows));
    if (!error) await keepConfirmed(rows);
    const errorFaults = error ? [error] : failures.map(({ fault }) => fault);
    const cause = errorFaults[0] && { error: errorFaults.map(inEnglish).join('; '), errorFaults };
    const wasHeldUp = isHeldUp();
    lockWantedAt = performance.now();
    await auditedTransaction(context.database, async (db) => {
      isBehind ||= wasHeldUp || isHeldUp();
      lockWantedAt = undefined;
      const entry = db.selectFrom('sys_audit_entries').select('id').where('request', '=', request);
      if (await entry.executeTakeFirst()) return;
      const read = { ...planningOn(context, db, principal), actor: SYSTEM };
      const plan = cause ? {} : await kindOf(row).confirmed?.(read, payloadOf(row), senderOf(row));
      const outcome = row.kind !== NOTE.name && { confirmed: failures.length === 0 };
      const failed = rows.filter((each) => outcomeOf(each)?.state !== 'confirmed');
      const isPartly = failed.length > 0 && failed.length < rows.length;
      const part = isPartly && { unconfirmed: failed.map(payloadOf) };
      const details = { ...event.details, ...outcome, ...part, ...cause };
      const isChange = Array.isArray(plan?.changes) && plan.changes.length > 0;
      const items = isChange ? [] : [detailsItem(senderOf(row).id, details)];
      const told = { ...event, details: undefined, items };
      await commit(read, db, { ...plan, event: told }, { ...submission, request });
    }).finally(() => (lockWantedAt = undefined));
  }

  /** What went out is audited even if nothing can be stored for it here. */
  async function auditAnyhow(rows: OutboxRow[]) {
    const command = rows[0] && commandOf(rows[0]);
    if (!command) return;
    await audit(rows, command).catch((error: unknown) => {
      if (outageOf(error)) throw error;
      return audit(rows, command, error instanceof Refusal ? error.fault : plain(messageOf(error)));
    });
  }

  /** In the order in which they went out, so that a stored state ends as the last command left it. */
  async function auditEnded() {
    const [db, began] = [await aside(), performance.now()];
    const ended = await rowsWith(db, { state: 'done' });
    const audited: OutboxRow[] = [];
    try {
      for (const request of new Set(ended.map((row) => row.request))) {
        const rows = await rowsWith(db, { request });
        if (!rows.every(({ outcome }) => outcome)) continue;
        await auditAnyhow(rows);
        audited.push(...rows);
      }
    } finally {
      await markAudited(db, audited);
    }
    isBehind &&= performance.now() - began > PATIENCE_MS;
  }

  let [running, next]: [Promise<void>, Promise<void>?] = [Promise.resolve()];
  /** One pass at a time, and at most one waiting behind it. */
  const catchUp = () =>
    (next ??= running = running
      .catch(() => {})
      .then(() => {
        next = undefined;
        return auditEnded();
      }));

  /** The record is durable either way, so an entry that cannot be written now fails nobody. */
  async function untilAudited() {
    const pass = catchUp();
    context.inBackground(pass);
    const [over, began] = [Promise.allSettled([pass]), performance.now()];
    const isSlowed = () => context.database.isSettling() && performance.now() - began > SETTLING_MS;
    const leaves = () => isBehind || isHeldUp() || isSlowed();
    while (!leaves() && !(await Promise.race([over, setTimeout(10)])));
  }

  let tidiedAt = 0;
  async function run() {
    if (!context.database.aside.isUsed()) return;
    await catchUp();
    if (Date.now() - tidiedAt < KEY_KEPT_MS / 100) return;
    tidiedAt = Date.now();
    const db = await aside();
    await db.deleteFrom('sys_idempotency').where('expiresAt', '<=', tidiedAt).execute();
    await outbox(db)
      .deleteFrom('sys_outbox')
      .where((eb) => eb.and({ aside: 1, state: 'audited' }))
      .where('recordedAt', '<', tidiedAt - KEY_KEPT_MS)
      .execute();
  }

  return { keepConfirmed, untilAudited, job: { everyMs: 500, run } satisfies Job };
}
