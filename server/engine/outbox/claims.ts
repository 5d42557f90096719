import { randomUUID } from 'node:crypto';
import { sql, type Expression } from 'kysely';
import type { Context } from '../../context';
import { readMeta, writeMeta, type Db } from '../../db/database';
import { auditedTransaction } from '../audit/chain';
import type { EffectKind, Try } from '../effect';
import type { Outcome } from '../planning';
import { outbox, payloadOf, senderOf, updateRequest, type OutboxRow } from './outbox';

// How rows are taken and ended. Queued ones go in waves, and commands one at a time.

type KindOf = (row: OutboxRow) => EffectKind;

interface Verdict {
  row: OutboxRow;
  outcome: Outcome;
  again: boolean;
}

/** A command's sender renews it, so that the table's next command soon follows one that was cut off. */
const LEASE_MS = 3000;

const PUT_OFF_AT_ONCE = 1000;

const pauseOf = (lane: string) => `pause ${lane}`;
const pausedUntil = async (db: Db, lane: string) =>
  Number((await readMeta(db, pauseOf(lane))) ?? 0);

/** Drops what is queued in a lane and not on its way, and ends a pause that was asked for. */
export async function emptyLane(db: Db, lane: string): Promise<void> {
  const waiting = { aside: 0, state: 'pending', lane } as const;
  await outbox(db)
    .deleteFrom('sys_outbox')
    .where((eb) => eb.and(waiting))
    .execute();
  await db.deleteFrom('sys_meta').where('name', '=', pauseOf(lane)).execute();
}

/** The state is checked again by the update, so two instances never take the same row. */
const take = (db: Db, ids: Expression<string>, leaseMs: number) =>
  outbox(db)
    .updateTable('sys_outbox')
    .set({ state: 'sending', attempts: sql`attempts + 1`, dueAt: Date.now() + leaseMs })
    .where('id', 'in', ids)
    .where('state', '=', 'pending')
    .returningAll()
    .execute();

/** Only what goes out at once is claimed, so a kill leaves no more in doubt than was in flight. */
export async function claimQueued(
  { database, settings }: Context,
  lane: string,
  size: number,
  kindOf: KindOf,
) {
  const waiting = { aside: 0, state: 'pending', lane } as const;
  // A `Retry-After` is stored, so that it also holds new effects, other instances and the next start.
  const until = await pausedUntil(database.reader, lane);
  if (until > Date.now()) {
    // A lane can have 200,000 waiting. The next pass goes on with the rest.
    // Under the audit's lock, or it could deadlock with a change that withdraws many of them.
    await auditedTransaction(database, async (db) => {
      const early = outbox(db)
        .selectFrom('sys_outbox')
        .select('id')
        .where((eb) => eb.and(waiting))
        .where('dueAt', '<', until);
      const held = outbox(db).updateTable('sys_outbox').set({ dueAt: until });
      const some = held
        .where('id', 'in', early.limit(PUT_OFF_AT_ONCE))
        .where('state', '=', 'pending');
      const rows = await some.returningAll().execute();
      const ids = rows.map(({ id }) => id);
      if (rows[0]) await kindOf(rows[0]).putOff?.(db, ids, until);
    });
    return [];
  }
  const due = outbox(database.writer)
    .selectFrom('sys_outbox')
    .select('id')
    .where((eb) => eb.and(waiting))
    .where('dueAt', '<=', Date.now())
    .orderBy('dueAt', (by) => by.asc().nullsFirst())
    .orderBy('position', (by) => by.asc().nullsFirst())
    .limit(size);
  return take(database.writer, due.$asScalar(), 2 * settings.outboundTimeoutMs + LEASE_MS);
}

/** The first of its lane that has no outcome yet, unless that one is on its way. */
export function claimCommand(db: Db, lane: string) {
  const first = outbox(db)
    .selectFrom('sys_outbox')
    .select('id')
    .where((eb) => eb.and({ aside: 1, lane }))
    .where('state', 'in', ['pending', 'sending'])
    .orderBy('position')
    .limit(1);
  return take(db, first.$asScalar(), LEASE_MS);
}

export async function renewLeases(db: Db, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await outbox(db)
    .updateTable('sys_outbox')
    .set({ dueAt: Date.now() + LEASE_MS })
    .where((eb) => eb.and({ aside: 1, state: 'sending' }))
    .where('id', 'in', ids)
    .execute();
}

/** False if another instance has taken this try for cut off, and ended it. */
async function end(db: Db, { id, attempts }: OutboxRow, values?: Partial<OutboxRow>) {
  const thisTry = { id, attempts, state: 'sending' } as const;
  const query = values
    ? outbox(db)
        .updateTable('sys_outbox')
        .set(values)
        .where((eb) => eb.and(thisTry))
        .returning('id')
    : outbox(db)
        .deleteFrom('sys_outbox')
        .where((eb) => eb.and(thisTry))
        .returning('id');
  return (await query.execute()).length > 0;
}

export async function endQueued(context: Context, db: Db, verdicts: Verdict[], kindOf: KindOf) {
  const tries = new Map<EffectKind, Try[]>();
  for (const { row, outcome, again } of verdicts) {
    const next = again
      ? ({ state: 'pending', dueAt: Date.now() + waitAfter(row.attempts) } as const)
      : undefined;
    if (!(await end(db, row, next))) continue;
    const tried = { id: row.id, payload: payloadOf(row), outcome, again };
    tries.set(kindOf(row), [...(tries.get(kindOf(row)) ?? []), tried]);
    const until = (outcome.state !== 'confirmed' && outcome.retryAt) || 0;
    if (until && until > (await pausedUntil(db, row.lane)))
      await writeMeta(db, pauseOf(row.lane), String(until));
  }
  for (const [kind, own] of tries) await kind.tried?.(db, own, context);
}

/** A command that goes out again does so as a new try, in the old one's place, with an entry of its own. */
export async function endCommands(db: Db, verdicts: Verdict[]) {
  for (const { row, outcome, again } of verdicts) {
    if (!(await end(db, row, { state: 'done', outcome: JSON.stringify(outcome) })) || !again)
      continue;
    await updateRequest(db, row.request, { keyId: null });
    const sender = JSON.stringify({ ...senderOf(row), id: randomUUID() });
    await outbox(db)
      .insertInto('sys_outbox')
      .values({
        ...row,
        id: randomUUID(),
        request: `${row.request}+`,
        sender,
        state: 'pending',
        dueAt: Date.now(),
      })
      .execute();
  }
}

const LONGEST_WAIT_MS = 5 * 60_000;

export const waitAfter = (failures: number) => Math.min(LONGEST_WAIT_MS, 500 * 2 ** (failures - 1));
