import type { FastifySchema } from 'fastify';
import { Type } from 'typebox';
import type { AccessVerb } from '../../../../core/access';
import { JsonObject } from '../../../../core/schema';
import {
  DEFAULT_TYPE,
  MAX_LIMIT_TYPE,
  slotKey,
  type Content,
  type Limit,
  type Slot,
} from '../../../../domain/limits/limit';
import type { BulkNotes, BulkResult } from '../../../../domain/limits/wire';
import type { Change, Planning, Work } from '../../../context';
import type { Plan } from '../../../engine/planning';
import { pageOperations } from '../../../http/openapi';
import { forEachPaced, inPacedBatches } from '../../../pace';
import type { Known } from '../known';
import { AT_A_TIME, findSlots, haveSameAmounts, limitChange } from '../store';

/** Values for one limit. Without `limitName`, an existing limit keeps its own. */
export type Placement = Slot & Pick<Content, 'settings'> & Partial<Content>;

const MAX_CHOSEN = 5000;

export const LimitType = Type.Integer({ minimum: DEFAULT_TYPE, maximum: MAX_LIMIT_TYPE });

export const Ids = Type.Array(Type.Integer(), { minItems: 1, maxItems: MAX_CHOSEN });
export const Codes = Type.Array(Type.String(), { minItems: 1, maxItems: MAX_CHOSEN });
export const LimitTypes = Type.Optional(Type.Array(LimitType));

export const Rewrite = Type.Optional(
  Type.Boolean({ description: 'Overwrite limits that exist with other values.' }),
);

/** An empty list says as little as none. */
export const given = <Value>(list: Value[] | undefined): Value[] | undefined =>
  list?.length ? [...new Set(list)] : undefined;
export const noNotes = (): BulkNotes => ({ unchanged: 0, kept: 0, missing: 0, warnings: [] });

export const Filter = JsonObject({ description: "The list's own filter, which may not be empty." });

const VERBS: Partial<Record<string, AccessVerb[]>> = { remove: ['remove'], adjust: ['edit'] };

/** What every bulk call has in common. */
export const bulkOperation = (
  path: string,
  action: string,
  summary: string,
  schema?: FastifySchema,
) => ({
  ...pageOperations('Limits', ['/limits'], VERBS[action] ?? ['create', 'edit'])(summary, schema),
  name: `limits.${path}`,
  action,
  isLong: true as const,
  http: `POST /limits/${path}`,
});

export const bulkPlan = (changes: Plan['changes'], notes: BulkNotes): Plan => ({
  changes,
  notes,
  answer: (_, counts) => ({ message: 'Success', ...counts, ...notes }) satisfies BulkResult,
});

/** Neighbours in most indexes come together, so that a statement changes few pages. */
export function* forEveryOperator(operators: number[], all: Omit<Placement, 'partnerId'>[]) {
  for (const { tableId, currency, limitType, limitName, settings } of all) {
    for (const partnerId of operators)
      yield { partnerId, tableId, currency, limitType, limitName, settings };
  }
}

/**
 * Plans the placements, a batch at a time: new limits are created, and differing ones overwritten on
 * `rewrite`. The others are counted in `notes`. No slot may be placed twice.
 */
export async function* place(
  work: Planning,
  known: Known,
  all: Iterable<Placement>,
  notes: BulkNotes,
  rewrite = false,
  onlyExisting = false,
) {
  function overwrite(limit: Limit, { settings, limitName, templateId }: Placement) {
    const isSame = haveSameAmounts(settings, limit.settings);
    const next = {
      settings: isSame ? limit.settings : settings,
      limitName: limitName === undefined ? limit.limitName : limitName,
      // Other amounts than its template's end a limit's link.
      templateId: templateId ?? (isSame ? limit.templateId : null),
    };
    const differs =
      !isSame || next.limitName !== limit.limitName || next.templateId !== limit.templateId;
    if (differs && rewrite) return limitChange(work, limit, next);
    notes[differs ? 'kept' : 'unchanged'] += 1;
    return undefined;
  }

  const create = ({
    partnerId,
    tableId,
    currency,
    limitType,
    settings,
    limitName = null,
    templateId = null,
  }: Placement) =>
    limitChange(work, null, {
      type: known.tables.get(tableId)?.gameType,
      partnerId,
      tableId,
      currency,
      limitType,
      limitName,
      templateId,
      settings,
    });

  function createOrCount(placement: Placement) {
    if (!onlyExisting) return create(placement);
    notes.absent = (notes.absent ?? 0) + 1;
    return undefined;
  }

  for await (const placements of inPacedBatches(all, AT_A_TIME)) {
    const stored = await findSlots(work, placements);
    const changes: Change[] = [];
    await forEachPaced(placements, (placement) => {
      const limit = stored.get(slotKey(placement));
      const change = limit ? overwrite(limit, placement) : createOrCount(placement);
      if (change) changes.push(change);
    });
    work.progress.advance(placements.length - changes.length);
    yield changes;
  }
}

export async function* removals(work: Work, parts: AsyncIterable<Limit[]>) {
  for await (const limits of parts) yield limits.map((limit) => limitChange(work, limit));
}
