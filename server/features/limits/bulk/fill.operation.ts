import { Type } from 'typebox';
import { limitFault } from '../../../../domain/limits/faults';
import { DEFAULT_TYPE, type Content } from '../../../../domain/limits/limit';
import { MAX_BULK_LIMITS } from '../../../../domain/limits/wire';
import type { Work } from '../../../context';
import { defineOperation } from '../../../engine/operation';
import type { Plan } from '../../../engine/planning';
import { defineInput } from '../../../store/input';
import { existing, loadKnown, moneyOf, type Known } from '../known';
import { findLimits, needTemplate, rowKey } from '../store';
import { bulkOperation, bulkPlan, LimitType, noNotes, place, Rewrite } from './place';

const fillInput = defineInput({
  closed: true,
  schema: Type.Object({
    operator: Type.Integer(),
    limitType: Type.Optional(LimitType),
    cells: Type.Array(Type.Object({ tableId: Type.Integer(), currency: Type.String() }), {
      minItems: 1,
      maxItems: MAX_BULK_LIMITS,
    }),
    fromOperator: Type.Optional(Type.Integer()),
    templateId: Type.Optional(Type.Integer()),
    rewriteExisting: Rewrite,
  }),
  rules: [
    ({ fromOperator, templateId }) =>
      (fromOperator === undefined) === (templateId === undefined)
        ? { fromOperator: limitFault('limit.oneSource') }
        : {},
    ({ templateId, limitType }) =>
      templateId !== undefined && limitType
        ? { limitType: limitFault('template.onlyDefault') }
        : {},
  ],
});

type Request = ReturnType<typeof fillInput.check>;
type Sources = Map<string, Pick<Content, 'settings'> & Partial<Content>>;

async function sourcesOf(work: Work, known: Known, request: Request): Promise<Sources> {
  const { fromOperator, templateId, limitType = DEFAULT_TYPE } = request;
  if (fromOperator !== undefined) {
    const partnerId = existing(known, 'operators', 'fromOperator', [fromOperator]);
    const limits = await findLimits(work, { partnerId, limitType: [limitType] });
    return new Map(
      limits.map(({ settings, limitName, ...slot }) => [rowKey(slot), { settings, limitName }]),
    );
  }
  const rows = await needTemplate(work, templateId, String(templateId));
  return new Map([...rows].map(([key, { settings }]) => [key, { settings, templateId }]));
}

/** Each cell gets the source's limit for the same table and currency. */
async function planFill(work: Work, known: Known, request: Request): Promise<Plan> {
  const { operator: partnerId, limitType = DEFAULT_TYPE } = request;
  const spelled = request.cells.map(({ tableId, currency }) => ({
    tableId,
    currency: moneyOf(known, 'cells', currency).code,
  }));
  const cells = new Map(spelled.map((cell) => [rowKey(cell), cell]));
  existing(known, 'operators', 'operator', [partnerId]);
  const tableIds = spelled.map(({ tableId }) => tableId);
  existing(known, 'tables', 'cells', tableIds);

  const sources = await sourcesOf(work, known, request);
  const placements = [...cells].flatMap(([key, { tableId, currency }]) => {
    const source = sources.get(key);
    return source ? { partnerId, tableId, currency, limitType, ...source } : [];
  });
  const notes = { ...noNotes(), missing: cells.size - placements.length };
  return bulkPlan(place(work, known, placements, notes, request.rewriteExisting), notes);
}

const SUMMARY = "Fill an operator's tables and currencies from another operator or a template";

export default defineOperation({
  ...bulkOperation('fill', 'fill', SUMMARY),
  input: fillInput,
  plan: async (read, input) => planFill(read, await loadKnown(read), input),
});
