import { sql } from 'kysely';
import { may } from '../../../core/access';
import { AUDIT_PAGE, DETAILS } from '../../../core/audit/wire';
import { isoOf } from '../../../core/time';
import { asText, type Values } from '../../../core/values';
import { Audience } from '../../../domain/live/wire';
import { APART_MS, withGaps } from '../../../domain/rounds/occurrences';
import {
  AROUND_MINUTES,
  COMMANDS,
  type DealerStretch,
  type Part,
  type RoundLimit,
  type RoundPlayer,
  type Said,
  type Surroundings,
  type TableCommand,
} from '../../../domain/rounds/wire';
import type { Work } from '../../context';
import { BRIEF } from '../../db/database';
import { cutoffOf } from '../../store/activity';
import { rowsOf } from '../../store/query';
import { visibleSubjects } from '../audit/entries';
import { historyOf } from '../chat/messages';
import { SESSIONS } from '../dealers/sessions';
import { limitsAtTable } from '../limits/pastAtTable';

/** A page takes the right to view each part, and a file the right to export it. */
export type Purpose = 'view' | 'export';

interface Scene<Table = number> {
  roundId: string;
  tableId: Table;
  startedAt: string;
  endedAt: string;
  players: RoundPlayer[];
}

const MOST = { view: 500, export: 5000 };
const AROUND_MS = AROUND_MINUTES * 60_000;

const iso = (ms: unknown) => isoOf(Number(ms));

export const around = (
  { startedAt, endedAt }: Pick<Scene, 'startedAt' | 'endedAt'>,
  ms = AROUND_MS,
) => [Date.parse(startedAt) - ms, Date.parse(endedAt) + ms] as const;

export const isPastRetention = ({ context }: Work, part: 'chat' | 'logs', time: string) =>
  Date.parse(time) < (cutoffOf(context, part) ?? -Infinity);

const atMost = <Item>(most: number, items: Item[]): Part<Item> =>
  items.length > most ? { items: items.slice(0, most), more: true } : { items };

async function dealerOf(work: Work, scene: Scene, most: number): Promise<Part<DealerStretch>> {
  const [start, end] = around(scene, 0);
  const seated = sql`coalesce((select max("startedAt") from dealer_sessions
    where "tableId" = ${scene.tableId} and "startedAt" <= ${start}), ${start})`;
  const rows: Values[] = await rowsOf(work, work.context.catalog.get(SESSIONS))
    .select(['kind', 'cause', 'dealerName', 'startedAt', 'endedAt'])
    .where(sql<boolean>`"tableId" = ${scene.tableId} and "startedAt" between ${seated} and ${end}`)
    .orderBy(sql`"startedAt" nulls first, id`)
    .limit(most + 1)
    .modifyEnd(BRIEF)
    .execute();
  const stretches = rows
    .filter(({ endedAt }) => endedAt === null || Number(endedAt) > start)
    .map((row) => ({
      ...row,
      startedAt: iso(row.startedAt),
      endedAt: row.endedAt && iso(row.endedAt),
    }));
  if (stretches.length === 0) return { items: [], missing: 'not-recorded' };
  return atMost(most, withGaps(stretches as DealerStretch[], scene.startedAt, scene.endedAt));
}

async function commandsOf({ db }: Work, scene: Scene, most: number): Promise<Part<TableCommand>> {
  const [[from, to], [earliest, latest]] = [around(scene), around(scene, APART_MS)];
  // The first entry of all tells since when anything was recorded.
  const { rows } = await sql<Values>`
    select id, at, action, actor, reason, (select item."after" from sys_audit_items as item
      where "entryId" = entry.id and position = 0 and item.resource = ${DETAILS}) as details
    from sys_audit_entries as entry
    where resource = 'tables' and key = ${String(scene.tableId)} and action in (${sql.join(COMMANDS)})
      and at || '' between ${iso(earliest)} and ${iso(latest)}
    union all select 0, at, '', '', null, null from sys_audit_entries where id = 1
    order by 1`.execute(db);
  const items = rows.flatMap(({ details, ...entry }) => {
    // A command that changed the table's flag has no details, and was confirmed.
    const { confirmed = true, roundId = null } = JSON.parse(asText(details) || '{}') as Values;
    const time = Date.parse(asText(entry.at));
    const belongs = roundId === scene.roundId || (time >= from && time <= to);
    return entry.action && belongs ? ({ ...entry, confirmed, roundId } as TableCommand) : [];
  });
  const wasRecording = rows.some(({ action, at }) => !action && asText(at) <= scene.startedAt);
  return { ...atMost(most, items), ...(!wasRecording && { missing: 'not-recorded' }) };
}

const SAID = [
  'id',
  'date',
  'type',
  'partnerId',
  'playerId',
  'playerName',
  'dealerName',
  'message',
  'audience',
];

const saidIn = (row: Values) =>
  ({
    id: row.id,
    date: iso(row.date),
    type: row.type,
    operatorId: row.partnerId,
    playerId: row.playerId,
    playerName: row.playerName,
    dealerName: row.dealerName,
    message: row.message,
    toDealer: row.audience === Audience.Dealer,
  }) as Said;

async function chatOf(work: Work, scene: Scene, most: number): Promise<Part<Said>> {
  const [from, to] = around(scene);
  const rows = rowsOf(work, historyOf(work))
    .select(SAID)
    .where(sql<boolean>`"tableId" = ${scene.tableId} and "date" between ${from} and ${to}`)
    .orderBy(sql`"date" nulls first, id`)
    .limit(most + 1);
  const found = await rows.execute();
  const isThinned = isPastRetention(work, 'chat', iso(from));
  return { ...atMost(most, found.map(saidIn)), ...(isThinned && { missing: 'retention' }) };
}

async function limitsOf(work: Work, scene: Scene, most: number): Promise<Part<RoundLimit>> {
  const places = scene.players.flatMap(({ operatorId: partnerId, entries }) => {
    const shown = entries.flatMap(({ currency }) => currency ?? []);
    return shown.length > 0 ? shown.map((currency) => ({ partnerId, currency })) : { partnerId };
  });
  const found = await limitsAtTable(work, scene.tableId, places, scene.startedAt);
  const items = found.map(({ limit: { id, partnerId, currency, limitType, settings }, until }) => ({
    id,
    operatorId: partnerId,
    currency,
    limitType,
    settings,
    changedAt: until && until <= scene.endedAt ? until : undefined,
  }));
  return items.length > 0 ? atMost(most, items) : { items, missing: 'not-recorded' };
}

/** What else went on at a round's table. Each part takes its own page's right. */
export async function surroundingsOf(
  work: Work,
  { tableId, ...rest }: Scene<number | null>,
  purpose: Purpose,
): Promise<Surroundings> {
  const has = (page: string) => may(work.actor, purpose, page);
  function part<Item>(
    isAllowed: boolean,
    read: (work: Work, scene: Scene, most: number) => Promise<Part<Item>>,
  ): Promise<Part<Item>> {
    if (isAllowed && tableId !== null) return read(work, { tableId, ...rest }, MOST[purpose]);
    return Promise.resolve({ items: [], missing: isAllowed ? 'no-table' : 'no-right' });
  }
  // Those that SQLite reads in other threads come first, so that they run beside the rest.
  const [chat, commands, limits, dealer] = await Promise.all([
    part(has('/chat-history'), chatOf),
    part(has(AUDIT_PAGE) && visibleSubjects(work).has('tables'), commandsOf),
    // The checker shows past limits too, but exports nothing.
    part(has('/limits') || (purpose === 'view' && has('/table-limits')), limitsOf),
    part(has('/dealers'), dealerOf),
  ]);
  return { dealer, commands, chat, limits };
}
