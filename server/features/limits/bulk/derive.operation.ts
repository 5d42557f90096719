import { Type } from 'typebox';
import { JsonObject } from '../../../../core/schema';
import { groupedBy } from '../../../../core/values';
import { limitFault } from '../../../../domain/limits/faults';
import type { Limit } from '../../../../domain/limits/limit';
import type { Planning } from '../../../context';
import { defineOperation } from '../../../engine/operation';
import type { Plan } from '../../../engine/planning';
import { Refusal } from '../../../refusal';
import { closedInputOf } from '../../../store/input';
import { existing, loadKnown, type Known } from '../known';
import { limitRows, limitsIn, refuseTooMany } from '../store';
import { multiplierNotes, multipliersOf, scaled, survey } from './multipliers';
import {
  bulkOperation,
  bulkPlan,
  Codes,
  given,
  Ids,
  LimitTypes,
  noNotes,
  place,
  Rewrite,
} from './place';

const deriveInput = closedInputOf({
  fromOperator: Type.Optional(
    Type.Integer({ description: "Without it, each operator's own limits are the source." }),
  ),
  fromCurrency: Type.String(),
  toOperators: Ids,
  toCurrencies: Codes,
  tables: Type.Optional(Type.Array(Type.Integer(), { maxItems: 5000 })),
  limitTypes: LimitTypes,
  multipliers: Type.Optional(
    JsonObject({ description: 'By currency, in place of the round one.' }),
  ),
  rewriteExisting: Rewrite,
  onlyExisting: Type.Optional(
    Type.Boolean({ description: 'Creates no limit, and overwrites unless told not to.' }),
  ),
});

type Request = ReturnType<typeof deriveInput.check>;

async function planDerive(read: Planning, known: Known, request: Request): Promise<Plan> {
  const { fromOperator, fromCurrency, onlyExisting, rewriteExisting = onlyExisting } = request;
  const operators = existing(known, 'operators', 'toOperators', request.toOperators);
  const tables = given(existing(known, 'tables', 'tables', request.tables ?? []));
  const isOwn = fromOperator === undefined;
  const rows = limitRows(read, {
    partnerId: isOwn ? operators : existing(known, 'operators', 'fromOperator', [fromOperator]),
    tableId: tables,
    currency: existing(known, 'monies', 'fromCurrency', [fromCurrency]),
    limitType: given(request.limitTypes),
  });
  const sources = await limitsIn(read, rows);
  if (sources.count === 0) {
    const [code, operator] = [fromCurrency, isOwn ? undefined : known.operators.get(fromOperator)];
    if (operator === undefined) throw new Refusal(400, limitFault('derive.noSources', { code }));
    throw new Refusal(400, limitFault('derive.noSource', { operator, code }));
  }
  const found = await survey(known, sources.parts());
  const multipliers = await multipliersOf(known, request, found.sample);
  const targets = isOwn ? 1 : operators.length;
  refuseTooMany(sources.count * multipliers.length * targets);
  read.progress.expect(sources.count * multipliers.length * targets);

  // Equal sources go together, so that their amounts are scaled once and need not be kept.
  function* placementsOf(limits: Limit[]) {
    for (const [from, equals] of groupedBy(limits, ({ settings }) => settings)) {
      for (const multiplier of multipliers) {
        const [{ currency }, settings] = [multiplier, scaled(from, multiplier)];
        for (const { partnerId: owner, tableId, limitType, limitName } of equals) {
          for (const partnerId of isOwn ? [owner] : operators)
            yield { partnerId, tableId, currency, limitType, limitName, settings };
        }
      }
    }
  }
  async function* changes() {
    for await (const limits of sources.parts())
      yield* place(read, known, placementsOf(limits), notes, rewriteExisting, onlyExisting);
  }

  const asked = operators.length * (tables?.length ?? found.tables.size);
  const missing = (asked - found.places.size * targets) * multipliers.length;
  const notes = { ...noNotes(), missing, ...multiplierNotes(multipliers) };
  return bulkPlan(changes(), notes);
}

const SUMMARY = 'Make limits in other currencies, with one multiplier for each';

export default defineOperation({
  ...bulkOperation('derive', 'derive', SUMMARY, {
    description:
      'The multiplier is 1, 2, 2.5 or 5 times a power of ten: the nearest to the rate, on a ' +
      "log scale, that keeps every amount within the currency's digits. Limits with other " +
      'than the four usual tabs are refused, since their numbers may not be money.',
  }),
  input: deriveInput,
  plan: async (read, input) => planDerive(read, await loadKnown(read), input),
});
