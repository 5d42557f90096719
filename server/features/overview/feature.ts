import { canOpen, isAdmin, rightsOf } from '../../../core/access';
import { KINDS } from '../../../domain/grants/columns';
import { NOTES } from '../../../domain/handover';
import {
  pageBehind,
  REFUSED_HOURS,
  type CardName,
  type Overview,
  type TableName,
  type Undelivered,
} from '../../../domain/overview';
import type { Feature, Work } from '../../context';
import { pageQueries } from '../../http/queries';
import { columnOf, rowsOf } from '../../store/query';
import { thresholdsIn } from '../alarms/thresholds';
import { presentEntries, visibleNames } from '../audit/entries';
import { staleRates } from '../currencies/stale';
import { ownGrants } from '../grants/ledger';
import { isLeftOut } from '../grants/routeOptions';
import { firstSteps } from './firstSteps';
import { handoverRoutes, NOTES_TOPIC } from './handover';
import { NOTES_TABLE } from './notes';
import { STORAGE_GAUGES, storageJob } from './storage';

// Every open Overview asks for these again and again, so none of them reads a large table through.

const CHANGES_SHOWN = 8;
const ENTRIES_SEARCHED = 2000;
const NO_CHANGE = ['sign-in', 'sign-in-failed', 'sign-out', 'export', 'reveal', 'chat-message'];

const tableNames = (work: Work) =>
  rowsOf(work, work.context.catalog.get('tables'))
    .select(['tableId', 'name'])
    .orderBy('tableId')
    .$castTo<TableName>();

export const allTables = (work: Work) => tableNames(work).execute();

function unlimitedTables(work: Work) {
  const { catalog } = work.context;
  const [tables, limits] = [catalog.get('tables'), catalog.get('limits')];
  const own = rowsOf(work, limits)
    .select(columnOf(limits, 'tableId').as('tableId'))
    .where(columnOf(limits, 'tableId'), '=', columnOf(tables, 'tableId'));
  return tableNames(work)
    .where((eb) => eb.not(eb.exists(own)))
    .execute();
}

export async function undelivered(work: Work): Promise<Undelivered[]> {
  const byKind = ownGrants(work)
    .select((eb) => ['kind', eb.fn.countAll<number>().as('count')])
    .groupBy('kind')
    .orderBy('kind');
  const since = new Date(Date.now() - REFUSED_HOURS * 3_600_000).toISOString();
  const recent = byKind.where('createdAt', '>=', since).where('canceledAt', 'is', null);
  const found: Undelivered[] = [];
  for (const delivery of ['unknown', 'refused', 'pending'] as const) {
    const query = (delivery === 'refused' ? recent : byKind).where('status', '=', delivery);
    for (const group of await query.execute()) found.push({ ...group, delivery });
  }
  return found.filter(({ kind }) => !isLeftOut(kind) && canOpen(work.actor, KINDS[kind].page));
}

async function latestChanges(work: Work) {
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

async function overviewOf(work: Work): Promise<Overview> {
  const ifAllowed = async <Data>(card: CardName, read: (work: Work) => Promise<Data>) =>
    pageBehind(work.actor, card) ? read(work) : undefined;
  return {
    rights: rightsOf(work.actor),
    steps: isAdmin(work.actor) ? await firstSteps(work) : [],
    tables: await ifAllowed('tables', allTables),
    unlimited: await ifAllowed('unlimited', unlimitedTables),
    rates: await ifAllowed('rates', async () => staleRates(work, await thresholdsIn(work))),
    grants: await ifAllowed('grants', undelivered),
    changes: await ifAllowed('changes', latestChanges),
  };
}

const query = pageQueries('Overview', ['/overview']);

export default {
  tables: [NOTES_TABLE],
  topics: { [NOTES]: NOTES_TOPIC },
  routes: [
    query('GET /overview', 'Sum up the pages that the caller may open', { answer: overviewOf }),
    ...handoverRoutes,
  ],
  job: storageJob,
  gauges: STORAGE_GAUGES,
} satisfies Feature;
