import { sql } from 'kysely';
import { coreFault } from '../../../core/faults/fault';
import { asText, type Key, type Values } from '../../../core/values';
import { sameAmounts } from '../../../domain/limits/amounts';
import { limitFault } from '../../../domain/limits/faults';
import {
  slotKey,
  type Limit,
  type Settings,
  type Slot,
  type TemplateRow,
} from '../../../domain/limits/limit';
import { MAX_BULK_LIMITS } from '../../../domain/limits/wire';
import type { Change, Work } from '../../context';
import { untyped } from '../../db/database';
import { forEachPaced, inBatches, remembering } from '../../pace';
import { fieldError, Refusal } from '../../refusal';
import { columnOf, findByKeys, rowsOf, type Rows } from '../../store/query';

export const limitsOf = ({ context }: Pick<Work, 'context'>) => context.catalog.get('limits');

/** A stored record of the `limits` resource, typed. */
export const asLimit = (record: Values) => record as unknown as Limit;

export function refuseTooMany(count: number): void {
  if (count <= MAX_BULK_LIMITS) return;
  const most = MAX_BULK_LIMITS.toLocaleString('en');
  throw new Refusal(400, limitFault('limit.tooMany', { limit: most }));
}

/** So many limits are read, planned and written together. */
export const AT_A_TIME = 500;

const MOST_PARSED = 2000;
const parsedFor = new WeakMap<Work, Map<string, Settings>>();

/** Limits with equal settings share one object, so that work on settings is done once for each. */
async function readPart(work: Work, rows: Rows): Promise<Limit[]> {
  const columns = [...limitsOf(work).fields.map(({ name }) => name), 'version'];
  const parsed = parsedFor.get(work) ?? new Map<string, Settings>();
  parsedFor.set(work, parsed);
  if (parsed.size >= MOST_PARSED) parsed.clear();
  const found: Values[] = await rows.select(columns).execute();
  await forEachPaced(found, (row) => {
    const text = asText(row.settings);
    const known = parsed.get(text);
    row.settings = known ?? JSON.parse(text);
    if (!known) parsed.set(text, row.settings as Settings);
  });
  return found.map(asLimit).sort((a, b) => a.id - b.id);
}

/** The ids that a query selects, in order. Too many are refused. */
export async function idsOf(work: Work, query: Rows) {
  const found = query.limit(MAX_BULK_LIMITS + 1);
  const { list, count } = await untyped(work.db)
    .selectFrom(found.as('found'))
    .select([sql`string_agg(cast(id as text), ',')`.as('list'), sql<number>`count(*)`.as('count')])
    .executeTakeFirstOrThrow();
  refuseTooMany(count);
  return Float64Array.from(JSON.parse(`[${asText(list)}]`) as number[]).sort();
}

/** The ids come first, so that too many are refused unread. The limits then come in parts, by id. */
export async function limitsIn(work: Work, rows: Rows) {
  const ids = await idsOf(work, rows.select('id'));
  const all = rowsOf(work, limitsOf(work));
  async function* parts() {
    for (const some of inBatches(ids, AT_A_TIME)) yield readPart(work, all.where('id', 'in', some));
  }
  return { count: ids.length, parts };
}

export type Choice = Partial<
  Record<'id' | 'partnerId' | 'tableId' | 'currency' | 'limitType' | 'templateId', readonly Key[]>
>;

/** The actor's limits that have one of the given values in each given field. */
export function limitRows(work: Work, choice: Choice, source?: Parameters<typeof rowsOf>[2]): Rows {
  const resource = limitsOf(work);
  let rows = rowsOf(work, resource, source);
  for (const [name, keys] of Object.entries<readonly Key[] | undefined>(choice)) {
    if (keys?.length === 0) rows = rows.where((eb) => eb.or([]));
    else if (keys) rows = rows.where(columnOf(resource, name), 'in', [...new Set(keys)]);
  }
  return rows;
}

/** For a choice that is known to be small. */
export async function findLimits(work: Work, choice: Choice): Promise<Limit[]> {
  const rows = limitRows(work, choice);
  const first = await readPart(work, rows.limit(2 * AT_A_TIME));
  if (first.length < 2 * AT_A_TIME) return first;
  const limits: Limit[] = [];
  for await (const part of (await limitsIn(work, rows)).parts()) limits.push(...part);
  return limits;
}

const SLOT = ['partnerId', 'tableId', 'currency', 'limitType'] as const;

/** The stored limits of these slots, by `slotKey`, and perhaps a few of their neighbours. */
export async function findSlots(work: Work, slots: readonly Slot[]): Promise<Map<string, Limit>> {
  const choice = Object.fromEntries(
    SLOT.map((name) => [name, [...new Set(slots.map((slot) => slot[name]))]]),
  );
  const gridSize = Object.values(choice).reduce((size, values) => size * values.length, 1);
  if (gridSize <= 1.5 * AT_A_TIME) return bySlot(await findLimits(work, choice));
  // Scattered slots span a far larger grid than they fill. Their halves span much less.
  const middle = Math.ceil(slots.length / 2);
  const found = await findSlots(work, slots.slice(0, middle));
  for (const [key, limit] of await findSlots(work, slots.slice(middle))) found.set(key, limit);
  return found;
}

async function bySlot(limits: readonly Limit[]) {
  const slots = new Map<string, Limit>();
  await forEachPaced(limits, (limit) => slots.set(slotKey(limit), limit));
  return slots;
}

const sameOnce = remembering<boolean>();

export const haveSameAmounts = (a: Settings, b: Settings) =>
  a === b || sameOnce([a, b], () => sameAmounts(a, b));

export const rowKey = ({ tableId, currency }: Pick<TemplateRow, 'tableId' | 'currency'>) =>
  `${tableId} ${currency}`;

export const rowsOfTemplate = (template: Values | null | undefined) =>
  new Map(((template?.limits ?? []) as TemplateRow[]).map((row) => [rowKey(row), row]));

export async function findTemplates(work: Work, ids: readonly unknown[]) {
  const templates = await findByKeys(work, 'limits-templates', ids);
  return new Map([...templates].map(([id, template]) => [id, rowsOfTemplate(template)]));
}

export async function needTemplate(work: Work, key: unknown, id: Key) {
  const rows = (await findTemplates(work, [key])).get(key);
  if (rows) return rows;
  throw fieldError({ templateId: coreFault('record.missing', { noun: 'template', id }) });
}

/** A change that has already passed the rules. Without `after` it removes. */
export const limitChange = (work: Work, before: Limit | null, after?: Partial<Limit>): Change => ({
  resource: limitsOf(work),
  before: before as Values | null,
  // Spreading is several times slower here, and gives larger objects.
  after: after
    ? Object.assign(blankLimit(), before, after, { version: (before?.version ?? 0) + 1 })
    : null,
  given: NOTHING,
});

const NOTHING = Object.freeze({});

const blankLimit = (): Values => ({
  id: null,
  type: null,
  partnerId: null,
  tableId: null,
  currency: null,
  limitType: null,
  limitName: null,
  templateId: null,
  settings: null,
  version: null,
});
