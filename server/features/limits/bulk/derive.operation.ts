import { Type } from 'typebox';
import { Exact } from '../../../../core/exact';
import { faultAt, FaultError, type Fault } from '../../../../core/faults/fault';
import { plainDigits } from '../../../../core/numbers';
import { JsonObject } from '../../../../core/schema';
import { hasUsualShape, USUAL_TABS } from '../../../../domain/limits/amounts';
import { limitFault } from '../../../../domain/limits/faults';
import type { Limit, Settings } from '../../../../domain/limits/limit';
import { isFarOff, roundMultiplier, scale } from '../../../../domain/limits/scaling';
import { warned, type Multiplier } from '../../../../domain/limits/wire';
import type { Work } from '../../../context';
import { defineOperation } from '../../../engine/operation';
import type { Plan } from '../../../engine/planning';
import { remembering } from '../../../pace';
import { fieldError, Refusal } from '../../../refusal';
import { closedInputOf } from '../../../store/input';
import { existing, loadKnown, moneyOf, slotName, type Known } from '../known';
import { findLimits, refuseTooMany } from '../store';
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
});

type Request = ReturnType<typeof deriveInput.check>;

function multipliersOf(known: Known, request: Request, sources: Limit[]): Multiplier[] {
  const source = moneyOf(known, 'fromCurrency', request.fromCurrency);
  const currencies = existing(known, 'monies', 'toCurrencies', request.toCurrencies);
  const chosen = new Map(Object.entries(request.multipliers ?? {}));
  for (const [currency, multiplier] of chosen) {
    const refuse = (fault: Fault) => fieldError({ [`multipliers.${currency}`]: fault });
    if (!currencies.includes(currency))
      throw refuse(limitFault('derive.notTarget', { code: currency }));
    if (typeof multiplier !== 'number' || multiplier <= 0) {
      throw refuse(limitFault('derive.badMultiplier', { code: currency }));
    }
  }
  const settings = new Set(sources.map((limit) => limit.settings));
  return currencies.map((currency) => {
    const target = moneyOf(known, 'toCurrencies', currency);
    const rate = new Exact(source.toEUR).dividedBy(target.toEUR).toSignificantDigits(6).toNumber();
    const round = roundMultiplier(settings, source, target);
    return { currency, rate, round, used: Number(chosen.get(currency) ?? round) };
  });
}

/** Outside the usual tabs, a number may be a count or a time, which must not be multiplied. */
function refuseUnknownTabs(known: Known, sources: Limit[]) {
  const odd = sources.find(
    ({ settings }) =>
      !hasUsualShape(settings) || Object.keys(settings).some((tab) => !USUAL_TABS.includes(tab)),
  );
  if (!odd) return;
  throw new Refusal(400, limitFault('derive.oddTabs', { limit: slotName(known, odd) }));
}

function scaled(settings: Settings, { currency, used }: Multiplier): Settings {
  try {
    return scale(settings, used);
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
    throw fieldError({ [`multipliers.${currency}`]: faultAt(currency, error.fault) });
  }
}

async function planDerive(work: Work, known: Known, request: Request): Promise<Plan> {
  const { fromOperator, fromCurrency } = request;
  const operators = existing(known, 'operators', 'toOperators', request.toOperators);
  const tables = given(existing(known, 'tables', 'tables', request.tables ?? []));
  const isOwn = fromOperator === undefined;
  const sources = await findLimits(work, {
    partnerId: isOwn ? operators : existing(known, 'operators', 'fromOperator', [fromOperator]),
    tableId: tables,
    currency: existing(known, 'monies', 'fromCurrency', [fromCurrency]),
    limitType: given(request.limitTypes),
  });
  if (sources.length === 0) {
    const [code, operator] = [fromCurrency, isOwn ? undefined : known.operators.get(fromOperator)];
    if (operator === undefined) throw new Refusal(400, limitFault('derive.noSources', { code }));
    throw new Refusal(400, limitFault('derive.noSource', { operator, code }));
  }
  refuseUnknownTabs(known, sources);
  const multipliers = multipliersOf(known, request, sources);
  refuseTooMany(sources.length * multipliers.length * (isOwn ? 1 : operators.length));

  const once = remembering<Settings>();
  const placements = multipliers.flatMap((multiplier) =>
    sources.flatMap(({ partnerId: owner, tableId, limitType, limitName, settings: from }) => {
      const settings = once([from, multiplier], () => scaled(from, multiplier));
      const rest = { tableId, currency: multiplier.currency, limitType, limitName, settings };
      return (isOwn ? [owner] : operators).map((partnerId) => ({ partnerId, ...rest }));
    }),
  );

  const reached = new Set(placements.map(({ partnerId, tableId }) => `${partnerId} ${tableId}`));
  const asked =
    operators.length * (tables ?? given(sources.map(({ tableId }) => tableId)) ?? []).length;
  const warnings = multipliers
    .filter(({ rate, used }) => isFarOff(rate, used))
    .map(({ currency: code, rate, used }) =>
      limitFault('derive.farOff', { code, multiplier: plainDigits(used), rate: plainDigits(rate) }),
    );
  const missing = (asked - reached.size) * multipliers.length;
  const notes = { ...noNotes(), missing, ...warned(warnings), multipliers };
  return bulkPlan(place(work, known, placements, notes, request.rewriteExisting), notes);
}

const SUMMARY = 'Make limits in other currencies, with one multiplier for each';

export default defineOperation({
  ...bulkOperation('derive', 'derive', SUMMARY),
  input: deriveInput,
  plan: async (read, input) => planDerive(read, await loadKnown(read), input),
});
