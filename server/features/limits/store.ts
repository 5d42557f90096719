import { slotKey, type Limit, type Settings, type TemplateRow } from '../../../core/limits/limit';
import { MAX_BULK_LIMITS } from '../../../core/limits/wire';
import { asText, type Key, type Values } from '../../../core/values';
import type { Change, Work } from '../../context';
import { columnOf, findByKeys, rowsOf, type Rows } from '../../crud/query';
import { HttpError } from '../../http/errors';

export const limitsOf = ({ context }: Pick<Work, 'context'>) => context.catalog.get('limits');

/** A stored record of the `limits` resource, typed. */
export const asLimit = (record: Values) => record as unknown as Limit;

export function refuseTooMany(count: number): void {
  if (count <= MAX_BULK_LIMITS) return;
  const most = MAX_BULK_LIMITS.toLocaleString('en');
  throw new HttpError(400, `One call may touch at most ${most} limits. Do this in smaller parts.`);
}

/** Limits with equal settings share one object, so that work on settings is done once for each. */
export async function readLimits(work: Work, rows: Rows): Promise<Limit[]> {
  const resource = limitsOf(work);
  const found: Values[] = await rows
    .select([...resource.fields.map(({ name }) => name), 'version'])
    .limit(MAX_BULK_LIMITS + 1)
    .execute();
  refuseTooMany(found.length);
  const parsed = new Map<string, Settings>();
  for (const row of found) {
    const text = asText(row.settings);
    if (!parsed.has(text)) parsed.set(text, JSON.parse(text) as Settings);
    row.settings = parsed.get(text);
  }
  return found.map(asLimit).sort((a, b) => a.id - b.id);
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

export const findLimits = (work: Work, choice: Choice) => readLimits(work, limitRows(work, choice));

export const bySlot = (limits: readonly Limit[]) =>
  new Map(limits.map((limit) => [slotKey(limit), limit]));

export const rowKey = ({ tableId, currency }: Pick<TemplateRow, 'tableId' | 'currency'>) =>
  `${tableId} ${currency}`;

export const rowsOfTemplate = (template: Values | null | undefined) =>
  new Map(((template?.limits ?? []) as TemplateRow[]).map((row) => [rowKey(row), row]));

export async function findTemplates(work: Work, ids: readonly unknown[]) {
  const templates = await findByKeys(work, work.context.catalog.get('limits-templates'), ids);
  return new Map([...templates].map(([id, template]) => [id, rowsOfTemplate(template)]));
}

/** A change that has already passed the rules. Without `after` it removes. */
export const limitChange = (work: Work, before: Limit | null, after?: Partial<Limit>): Change => ({
  resource: limitsOf(work),
  before: before && { ...before },
  after: after
    ? { ...(before ?? { id: null }), ...after, version: (before?.version ?? 0) + 1 }
    : null,
  given: {},
});
