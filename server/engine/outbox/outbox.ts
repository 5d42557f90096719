import { randomUUID } from 'node:crypto';
import type { Kysely } from 'kysely';
import type { Values } from '../../../core/values';
import type { Context, Effect } from '../../context';
import { batchesOf, writeBatches, writeMeta, type Db } from '../../db/database';
import { SYSTEM_TABLES } from '../../db/systemTables';
import type { ColumnType, TableSpec } from '../../db/tableSpec';
import { lazily } from '../../pace';
import type { Sender } from '../effect';

export interface OutboxRow {
  id: string;
  /** 1 if someone waits for it. Such rows are written through `Database.aside`, where no bulk change reaches. */
  aside: number;
  kind: string;
  lane: string;
  /** The order within its lane. */
  position: number;
  /** This, `sender`, `outcome` and `command` are JSON. */
  payload: string;
  sender: string | null;
  /** `sending` is stored before the call goes out, so a kill cannot hide that it may have. */
  state: 'pending' | 'sending' | 'done' | 'audited';
  attempts: number;
  /** When a pending one's turn is, or a sending one counts as cut off. */
  dueAt: number;
  recordedAt: number;
  expiresAt: number | null;
  outcome: string | null;
  /** The try of an operation that it belongs to, that try's idempotency key, and its audit entry to be. */
  request: string | null;
  keyId: string | null;
  command: string | null;
}

export const OUTBOX: TableSpec = {
  name: 'sys_outbox',
  columns: {
    id: 'text',
    aside: 'boolean',
    kind: 'text',
    lane: 'text',
    position: 'integer',
    payload: 'json',
    sender: 'json',
    state: 'text',
    attempts: 'integer',
    dueAt: 'integer',
    recordedAt: 'integer',
    expiresAt: 'integer',
    outcome: 'json',
    request: 'text',
    keyId: 'text',
    command: 'json',
  } satisfies Record<keyof OutboxRow, ColumnType>,
  primaryKey: ['id'],
  indexes: [['aside', 'state', 'lane', 'dueAt', 'position']],
};

const ASIDE = [
  OUTBOX,
  ...SYSTEM_TABLES.filter(({ name }) => ['sys_idempotency', 'sys_progress'].includes(name)),
];

/** The connection that no bulk change holds up. */
export const openAside = ({ database }: Context) => database.aside.open(ASIDE);

export const outbox = (db: Db) => db as unknown as Kysely<{ sys_outbox: OutboxRow }>;

export function outboxRow(
  { kind, lane, payload, id = randomUUID(), expiresAt }: Effect,
  position: number,
): OutboxRow {
  const now = Date.now();
  return {
    id,
    aside: 0,
    kind,
    lane,
    position,
    payload: JSON.stringify(payload),
    sender: null,
    state: 'pending',
    attempts: 0,
    dueAt: now,
    recordedAt: now,
    expiresAt: expiresAt ?? null,
    outcome: null,
    request: null,
    keyId: null,
    command: null,
  };
}

/** Queues effects with the transaction that causes them. They go out once it has committed. */
export function enqueue(db: Db, effects: Iterable<Effect>): Promise<void> {
  let position = 0;
  const rows = lazily(effects, (effect) => ({ ...outboxRow(effect, position++) }));
  return writeBatches(db, OUTBOX.name, batchesOf(rows, Object.keys(OUTBOX.columns).length));
}

/** Takes effects out of the queue, and gives the ids of those that are on their way already. */
export async function withdraw(db: Db, ids: string[]): Promise<string[]> {
  const left: string[] = [];
  for (const batch of batchesOf(ids)) {
    await outbox(db)
      .deleteFrom('sys_outbox')
      .where('id', 'in', batch)
      .where('state', '=', 'pending')
      .execute();
    const rows = await outbox(db)
      .selectFrom('sys_outbox')
      .select('id')
      .where('id', 'in', batch)
      .execute();
    left.push(...rows.map(({ id }) => id));
  }
  return left;
}

/** Its writers take turns on all instances, which keeps a lane in order. Each needs a moment only. */
export const inTurn = <Result>(aside: Db, write: (db: Db) => Promise<Result>) =>
  aside.transaction().execute(async (db) => {
    await writeMeta(db, 'outbox turn', '');
    return write(db);
  });

/** The server that a backup came from went on sending, so all that it had queued is in doubt. */
export async function emptyOutbox(db: Db): Promise<void> {
  await outbox(db).deleteFrom('sys_outbox').execute();
}

export const payloadOf = (row: OutboxRow) => JSON.parse(row.payload) as Values;

/** A queued effect has no sender but its own id. */
export const senderOf = (row: OutboxRow) =>
  ({ id: row.id, ...JSON.parse(row.sender ?? '{}') }) as Sender;

/** Changes all the rows of one command. */
export const updateRequest = (db: Db, request: string | null, values: Partial<OutboxRow>) =>
  outbox(db)
    .updateTable('sys_outbox')
    .set(values)
    .where((eb) => eb.and({ aside: 1, request }))
    .execute();
