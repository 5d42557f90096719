import { sql, type Expression, type SqlBool } from 'kysely';
import { isoOf } from '../../../core/time';
import type { Part } from '../../../domain/players/pages';
import type { ChatItem, GrantItem, ItemKind } from '../../../domain/players/story';
import { ERASED, type Player } from '../../../domain/players/wire';
import type { Work } from '../../context';
import { unscoped } from '../../scope';
import { rowsOf } from '../../store/query';
import { historyOf } from '../chat/messages';
import { ownGrants } from '../grants/ledger';
import { asLedgerGrant, stateOf } from '../grants/records';
import { tiesBelow, type Span } from './order';
import { grantKindsIn, namesOf } from './parts';

// A player's messages and grants. Only the player's id may choose the index: any other has everyone's rows.

export const unindexed = ({ context }: Work, name: string) =>
  context.database.unindexed(sql.ref(name));

/** The player that an address names. One outside the actor's scope is as `unknown` as any other. */
export function playerAt(
  { actor }: Work,
  { operatorId, playerId }: Record<keyof Player, string>,
  unknown: () => Error,
): Player {
  const isPossible = /^-?\d{1,15}$/.test(operatorId) && !playerId.includes('\0');
  if (!isPossible || actor.scope.operator?.includes(Number(operatorId)) === false) throw unknown();
  return { operatorId: Number(operatorId), playerId };
}

/** Ids as a search has them, of whom the operator is not known. */
type Whose = Player | { ids: string[] };

function isOf(work: Work, whose: Whose, operator: string) {
  return 'ids' in whose
    ? sql<SqlBool>`"playerId" in (${sql.join(whose.ids)})`
    : sql<SqlBool>`"playerId" = ${whose.playerId} and ${unindexed(work, operator)} = ${whose.operatorId}`;
}

export const messagesOf = (work: Work, whose: Whose) =>
  rowsOf(work, historyOf(work)).where(isOf(work, whose, 'partnerId'));

const grantsOf = (work: Work, whose: Whose, parts: Part[]) =>
  ownGrants(work)
    .where(isOf(work, whose, 'operatorId'))
    .where(unindexed(work, 'kind'), 'in', grantKindsIn(parts));

/** `stored` gives a time as the column has it. */
function within(
  kind: ItemKind,
  time: Expression<unknown>,
  id: Expression<unknown>,
  span: Span,
  stored: (at: string) => unknown,
) {
  const { start, end, before } = span;
  const conditions = [
    start && sql`${time} >= ${stored(start)}`,
    end && sql`${time} <= ${stored(end)}`,
    before && sql`(${time}, ${id}) < (${stored(before.at)}, ${tiesBelow(kind, before)})`,
  ];
  return sql<SqlBool>`${sql.join([sql`1 = 1`, ...conditions.filter(Boolean)], sql` and `)}`;
}

export async function chatItems(work: Work, player: Player, span: Span, count: number) {
  const [date, id] = [unindexed(work, 'date'), unindexed(work, 'id')];
  const ids = messagesOf(work, player)
    .select('id')
    .where(within('chat', date, id, span, Date.parse))
    .orderBy(sql`${date} desc, ${id} desc`)
    .limit(count);
  const rows = await rowsOf(unscoped(work), historyOf(work))
    .select(['id', 'date as at', 'tableId', 'dealerName', 'playerName', 'message'])
    .where(work.context.database.among(sql.ref('id'), ids))
    .$castTo<Omit<ChatItem, 'kind' | 'at' | 'tableName'> & { at: number }>()
    .execute();
  const nameOf = await namesOf(
    work,
    'tables',
    rows.map(({ tableId }) => tableId),
  );
  return rows.map((row): ChatItem => ({
    kind: 'chat',
    ...row,
    at: isoOf(row.at),
    tableName: nameOf(row.tableId),
  }));
}

export async function grantItems(
  work: Work,
  player: Player,
  parts: Part[],
  span: Span,
  count: number,
) {
  const [createdAt, id] = [unindexed(work, 'createdAt'), unindexed(work, 'id')];
  // The others' states are alike.
  const [wazdan, others] = (['wazdan', 'altente'] as const).map((kind) =>
    stateOf(work.context.database, kind),
  );
  const state = sql<string>`case kind when 'wazdan' then ${wazdan} else ${others} end`;
  const rows = await grantsOf(work, player, parts)
    .selectAll()
    .select(state.as('state'))
    .where(within('grant', createdAt, id, span, String))
    .orderBy(sql`${createdAt} desc, ${id} desc`)
    .limit(count)
    .execute();
  const nameOf = await namesOf(
    work,
    'operators',
    rows.map(({ operatorId }) => operatorId),
  );
  return rows.map((row): GrantItem => {
    const grant = asLedgerGrant({ ...row, operatorName: nameOf(row.operatorId) });
    return { kind: 'grant', id: row.id, at: row.createdAt, grant };
  });
}

/** Under which name, if any, a player was seen from when to when. */
export interface Seen extends Player {
  kind: ItemKind;
  name: string | null;
  first: number;
  last: number;
}

/** A message without a name has the id in its place. */
function nameIn(playerId: string, ...words: (string | null)[]) {
  const name = words.filter((word) => word && word !== ERASED).join(' ');
  return name && name !== playerId ? name : null;
}

/** `rows` are messages. */
export async function seenIn(rows: ReturnType<typeof messagesOf>, most?: number) {
  const groups = rows
    .select((eb) => [
      'partnerId as operatorId',
      'playerId',
      'playerName as name',
      eb.fn.min('date').as('first'),
      eb.fn.max('date').as('last'),
    ])
    .groupBy(['playerName', 'playerId', 'partnerId']);
  const wanted = most ? groups.orderBy('last', 'desc').limit(most) : groups;
  const found = await wanted.$castTo<Seen>().execute();
  return found.map((seen): Seen => ({
    ...seen,
    kind: 'chat',
    name: nameIn(seen.playerId, seen.name),
  }));
}

async function seenInGrants(work: Work, whose: Whose, parts: Part[]): Promise<Seen[]> {
  if (grantKindsIn(parts).length === 0) return [];
  const term = (name: string) =>
    sql<string | null>`${work.context.database.member(sql.ref('terms'), name)}`;
  const rows = await grantsOf(work, whose, parts)
    .select((eb) => [
      term('firstname').as('given'),
      term('lastname').as('family'),
      'operatorId',
      'playerId',
      eb.fn.min('createdAt').as('first'),
      eb.fn.max('createdAt').as('last'),
    ])
    .groupBy(sql`1, 2, 3, 4`)
    .$narrowType<{ playerId: string }>()
    .execute();
  return rows.map(({ given, family, first, last, ...player }) => ({
    ...player,
    kind: 'grant',
    name: nameIn(player.playerId, given, family),
    first: Date.parse(first),
    last: Date.parse(last),
  }));
}

/** In the chat and in grants, the latest first. */
export async function seenOf(work: Work, whose: Whose, parts: Part[]) {
  const seen = await Promise.all([
    parts.includes('chat') ? seenIn(messagesOf(work, whose)) : [],
    seenInGrants(work, whose, parts),
  ]);
  return seen.flat().sort((a, b) => b.last - a.last);
}
