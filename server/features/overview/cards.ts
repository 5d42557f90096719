import { canOpen } from '../../../core/access';
import { STALE_MS, UpdateType } from '../../../domain/currencies/currency';
import { KINDS } from '../../../domain/grants/columns';
import {
  REFUSED_HOURS,
  type Overview,
  type TableName,
  type Undelivered,
} from '../../../domain/overview';
import { asText } from '../../../core/values';
import type { Work } from '../../context';
import { columnOf, rowsOf } from '../../store/query';
import { presentEntries } from '../audit/entries';
import { visibleNames } from '../audit/viewer';
import { ledger } from '../grants/ledger';
import { isLeftOut } from '../grants/routeOptions';

// Every open Overview asks for these again and again, so none of them reads a large table through.

const CHANGES_SHOWN = 8;
const ENTRIES_SEARCHED = 2000;
const NO_CHANGE = ['sign-in', 'sign-in-failed', 'sign-out', 'export', 'chat-message'];

const tableNames = (work: Work) =>
  rowsOf(work, work.context.catalog.get('tables'))
    .select(['tableId', 'name'])
    .orderBy('tableId')
    .$castTo<TableName>();

export const allTables = (work: Work) => tableNames(work).execute();

export function unlimitedTables(work: Work) {
  const { catalog } = work.context;
  const [tables, limits] = [catalog.get('tables'), catalog.get('limits')];
  const own = rowsOf(work, limits)
    .select(columnOf(limits, 'tableId').as('tableId'))
    .where(columnOf(limits, 'tableId'), '=', columnOf(tables, 'tableId'));
  return tableNames(work)
    .where((eb) => eb.not(eb.exists(own)))
    .execute();
}

export async function staleRates(work: Work): Promise<Overview['rates']> {
  const rows = await rowsOf(work, work.context.catalog.get('currencies'))
    .select(['code', 'fullName', 'updated'])
    .where('updateType', '=', UpdateType.Auto)
    .orderBy('updated')
    .orderBy('code')
    .execute();
  const stale = rows
    .map((row) => ({
      code: asText(row.code),
      fullName: asText(row.fullName),
      updated: asText(row.updated),
    }))
    .filter(({ updated }) => Date.now() - Date.parse(updated) > STALE_MS);
  return { auto: rows.length, stale };
}

export async function undelivered({ db, actor }: Work): Promise<Undelivered[]> {
  const byKind = ledger(db)
    .selectFrom('grants')
    .select((eb) => ['kind', eb.fn.countAll<number>().as('count')])
    .groupBy('kind')
    .orderBy('kind');
  const since = new Date(Date.now() - REFUSED_HOURS * 3_600_000).toISOString();
  const queries = [
    ['unknown', byKind.where('status', '=', 'unknown')],
    [
      'refused',
      byKind
        .where('status', '=', 'refused')
        .where('createdAt', '>=', since)
        .where('canceledAt', 'is', null),
    ],
    ['pending', byKind.where('status', '=', 'pending')],
  ] as const;
  const found: Undelivered[] = [];
  for (const [delivery, query] of queries) {
    for (const group of await query.execute()) found.push({ ...group, delivery });
  }
  return found.filter(({ kind }) => !isLeftOut(kind) && canOpen(actor, KINDS[kind].page));
}

export async function latestChanges(work: Work) {
  const newest = work.db
    .selectFrom('sys_audit_entries')
    .selectAll()
    .orderBy('id', 'desc')
    .limit(ENTRIES_SEARCHED);
  const entries = await work.db
    .selectFrom(newest.as('entry'))
    .selectAll()
    .where('resource', 'in', visibleNames(work))
    .where('action', 'not in', NO_CHANGE)
    .orderBy('id', 'desc')
    .limit(CHANGES_SHOWN)
    .execute();
  return presentEntries(work, entries);
}
