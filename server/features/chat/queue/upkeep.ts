import { sql } from 'kysely';
import { WAIT_LAPSES_MS } from '../../../../domain/live/queue';
import type { Context, Job, Work } from '../../../context';
import { batchesOf, untyped, writeBatches, type Db } from '../../../db/database';
import { sideWrite } from '../../../engine/sideWrite';
import { forEachPaced } from '../../../pace';
import { takeIds } from '../../../store/activity';
import {
  announceQueue,
  currentTakes,
  seatKey,
  seatsAtRisk,
  withQueue,
  type Seat,
  type Wait,
} from './tables';

/** What a message means for the queue. A broadcast, the game's and pulled ones mean nothing. */
export interface Bearing {
  by: 'player' | 'croupier' | 'staff';
  /** Who asks, or who alone is answered. Without it, an answer is for the whole table. */
  player?: Omit<Seat, 'tableId'>;
  /** The last of that player's messages that the answer's writer has seen. */
  upTo?: number;
  /** The member of staff. */
  username?: string;
}

export interface Said extends Bearing {
  id: number;
  tableId: number;
  date: number;
}

type Writing = Pick<Work, 'context' | 'db'>;

/** This counter moves with every change of who waits. */
export const REVISION = 'chat_waiting';

export const isForTable = ({ player }: Bearing) => player === undefined;

/** Only the waits that these messages can touch. */
async function waitsFor(db: Db, said: Said[]) {
  const [all, waits] = [withQueue(db).selectFrom('chat_waiting').selectAll(), [] as Wait[][]];
  for (const ids of batchesOf(new Set(said.flatMap(({ player }) => player?.playerId ?? []))))
    waits.push(await all.where('playerId', 'in', ids).execute());
  for (const ids of batchesOf(new Set(said.filter(isForTable).map(({ tableId }) => tableId))))
    waits.push(await all.where('tableId', 'in', ids).execute());
  return new Map(waits.flat().map((wait) => [seatKey(wait), wait]));
}

/** What is left of a wait after an answer, which may have come before the player's last words. */
async function leftAfter(db: Db, wait: Wait, { upTo, date }: Pick<Said, 'upTo' | 'date'>) {
  if (upTo === undefined ? wait.lastAt <= date : wait.lastId === upTo) return undefined;
  if (upTo === undefined && wait.since > date) return wait;
  const { tableId, partnerId, playerId, since, lastAt } = wait;
  const { first } = await untyped(db)
    .selectFrom('chat_history')
    .select(sql<number | null>`min("date")`.as('first'))
    .where((eb) => eb.and({ playerId, tableId, partnerId }))
    .where('date', '>=', since)
    .where(upTo === undefined ? 'date' : 'id', '>', upTo ?? date)
    .executeTakeFirstOrThrow();
  return { ...wait, since: Math.min(first ?? lastAt, lastAt) };
}

function asking(wait: Wait | undefined, seat: Seat, id: number, date: number): Wait {
  if (!wait || wait.lastAt <= date - WAIT_LAPSES_MS)
    return { id, ...seat, since: date, lastId: id, lastAt: date };
  const last = date >= wait.lastAt && { lastId: id, lastAt: date };
  return { ...wait, ...last, since: Math.min(wait.since, date) };
}

async function replace(work: Writing, old: Wait[], fresh: Wait[]) {
  if (old.length + fresh.length === 0) return;
  for (const ids of batchesOf(old.map(({ id }) => id)))
    await withQueue(work.db).deleteFrom('chat_waiting').where('id', 'in', ids).execute();
  await writeBatches(work.db, 'chat_waiting', batchesOf(fresh, 7));
  await takeIds(work.db, REVISION, 1);
  announceQueue(work, [...old, ...fresh]);
}

/** Those for whom words to the whole table may be no answer. Read it before the batch's transaction. */
export const singledOut = async (reader: Db) => ({
  takes: await currentTakes(reader),
  atRisk: await seatsAtRisk(reader),
});

/** Takes new messages into the queue, in the transaction that has stored them. */
export async function enqueue(
  work: Writing,
  all: Said[],
  singled?: Awaited<ReturnType<typeof singledOut>>,
) {
  const [{ db }, now] = [work, Date.now()];
  const said = all
    .filter(({ date, by }) => by !== 'player' || date > now - WAIT_LAPSES_MS)
    .sort((a, b) => a.date - b.date || a.id - b.id);
  if (said.length === 0) return;
  const before = await waitsFor(db, said);
  const answers = await withQueue(db).selectFrom('chat_answers').selectAll().execute();
  const answeredAt = new Map(answers.map(({ tableId, at }) => [tableId, at]));
  const [byTable, spoken] = [new Map<number, Map<string, Wait>>(), new Set<number>()];
  function waitsAt(tableId: number) {
    const waits = byTable.get(tableId) ?? new Map<string, Wait>();
    byTable.set(tableId, waits);
    return waits;
  }
  await forEachPaced([...before], ([key, wait]) => waitsAt(wait.tableId).set(key, wait));

  for (const { id, tableId, by, player, upTo, username, ...message } of said) {
    // A clock that is ahead must not make a message outlast its answer.
    const [date, waits] = [Math.min(message.date, now), waitsAt(tableId)];
    const seat = player && { tableId, ...player };
    if (seat && by === 'player') {
      if (date >= (answeredAt.get(tableId) ?? 0))
        waits.set(seatKey(seat), asking(waits.get(seatKey(seat)), seat, id, date));
      continue;
    }
    for (const key of seat ? [seatKey(seat)] : [...waits.keys()]) {
      const wait = waits.get(key);
      const taker = wait && !seat ? singled?.takes.get(wait.id)?.username : undefined;
      // Words to the whole table do not take a player from the colleague who is seeing to them.
      if (!wait || (taker !== undefined && taker !== username)) continue;
      if (!seat && singled?.atRisk.has(key)) continue;
      const left = await leftAfter(db, wait, { upTo, date });
      if (left) waits.set(key, left);
      else waits.delete(key);
    }
    if (by !== 'croupier' || seat || date <= (answeredAt.get(tableId) ?? 0)) continue;
    answeredAt.set(tableId, date);
    spoken.add(tableId);
  }

  const after = new Map([...byTable.values()].flatMap((waits) => [...waits]));
  const notIn = (some: typeof after, other: typeof after) =>
    [...some].flatMap(([key, wait]) => (other.get(key) === wait ? [] : wait));
  await replace(work, notIn(before, after), notIn(after, before));
  const rows = [...spoken].map((tableId) => ({ tableId, at: answeredAt.get(tableId) }));
  await writeBatches(db, 'chat_answers', batchesOf(rows), { key: ['tableId'], overwrite: ['at'] });
}

/** It takes turns with the batches, on every instance. */
const betweenBatches = <Result>(context: Context, run: (work: Writing) => Promise<Result>) =>
  sideWrite(context, 'activity', async (db) => {
    await takeIds(db, 'chat_history', 0);
    return run({ context, db });
  });

/** Ends a wait without a message, unless the player has written since `upTo`. */
export const settle = (context: Context, id: number, upTo: number) =>
  betweenBatches(context, async (work) => {
    const stored = withQueue(work.db).selectFrom('chat_waiting').selectAll().where('id', '=', id);
    const wait = await stored.executeTakeFirst();
    const left = wait && (await leftAfter(work.db, wait, { upTo, date: Date.now() }));
    if (wait && left?.since !== wait.since) await replace(work, [wait], left ? [left] : []);
  });

const AT_A_TIME = 200;

/** Readers leave out what has lapsed by themselves. This tells the screens, and keeps the table small. */
export const lapsingJob = (context: Context): Job => ({
  everyMs: 30_000,
  async run() {
    const lapsed = (db: Db) =>
      withQueue(db)
        .selectFrom('chat_waiting')
        .selectAll()
        .where('lastAt', '<=', Date.now() - WAIT_LAPSES_MS)
        .limit(AT_A_TIME)
        .execute();
    while (!context.stopping.aborted && (await lapsed(context.database.reader))[0])
      await betweenBatches(context, async (work) => replace(work, await lapsed(work.db), []));
  },
});
