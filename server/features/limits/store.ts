import { sql } from 'kysely';
import { coreFault } from '../../../core/faults/fault';
import { asText, type Key, type Values } from '../../../core/values';
import { limitFault } from '../../../domain/limits/faults';
import { slotKey, type Limit, type Settings, type TemplateRow } from '../../../domain/limits/limit';
import { MAX_BULK_LIMITS } from '../../../domain/limits/wire';
import type { Change, Work } from '../../context';
import { batchesOf, untyped } from '../../db/database';
import { forEachPaced, giveWay, inBatches, lazily } from '../../pace';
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

/** Limits with equal settings share one object, so that work on settings is done once for each. */
async function readParts(work: Work, parts: Iterable<Rows>): Promise<Limit[]> {
  const columns = [...limitsOf(work).fields.map(({ name }) => name), 'version'];
  const parsed = new Map<string, Settings>();
  const limits: Limit[] = [];
  for (const rows of parts) {
    await giveWay();
    const found: Values[] = await rows.select(columns).execute();
    for (const row of found) {
      const text = asText(row.settings);
      const settings = parsed.get(text) ?? (JSON.parse(text) as Settings);
      parsed.set(text, settings);
      row.settings = settings;
      limits.push(asLimit(row));
    }
    refuseTooMany(limits.length);
  }
  await giveWay();
  return limits.sort((a, b) => a.id - b.id);
}

/** The ids come first, so that too many are refused unread, and the rest are read in parts. */
export async function readLimits(work: Work, rows: Rows): Promise<Limit[]> {
  const found = rows.select('id').limit(MAX_BULK_LIMITS + 1);
  const { list } = await untyped(work.db)
    .selectFrom(found.as('found'))
    .select(sql`string_agg(cast(id as text), ',')`.as('list'))
    .executeTakeFirstOrThrow();
  const ids = list === null ? [] : asText(list).split(',');
  refuseTooMany(ids.length);
  const all = rowsOf(work, limitsOf(work));
  const parts = lazily(batchesOf(ids), (batch) => all.where('id', 'in', batch.map(Number)));
  return readParts(work, parts);
}

type Choice = Partial<
  Record<'partnerId' | 'tableId' | 'currency' | 'limitType' | 'templateId', readonly Key[]>
>;

/** The actor's limits that have one of the given values in each given field. */
export function limitRows(work: Work, choice: Choice): Rows {
  const resource = limitsOf(work);
  let rows = rowsOf(work, resource);
  for (const [name, keys] of Object.entries<readonly Key[] | undefined>(choice)) {
    if (keys?.length === 0) rows = rows.where((eb) => eb.or([]));
    else if (keys) rows = rows.where(columnOf(resource, name), 'in', [...new Set(keys)]);
  }
  return rows;
}

const PART_SIZE = 1000;
const MAX_PARTS = 1000;

export function findLimits(work: Work, choice: Choice): Promise<Limit[]> {
  const [operators, tables, currencies] = [choice.partnerId, choice.tableId, choice.currency].map(
    (keys) => keys && [...new Set(keys)],
  );
  const size = currencies ? Math.ceil(PART_SIZE / currencies.length) : 0;
  // A whole grid is read along the unique index, about a thousand limits at a time.
  if (!operators || !tables || !size || operators.length * tables.length > size * MAX_PARTS)
    return readLimits(work, limitRows(work, choice));
  const limitType = choice.limitType && [...new Set(choice.limitType)];
  const parts = [...inBatches(operators, Math.ceil(size / tables.length))].flatMap((partnerId) =>
    [...inBatches(tables, size)].map((tableId) => ({ partnerId, tableId, currency: currencies })),
  );
  const rows = lazily(parts, (part) => limitRows(work, { ...choice, ...part, limitType }));
  return readParts(work, rows);
}

export async function bySlot(limits: readonly Limit[], slots = new Map<string, Limit>()) {
  await forEachPaced(limits, (limit) => slots.set(slotKey(limit), limit));
  return slots;
}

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
