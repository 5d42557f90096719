import { sql, type Kysely } from 'kysely';
import { sortForm } from '../../../core/dictionary';
import { asText, fold } from '../../../core/values';
import {
  followedBy,
  lastKnown,
  stretchesAfter,
  timeOf,
  trailAfter,
  UNWATCHED,
  wasAway,
  type Sighting,
  type Stretch,
  type Trail,
} from '../../../domain/live/sessions';
import type { Context, ResourceHooks, Work } from '../../context';
import { batchesOf, BRIEF, insertRows, untyped, type Db } from '../../db/database';
import { countInto } from '../../db/keptCounts';
import type { TableSpec } from '../../db/tableSpec';
import { announce } from '../../engine/announce';
import { takeIds } from '../../store/activity';
import { rowMaker } from '../../store/storage';

export const SESSIONS = 'dealer-sessions';
const TABLE = 'dealer_sessions';

export const SESSIONS_TABLE: TableSpec = {
  name: TABLE,
  apart: true,
  columns: {},
  primaryKey: ['id'],
  indexes: [['endedAt'], ['tableId', 'startedAt', 'id'], ['dealerName_folded', 'startedAt', 'id']],
  counted: [
    ['tableId', 'kind'],
    ['dealerName_folded', 'kind'],
  ],
};

export const sessionHooks: ResourceHooks = {
  filters: {
    // A period also has those that began before it.
    startDate: (time) => sql`("endedAt" is null or "endedAt" >= ${Date.parse(asText(time))})`,
  },
};

type Placed = Stretch & { tableId: number };
type Row = Placed & { id: number };

const withSessions = (db: Db) => db as unknown as Kysely<{ [TABLE]: Row }>;

const openRows = (db: Db) =>
  withSessions(db)
    .selectFrom(TABLE)
    .select(['id', 'tableId', 'kind', 'cause', 'dealerName', 'startedAt', 'endedAt'])
    .where('endedAt', 'is', null)
    .orderBy('id')
    .$castTo<Row>()
    .execute();

/** The tables' names, and each dealer whom alone a reported name can mean. */
async function recordsBehind({ database }: Context, stretches: Placed[]) {
  // Brief, because chat waits for this transaction.
  const db = untyped(database.reader);
  const ids = stretches.map(({ tableId }) => tableId);
  const names = ['', ...stretches.flatMap(({ dealerName }) => dealerName ?? []).map(sortForm)];
  const tables = db.selectFrom('tables').select(['tableId', 'name']).where('tableId', 'in', ids);
  const dealers = await db
    .selectFrom('dealers')
    .select(['id', 'name', 'shortName'])
    .where((eb) => eb('name_folded', 'in', names).or('shortName_folded', 'in', names))
    .modifyEnd(BRIEF)
    .execute();
  const named = await tables.modifyEnd(BRIEF).execute();
  return ({ tableId, dealerName }: Placed) => {
    const isMeant = (name: unknown) => dealerName && fold(asText(name)) === fold(dealerName);
    const [only, other] = dealers.filter((each) => isMeant(each.name) || isMeant(each.shortName));
    const tableName = named.find((table) => table.tableId === tableId)?.name ?? '';
    return { tableName, dealerId: other ? null : only?.id };
  };
}

/** Takes each table's stretches. One with an id is stored already, and may have ended. */
async function store(work: Work, stretches: (Placed & { id?: number })[]) {
  const { context, db } = work;
  const ended = stretches.flatMap(({ id, endedAt, tableId }) =>
    id && endedAt !== null ? { id, endedAt, tableId } : [],
  );
  const notes = ended.map(({ id, tableId }) => ({ key: `${id}`, table: [tableId] }));
  for (const endedAt of new Set(ended.map((each) => each.endedAt)))
    for (const some of batchesOf(ended.filter((each) => each.endedAt === endedAt))) {
      const ids = some.map(({ id }) => id);
      await withSessions(db).updateTable(TABLE).set({ endedAt }).where('id', 'in', ids).execute();
    }
  const toRow = rowMaker(context.catalog.get(SESSIONS));
  for (const some of batchesOf(stretches.filter(({ id }) => !id))) {
    const behind = await recordsBehind(context, some);
    let id = (await takeIds(db, TABLE, some.length)) - some.length;
    const rows = some.map((each) => toRow({ ...each, ...behind(each), id: ++id, version: 1 }));
    await insertRows(db, TABLE, rows);
    await countInto(db, context.tables.get(TABLE), rows, 1);
    notes.push(...rows.map((row) => ({ key: asText(row.id), table: [Number(row.tableId)] })));
  }
  announce(work, SESSIONS, notes);
}

const at = (tableId: number, stretches: Stretch[]) =>
  stretches.map((each) => ({ ...each, tableId }));

/** Runs in the transaction that stores the look, and gives what the next one needs of it. */
export async function recordSessions(
  work: Work,
  before: Trail | undefined,
  sighting: Sighting,
  tableIds: number[],
): Promise<Trail> {
  const look = { ...sighting, at: timeOf(sighting.at, before) };
  const open = new Map((await openRows(work.db)).map((row) => [row.tableId, row]));
  const isBack = wasAway(before, look.at, work.context.settings.watchSeconds * 1000);
  const present = tableIds.flatMap((id) =>
    at(id, stretchesAfter(id, open.get(id), look, { before, isBack })),
  );
  for (const id of tableIds) open.delete(id);
  const removed = [...open.values()].map((row) => ({ ...row, endedAt: lastKnown(row, before) }));
  await store(work, [...present, ...removed]);
  return trailAfter(before, look, Math.max(Date.now(), look.at));
}

/** For when no further look will come. */
export async function recordUnwatched(work: Work, before: Trail | undefined) {
  const after = (row: Row) => at(row.tableId, followedBy(row, [lastKnown(row, before), UNWATCHED]));
  await store(work, (await openRows(work.db)).flatMap(after));
}
