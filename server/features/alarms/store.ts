import { sql, type Kysely } from 'kysely';
import { canOpen, isAdmin, may } from '../../../core/access';
import { inEnglish, type Fault } from '../../../core/faults/fault';
import { isoOf } from '../../../core/time';
import type { Alarm, AlarmKind, AlarmState } from '../../../domain/alarms';
import type { Actor, Work } from '../../context';
import type { Db } from '../../db/database';
import {
  FLAG,
  holding,
  INTEGER,
  JSON_TEXT,
  orNull,
  TEXT,
  type RowOf,
  type TableSpec,
} from '../../db/tableSpec';

const COLUMNS = {
  id: INTEGER,
  kind: holding<AlarmKind>('text'),
  /** With the kind, it names the cause. At most one alarm of a cause is not cleared. */
  subject: TEXT,
  state: holding<AlarmState>('text'),
  page: orNull(TEXT),
  tableId: orNull(INTEGER),
  operatorId: orNull(INTEGER),
  isWhole: FLAG,
  fault: JSON_TEXT,
  since: INTEGER,
  raisedAt: INTEGER,
  /** From when the trouble has been gone. */
  calmSince: orNull(INTEGER),
  /** Its cause had an alarm a short while before. */
  isBack: FLAG,
  acknowledgedAt: orNull(INTEGER),
  acknowledgedBy: orNull(TEXT),
  note: orNull(TEXT),
  clearedAt: orNull(INTEGER),
};

export const ALARMS_TABLE: TableSpec = {
  name: 'alarms',
  columns: COLUMNS,
  primaryKey: ['id'],
  indexes: [['state'], ['kind', 'subject'], ['tableId']],
};

export type AlarmRow = RowOf<typeof COLUMNS>;

export const withAlarms = (db: Db) => db as unknown as Kysely<{ alarms: AlarmRow }>;

export const alarmsIn = (db: Db) => withAlarms(db).selectFrom('alarms');

export const ACTIVE = ['open', 'acknowledged'] as const;

/** Whoever may open one of these also sees what is wrong at the tables. */
export const TABLE_PAGES = ['/table-operations', '/tables'];

const pagesOf = (page: string) => (page === TABLE_PAGES[0] ? TABLE_PAGES : [page]);

/** An alarm is for those who may open its page, within their tables and operators. */
export function visibleAlarms({ context, db, actor }: Work) {
  let rows = alarmsIn(db);
  if (isAdmin(actor)) return rows;
  const paths = context.catalog.pages.map(({ path }) => path);
  const open = paths.filter((path) => pagesOf(path).some((page) => canOpen(actor, page)));
  rows = rows.where('page', 'in', ['', ...open]);
  for (const [column, keys] of [
    ['tableId', actor.scope.table],
    ['operatorId', actor.scope.operator],
  ] as const) {
    if (!keys) continue;
    const isTheirs = sql<boolean>`${sql.id(column)} in (${sql.join([-1, ...keys])})`;
    rows = rows.where('isWhole', '=', 0).where((eb) => eb(column, 'is', null).or(isTheirs));
  }
  return rows;
}

/** The pages on which `edit` lets someone acknowledge it. With none, it takes an Admin. */
export const pagesToAcknowledge = ({ page }: AlarmRow) => (page ? pagesOf(page) : []);

export const mayAcknowledge = (actor: Actor, row: AlarmRow) =>
  isAdmin(actor) || pagesToAcknowledge(row).some((page) => may(actor, 'edit', page));

export const faultOf = (row: AlarmRow) => JSON.parse(row.fault) as Fault;

export const presentAlarm = (actor: Actor, row: AlarmRow): Alarm => ({
  id: row.id,
  kind: row.kind,
  state: row.state,
  tableId: row.tableId,
  page: row.page,
  message: inEnglish(faultOf(row)),
  fault: faultOf(row),
  since: isoOf(row.since),
  raisedAt: isoOf(row.raisedAt),
  acknowledgedAt: isoOf(row.acknowledgedAt),
  acknowledgedBy: row.acknowledgedBy,
  note: row.note,
  clearedAt: isoOf(row.clearedAt),
  canAcknowledge: row.acknowledgedAt === null && mayAcknowledge(actor, row),
});
