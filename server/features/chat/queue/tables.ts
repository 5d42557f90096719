import type { Kysely } from 'kysely';
import { CHAT_QUEUE } from '../../../../domain/live/queue';
import type { Work } from '../../../context';
import { BRIEF, untyped, type Db } from '../../../db/database';
import { INTEGER, TEXT, type RowOf, type TableSpec } from '../../../db/tableSpec';
import { announce } from '../../../engine/announce';

// Who waits is written with the messages, apart from all else. Who has taken them is written by
// operations, whose lock gives one winner.

const WAITING = {
  /** That of the message with which the wait began. */
  id: INTEGER,
  tableId: INTEGER,
  partnerId: INTEGER,
  playerId: TEXT,
  since: INTEGER,
  lastId: INTEGER,
  lastAt: INTEGER,
};

/** When each table's croupier last wrote, for messages that arrive after their answer. */
const ANSWERS = { tableId: INTEGER, at: INTEGER };

const TAKES = { id: INTEGER, userId: INTEGER, username: TEXT, until: INTEGER };

export const QUEUE_TABLES: TableSpec[] = [
  {
    name: 'chat_waiting',
    columns: WAITING,
    primaryKey: ['id'],
    unique: [['playerId', 'tableId', 'partnerId']],
    // The last has all that the counts need, in their order.
    indexes: [['since', 'id'], ['lastAt'], ['tableId', 'partnerId', 'playerId', 'since', 'lastAt']],
    apart: true,
  },
  { name: 'chat_answers', columns: ANSWERS, primaryKey: ['tableId'], apart: true },
  { name: 'chat_takes', columns: TAKES, primaryKey: ['id'] },
];

export type Wait = RowOf<typeof WAITING>;
export type Take = RowOf<typeof TAKES>;
export type Seat = Pick<Wait, 'tableId' | 'partnerId' | 'playerId'>;

export const withQueue = (db: Db) =>
  db as unknown as Kysely<{
    chat_waiting: Wait;
    chat_answers: RowOf<typeof ANSWERS>;
    chat_takes: Take;
  }>;

/** By the wait's id. There are only as many as staff can take in a few minutes. */
export async function currentTakes(db: Db): Promise<Map<number, Take>> {
  const takes = withQueue(db).selectFrom('chat_takes').selectAll().where('until', '>', Date.now());
  return new Map((await takes.modifyEnd(BRIEF).execute()).map((take) => [take.id, take]));
}

export const seatKey = ({ tableId, partnerId, playerId }: Seat) =>
  `${tableId} ${partnerId} ${playerId}`;

/** The `seatKey` of each player who has an open harm flag at their table. */
export async function seatsAtRisk(db: Db): Promise<Set<string>> {
  const seats = await untyped(db)
    .selectFrom('chat_flags')
    .select(['tableId', 'operatorId as partnerId', 'playerId'])
    .where((eb) => eb.and({ state: 'open', kind: 'harm' }))
    .$castTo<Seat>()
    .execute();
  return new Set(seats.map(seatKey));
}

export const announceQueue = (work: Pick<Work, 'context' | 'db'>, seats: Seat[]) =>
  announce(
    work,
    CHAT_QUEUE,
    seats.map(({ tableId, partnerId }) => ({
      key: String(tableId),
      table: [tableId],
      operator: [partnerId],
    })),
  );
