import { Type } from 'typebox';
import { limitFault } from '../../../../domain/limits/faults';
import { DEFAULT_TYPE, type Content } from '../../../../domain/limits/limit';
import { MAX_BULK_LIMITS } from '../../../../domain/limits/wire';
import type { Planning, Work } from '../../../context';
import { defineOperation } from '../../../engine/operation';
import type { Plan } from '../../../engine/planning';
import { forEachPaced, inBatches } from '../../../pace';
import { defineInput } from '../../../store/input';
import { inParts } from '../../../store/longInput';
import { existing, loadKnown, moneyOf, type Known } from '../known';
import { AT_A_TIME, findSlots, needTemplate, rowKey } from '../store';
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
type Cell = Request['cells'][number];
type Sources = Map<string, Pick<Content, 'settings'> & Partial<Content>>;

/** Gives a way to find the sources of some cells, by `rowKey`. */
async function sourceFinder(
  work: Work,
  known: Known,
  request: Request,
): Promise<(cells: Cell[]) => Promise<Sources>> {
  const { fromOperator: partnerId, templateId, limitType = DEFAULT_TYPE } = request;
  if (partnerId === undefined) {
    const rows = await needTemplate(work, templateId, String(templateId));
    const sources = new Map(
      [...rows].map(([key, { settings }]) => [key, { settings, templateId }]),
    );
    return async () => sources;
  }
  existing(known, 'operators', 'fromOperator', [partnerId]);
  return async (cells) => {
    const limits = await findSlots(
      work,
      cells.map(({ tableId, currency }) => ({ partnerId, tableId, currency, limitType })),
    );
    return new Map(
      [...limits.values()].map((limit) => [
        rowKey(limit),
        { settings: limit.settings, limitName: limit.limitName },
      ]),
    );
  };
}

/** Each cell gets the source's limit for the same table and currency. */
async function planFill(read: Planning, known: Known, request: Request): Promise<Plan> {
  const { operator: partnerId, limitType = DEFAULT_TYPE } = request;
  const [cells, tableIds] = [new Map<string, Cell>(), new Set<number>()];
  await forEachPaced(request.cells, ({ tableId, currency }) => {
    const cell = { tableId, currency: moneyOf(known, 'cells', currency).code };
    cells.set(rowKey(cell), cell);
    tableIds.add(tableId);
  });
  existing(known, 'operators', 'operator', [partnerId]);
  existing(known, 'tables', 'cells', [...tableIds]);
  const [sourcesOf, notes] = [await sourceFinder(read, known, request), noNotes()];
  read.progress.expect(cells.size);

  async function* changes() {
    for (const some of inBatches(cells.values(), AT_A_TIME)) {
      const sources = await sourcesOf(some);
      const placements = some.flatMap((cell) => {
        const source = sources.get(rowKey(cell));
        return source ? Object.assign({ partnerId, limitType }, cell, source) : [];
      });
      notes.missing += some.length - placements.length;
      read.progress.advance(some.length - placements.length);
      yield* place(read, known, placements, notes, request.rewriteExisting);
    }
  }
  return bulkPlan(changes(), notes);
}

const SUMMARY = "Fill an operator's tables and currencies from another operator or a template";

export default defineOperation({
  ...bulkOperation('fill', 'fill', SUMMARY),
  input: inParts(fillInput, 'cells'),
  plan: async (read, input) => planFill(read, await loadKnown(read), input),
});
