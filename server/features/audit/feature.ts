import { fieldChanges } from '../../../core/audit/diff';
import { AUDIT_PAGE, DETAILS, type AuditFilters, type AuditItem } from '../../../core/audit/wire';
import { withMeanings } from '../../../core/record';
import { asList, type Values } from '../../../core/values';
import type { Feature, Work } from '../../context';
import type { StoredEntry } from '../../db/systemTables';
import { itemReader } from '../../engine/audit/sharedValues';
import { pageQueries, PAGING } from '../../http/queries';
import { FORMAT, sendTable } from '../../http/sheets';
import { listIn } from '../../identity/rights';
import { inBatches, mapPaced } from '../../pace';
import { inputOf } from '../../store/input';
import { pagedList } from '../../store/pages';
import { resourceNamed } from '../../store/query';
import {
  ENTRY_FILTER,
  filteredItems,
  findEntry,
  itemsOf,
  matchingEntries,
  presentEntries,
  shownItems,
  visibleNames,
  visibleSubjects,
  type EntryFilter,
} from './entries';
import { recordExport } from './export.operations';

const HEADER = [
  'Entry',
  'Time (UTC)',
  'Actor',
  'Address',
  'Action',
  'Reason',
  'Resource',
  'Key',
  'Field',
  'Before',
  'After',
];
const PAGE_SIZE = 500;
const ITEMS_A_PART = 25;

/** An item's records with their pages by name, and its changes. */
function inWords(work: Work, item: AuditItem) {
  const fields = resourceNamed(work, item.resource)?.fields ?? [];
  const pageName = (path: unknown) =>
    work.context.catalog.pages.find((page) => page.path === path)?.label ?? path;
  function named(record: Values): Values {
    const lists = fields.flatMap(({ name, listsPages }): [string, string][] => {
      const paths = listsPages ? asList(record[name]) : [];
      return paths.length > 0 ? [[name, paths.map(pageName).join(', ')]] : [];
    });
    return { ...record, ...Object.fromEntries(lists) };
  }
  const [before, after] = [item.before && named(item.before), item.after && named(item.after)];
  const changes = before && after ? fieldChanges(fields, before, after) : [];
  const whole = (record: Values | null) =>
    record ? { ...record, ...withMeanings(fields, record) } : undefined;
  return changes.length > 0 ? changes : [{ path: '', before: whole(before), after: whole(after) }];
}

/** A change takes a line for each field. A record that was made or removed takes one, as JSON. */
function linesOf(work: Work, entry: StoredEntry, item?: AuditItem): unknown[][] {
  const { id, at, token, address, action, reason } = entry;
  const approvers = listIn(entry.approvers).map((name) => `approved by ${name}`);
  const notes = [...(token ? [`API token ${token}`] : []), ...approvers];
  const actor = notes[0] ? `${entry.actor} (${notes.join(', ')})` : entry.actor;
  const { resource, key } = item && item.resource !== DETAILS ? item : entry;
  const shown = item ? inWords(work, item) : [{ path: '', before: undefined, after: undefined }];
  const lead = [id, at, actor, address, action, reason, resource, key];
  const cell = (value: unknown) => (value === null ? 'null' : value);
  return shown.map(({ path, before, after }) => [...lead, path, cell(before), cell(after)]);
}

async function* entryLines(work: Work, entry: StoredEntry, filter: EntryFilter, visible: string[]) {
  if (entry.itemCount === 0) yield linesOf(work, entry);
  const read = itemReader(work);
  const items = filteredItems(work, entry, filter, visible)
    .selectAll()
    .orderBy('position')
    .limit(PAGE_SIZE);
  for (let after = -1; after < entry.itemCount - 1;) {
    const page = await items.where('position', '>', after).execute();
    for (const some of inBatches(await shownItems(work, page, read), ITEMS_A_PART))
      yield (await mapPaced(some, (item) => linesOf(work, entry, item))).flat();
    after = page.at(-1)?.position ?? Infinity;
  }
}

/** Newest first, with one page in memory at a time. */
async function* auditLines(
  work: Work,
  { entries }: Awaited<ReturnType<typeof matchingEntries>>,
  filter: EntryFilter,
) {
  const visible = visibleNames(work);
  const newest = entries.selectAll().orderBy('id', 'desc').limit(PAGE_SIZE);
  for (let before = Number.MAX_SAFE_INTEGER; before > 0;) {
    const page = await newest.where('id', '<', before).execute();
    for (const entry of page) yield* entryLines(work, entry, filter, visible);
    before = page.at(-1)?.id ?? 0;
  }
}

const query = pageQueries('Audit', [AUDIT_PAGE]);

const routes = [
  query('GET /audit', 'List entries, newest first', {
    description:
      'With `resource` and `key`, a bulk entry shows that record. A secret reads ' +
      '`(hidden)`, or `(changed)` where it differs. `via` says how a change came, `token` ' +
      'names an API token, and `changeRequest` the request that it carried out.',
    input: inputOf({ ...ENTRY_FILTER, ...PAGING }),
    async answer(work, { limit, offset, ...filter }) {
      const { entries } = await matchingEntries(work, filter);
      const sorted = entries.selectAll().orderBy('id', 'desc');
      return pagedList(sorted, { limit, offset }, (page) => presentEntries(work, page, filter));
    },
  }),
  query('GET /audit/filters', 'Name the resources and actions to filter by', {
    async answer(work): Promise<AuditFilters> {
      const actions = await work.db
        .selectFrom('sys_audit_entries')
        .select('action')
        .distinct()
        .where('resource', 'in', visibleNames(work))
        .orderBy('action')
        .execute();
      return {
        resources: [...visibleSubjects(work)].map(([value, { label }]) => ({ value, label })),
        actions: actions.map(({ action }) => action),
      };
    },
  }),
  pageQueries('Audit', [AUDIT_PAGE], ['export'])(
    'GET /audit/export',
    'Download all matching entries',
    {
      description: 'The file has a line for each changed field.',
      input: inputOf({ ...ENTRY_FILTER, ...FORMAT }),
      async answer(work, { format, ...filter }, reply) {
        const matching = await matchingEntries(work, filter);
        await recordExport(work.context, reply.request, 'audit', filter);
        const pages = auditLines(work, matching, filter);
        return sendTable(reply, { name: 'audit', header: HEADER, pages }, format);
      },
    },
  ),
  query('GET /audit/:id', 'Read one entry', {
    answer: async (work, { id }) => (await presentEntries(work, [await findEntry(work, id)]))[0],
  }),
  query('GET /audit/:id/items', "List an entry's records", {
    input: inputOf(PAGING),
    async answer(work, { id, ...paging }) {
      const rows = itemsOf(work, await findEntry(work, id));
      return pagedList(rows.selectAll().orderBy('position'), paging, (page) =>
        shownItems(work, page),
      );
    },
  }),
];

export default { routes } satisfies Feature;
