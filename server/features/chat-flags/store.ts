import type { Kysely } from 'kysely';
import { isoOf } from '../../../core/time';
import {
  CHAT_FLAGS,
  FLAG_KINDS,
  type ChatFlag,
  type FlagKind,
  type FlagOutcome,
  type FlagState,
} from '../../../domain/chat-flags/wire';
import type { Work } from '../../context';
import type { Db } from '../../db/database';
import { holding, INTEGER, orNull, TEXT, type RowOf, type TableSpec } from '../../db/tableSpec';
import { announce } from '../../engine/announce';
import { findByKeys } from '../../store/query';
import { historyOf } from '../chat/messages';

export const PAGE = '/admin-chat';

/** The player's words and name stay with the message, and go when it does. */
const COLUMNS = {
  /** The message's, so that no message is flagged twice. */
  id: INTEGER,
  kind: holding<FlagKind>('text'),
  phrase: TEXT,
  tableId: INTEGER,
  operatorId: INTEGER,
  playerId: TEXT,
  at: INTEGER,
  raisedAt: INTEGER,
  state: holding<FlagState>('text'),
  outcome: orNull(holding<FlagOutcome>('text')),
  note: orNull(TEXT),
  closedBy: orNull(TEXT),
  closedAt: orNull(INTEGER),
};

export const FLAGS_TABLE: TableSpec = {
  name: 'chat_flags',
  columns: COLUMNS,
  primaryKey: ['id'],
  indexes: [['state', 'kind', 'tableId', 'operatorId'], ['playerId'], ['at']],
};

export type FlagRow = RowOf<typeof COLUMNS>;

export const withFlags = (db: Db) => db as unknown as Kysely<{ chat_flags: FlagRow }>;

/** The flags within the actor's tables and operators. */
export function flagsOf({ db, actor: { scope } }: Work) {
  let rows = withFlags(db).selectFrom('chat_flags');
  if (scope.table) rows = rows.where('tableId', 'in', [-1, ...scope.table.map(Number)]);
  if (scope.operator) rows = rows.where('operatorId', 'in', [-1, ...scope.operator.map(Number)]);
  return rows;
}

/** How many of the actor's flags wait, by kind. The caller checks that they may open Admin Chat. */
export async function openFlags(work: Work) {
  const counts = await flagsOf(work)
    .select((eb) => ['kind', eb.fn.countAll<number>().as('count')])
    .where('state', '=', 'open')
    .groupBy('kind')
    .execute();
  const countOf = (kind: FlagKind) => counts.find((each) => each.kind === kind)?.count ?? 0;
  const entries = FLAG_KINDS.map((kind) => [kind, countOf(kind)]);
  return Object.fromEntries(entries) as Record<FlagKind, number>;
}

export const announceFlags = (work: Work, rows: Pick<FlagRow, 'id' | 'tableId' | 'operatorId'>[]) =>
  announce(
    work,
    CHAT_FLAGS,
    rows.map((row) => ({ key: `${row.id}`, table: [row.tableId], operator: [row.operatorId] })),
  );

export function tablesOfFlags(work: Work, rows: Pick<FlagRow, 'tableId'>[]) {
  const ids = rows.map(({ tableId }) => tableId);
  return findByKeys(work, 'tables', ids, ['tableId', 'name']);
}

const textOrNull = (value: unknown) => (typeof value === 'string' ? value : null);

export async function presentFlags(work: Work, rows: FlagRow[]): Promise<ChatFlag[]> {
  const [ids, shown] = [rows.map(({ id }) => id), ['id', 'message', 'playerName', 'partnerName']];
  const messages = await findByKeys(work, historyOf(work), ids, shown);
  const tables = await tablesOfFlags(work, rows);
  return rows.map((row) => ({
    ...row,
    raisedAt: isoOf(row.raisedAt),
    message: textOrNull(messages.get(row.id)?.message),
    playerName: textOrNull(messages.get(row.id)?.playerName),
    operatorName: textOrNull(messages.get(row.id)?.partnerName),
    tableName: textOrNull(tables.get(row.tableId)?.name),
    at: isoOf(row.at),
    closedAt: isoOf(row.closedAt),
  }));
}
