import { Type } from 'typebox';
import { Exact } from '../../../../core/exact';
import { faultAt, FaultError, type Fault } from '../../../../core/faults/fault';
import { plainDigits } from '../../../../core/numbers';
import { JsonObject } from '../../../../core/schema';
import { groupedBy } from '../../../../core/values';
import { amountsOf, hasUsualShape, USUAL_TABS } from '../../../../domain/limits/amounts';
import { limitFault } from '../../../../domain/limits/faults';
import type { Limit, Settings } from '../../../../domain/limits/limit';
import { readSettings } from '../../../../domain/limits/readSettings';
import { isFarOff, roundMultiplier, scale } from '../../../../domain/limits/scaling';
import { warned, type Multiplier } from '../../../../domain/limits/wire';
import type { Planning } from '../../../context';
import { defineOperation } from '../../../engine/operation';
import type { Plan } from '../../../engine/planning';
import { forEachPaced, giveWay, remembering } from '../../../pace';
import { fieldError, Refusal } from '../../../refusal';
import { closedInputOf } from '../../../store/input';
import { existing, loadKnown, moneyOf, rated, slotName, type Known } from '../known';
import { limitRows, limitsIn, refuseTooMany } from '../store';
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

async function multipliersOf(known: Known, request: Request, settings: Settings) {
  const source = rated(moneyOf(known, 'fromCurrency', request.fromCurrency));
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
  const multipliers: Multiplier[] = [];
  for (const currency of currencies) {
    await giveWay();
    const target = rated(moneyOf(known, 'toCurrencies', currency));
    const rate = new Exact(source.toEUR).dividedBy(target.toEUR).toSignificantDigits(6).toNumber();
    const round = roundMultiplier([settings], source, target);
    multipliers.push({ currency, rate, round, used: Number(chosen.get(currency) ?? round) });
  }
  return multipliers;
}

/** Reads the sources through once: where they lie, and amounts that stand for all of theirs. */
async function survey(known: Known, parts: AsyncIterable<Limit[]>) {
  const [places, tables, once] = [new Set<string>(), new Set<number>(), remembering<void>()];
  const amounts = new Map<string, number>();
  function look(limit: Limit) {
    const { settings } = limit;
    // Outside the usual tabs, a number may be a count or a time, which must not be multiplied.
    if (!hasUsualShape(settings) || Object.keys(settings).some((tab) => !USUAL_TABS.includes(tab)))
      throw new Refusal(400, limitFault('derive.oddTabs', { limit: slotName(known, limit) }));
    const [unread] = Object.values(readSettings(settings).problems);
    if (unread) throw new Refusal(400, faultAt(slotName(known, limit), unread));
    for (const amount of amountsOf(settings).values()) amounts.set(endingOf(amount), amount);
  }
  for await (const limits of parts) {
    await forEachPaced(limits, (limit) => {
      places.add(`${limit.partnerId} ${limit.tableId}`);
      tables.add(limit.tableId);
      once([limit.settings], () => look(limit));
    });
  }
  return { places, tables, sample: { all: Object.fromEntries(amounts) } };
}

/** Whether a round multiplier leaves too many decimals depends only on an amount's last two digits and their place. */
function endingOf(amount: number) {
  const [mantissa = '', power] = amount.toExponential().split('e');
  const digits = mantissa.replace('.', '');
  return `${digits.slice(-2)} ${Number(power) - digits.length}`;
}

function scaled(settings: Settings, { currency, used }: Multiplier): Settings {
  try {
    return scale(settings, used);
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
    throw fieldError({ [`multipliers.${currency}`]: faultAt(currency, error.fault) });
  }
}

async function planDerive(read: Planning, known: Known, request: Request): Promise<Plan> {
  const { fromOperator, fromCurrency } = request;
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
      yield* place(read, known, placementsOf(limits), notes, request.rewriteExisting);
  }

  const asked = operators.length * (tables?.length ?? found.tables.size);
  const warnings = multipliers
    .filter(({ rate, used }) => isFarOff(rate, used))
    .map(({ currency: code, rate, used }) =>
      limitFault('derive.farOff', { code, multiplier: plainDigits(used), rate: plainDigits(rate) }),
    );
  const missing = (asked - found.places.size * targets) * multipliers.length;
  const notes = { ...noNotes(), missing, ...warned(warnings), multipliers };
  return bulkPlan(changes(), notes);
}

const SUMMARY = 'Make limits in other currencies, with one multiplier for each';

export default defineOperation({
  ...bulkOperation('derive', 'derive', SUMMARY),
  input: deriveInput,
  plan: async (read, input) => planDerive(read, await loadKnown(read), input),
});
