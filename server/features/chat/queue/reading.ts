import { sql } from 'kysely';
import { Type } from 'typebox';
import { isoOf } from '../../../../core/time';
import { asText, type Values } from '../../../../core/values';
import {
  CHAT_QUEUE,
  WAIT_LAPSES_MS,
  type QueuedMessage,
  type QueueEntry,
  type WaitingChat,
} from '../../../../domain/live/queue';
import type { Context, Work } from '../../../context';
import { BRIEF } from '../../../db/database';
import { idOf, pageQueries, PAGING } from '../../../http/queries';
import { Refusal } from '../../../refusal';
import { asSystem, isNarrowed } from '../../../scope';
import { inputOf } from '../../../store/input';
import { findByKeys, isInScope, rowsOf } from '../../../store/query';
import { chatFault } from '../faults';
import { historyOf, newestMessages } from '../messages';
import { currentTakes, seatKey, seatsAtRisk, withQueue, type Seat, type Wait } from './tables';
import { REVISION } from './upkeep';

/** Those who wait at the actor's tables and operators. To block a player is to have seen to them. */
function waiting({ db, actor: { scope } }: Work) {
  const now = new Date();
  let rows = withQueue(db)
    .selectFrom('chat_waiting')
    // As an expression, so that no database prefers this index to that of the order.
    .where(sql<boolean>`"lastAt" + 0 > ${now.getTime() - WAIT_LAPSES_MS}`)
    .where(
      sql<boolean>`not exists (select 1 from chat_blocks as block
        where block."playerId" = chat_waiting."playerId" and block."partnerId" = chat_waiting."partnerId"
          and (block.until is null or block.until > ${now.toISOString()}))`,
    );
  if (scope.table) rows = rows.where('tableId', 'in', [-1, ...scope.table.map(Number)]);
  if (scope.operator) rows = rows.where('partnerId', 'in', [-1, ...scope.operator.map(Number)]);
  return rows;
}

export async function findWait(work: Work, given: string): Promise<Wait> {
  const wait = await waiting(work).selectAll().where('id', '=', idOf(given)).executeTakeFirst();
  if (!wait) throw new Refusal(404, chatFault('queue.gone'));
  return wait;
}

export const messagesAt = (work: Work, { playerId, tableId, partnerId }: Seat) =>
  rowsOf(work, historyOf(work)).where((eb) => eb.and({ playerId, tableId, partnerId }));

const countAll = (context: Context) =>
  waiting(asSystem(context))
    .select(['tableId', 'partnerId'])
    .select([sql<number>`count(*)`.as('count'), sql<number>`min(since)`.as('since')])
    .groupBy(['tableId', 'partnerId'])
    .execute();

const totalOf = (groups: { count: number }[]) => groups.reduce((sum, { count }) => sum + count, 0);

interface Counted {
  mark: string;
  period: number;
  groups: ReturnType<typeof countAll>;
  isLong?: boolean;
}

const counted = new WeakMap<Context, Counted>();

/** So long a queue changes all the time and is slow to count, so it is counted only once a period. */
const LONG_QUEUE = 2000;

/** Waits and blocks also lapse with no change to show for it. */
const COUNTS_KEPT_MS = 5000;

/** All screens share one count, until a message or an audited change, such as a block, outdates it. */
async function groupsFor(work: Work) {
  const { context, db, actor } = work;
  const period = Math.floor(Date.now() / COUNTS_KEPT_MS);
  const { rows } = await sql`select (select sequence from sys_audit_head) as head,
    (select "lastId" from sys_activity_counters where name = ${REVISION}) as revision ${BRIEF}`.execute(
    db,
  );
  const mark = JSON.stringify(rows);
  let kept = counted.get(context);
  if (kept?.period !== period || (kept.mark !== mark && !kept.isLong)) {
    const fresh: Counted = { mark, period, groups: countAll(context), isLong: kept?.isLong };
    counted.set(context, (kept = fresh));
    fresh.groups.then(
      (groups) => (fresh.isLong = totalOf(groups) >= LONG_QUEUE),
      () => counted.delete(context),
    );
  }
  const groups = await kept.groups;
  return isNarrowed(actor)
    ? groups.filter((each) => isInScope(actor, historyOf(work), each))
    : groups;
}

const asMessage = ({ id, message, date }: Values) => ({ id, message, date }) as QueuedMessage;

async function present(work: Work, waits: Wait[]): Promise<QueueEntry[]> {
  const all = (name: keyof Wait) => waits.map((wait) => wait[name]);
  const shown = ['id', 'message', 'date', 'playerName', 'partnerName'];
  const messages = await findByKeys(work, historyOf(work), all('lastId'), shown);
  const tables = await findByKeys(work, 'tables', all('tableId'), ['tableId', 'name']);
  const [takes, atRisk] = [await currentTakes(work.db), await seatsAtRisk(work.db)];
  return waits.map(({ id, tableId, partnerId, playerId, since, lastId }) => {
    const [message = {}, take] = [messages.get(lastId), takes.get(id)];
    return {
      id,
      tableId,
      tableName: asText(tables.get(tableId)?.name) || null,
      operatorId: partnerId,
      operatorName: asText(message.partnerName) || null,
      playerId,
      playerName: asText(message.playerName),
      since: isoOf(since),
      lastMessage: asMessage(message),
      hasHarmFlag: atRisk.has(seatKey({ tableId, partnerId, playerId })),
      takenBy: take?.username ?? null,
      takenUntil: isoOf(take?.until),
    };
  });
}

const MESSAGES_SHOWN = 20;

const query = pageQueries('Chat', ['/admin-chat']);

export const queueRoutes = [
  query(`GET /${CHAT_QUEUE}`, 'List the players who wait for an answer, the longest wait first', {
    description:
      'A player has one row for each table. A message that arrives late waits from its own ' +
      'time, unless the croupier has written since. A repeated or pulled message changes ' +
      'nothing.',
    input: inputOf({
      tableId: Type.Optional(Type.Integer()),
      operatorId: Type.Optional(Type.Integer()),
      ...PAGING,
    }),
    async answer(work, { tableId, operatorId, limit, offset }) {
      const totalCount = totalOf(
        (await groupsFor(work))
          .filter((group) => group.tableId === (tableId ?? group.tableId))
          .filter((group) => group.partnerId === (operatorId ?? group.partnerId)),
      );
      let rows = waiting(work)
        .selectAll()
        .orderBy('since', (by) => by.asc().nullsFirst());
      if (tableId !== undefined) rows = rows.where('tableId', '=', tableId);
      if (operatorId !== undefined) rows = rows.where('partnerId', '=', operatorId);
      const page = rows.orderBy('id', (by) => by.asc().nullsFirst());
      const items = await present(work, await page.limit(limit).offset(offset).execute());
      return { items, pagination: { limit, offset, totalCount } };
    },
  }),
  query(`GET /${CHAT_QUEUE}/counts`, 'Give how many wait at each table, and since when', {
    description:
      "It answers each table's `waiting` and `since`. From 2,000 waiting, the counts can be " +
      'five seconds old.',
    async answer(work) {
      const sums = new Map<number, { waiting: number; since: number }>();
      for (const { tableId, count, since } of await groupsFor(work)) {
        const sum = sums.get(tableId) ?? { waiting: 0, since };
        sums.set(tableId, { waiting: sum.waiting + count, since: Math.min(sum.since, since) });
      }
      const tables: WaitingChat = {};
      for (const [tableId, sum] of sums) tables[tableId] = { ...sum, since: isoOf(sum.since) };
      return { tables };
    },
  }),
  query(`GET /${CHAT_QUEUE}/:id`, 'Read one who waits, with their newest unanswered `messages`', {
    async answer(work, { id }) {
      const wait = await findWait(work, id);
      const rows = messagesAt(work, wait).where('date', '>=', wait.since);
      const newest = await newestMessages(work, rows, MESSAGES_SHOWN, ['id', 'message', 'date']);
      const [entry] = await present(work, [wait]);
      return { ...entry, messages: newest.reverse().map(asMessage) };
    },
  }),
];
