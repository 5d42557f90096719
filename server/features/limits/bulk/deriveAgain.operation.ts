import { isBlank } from '../../../../core/values';
import { EURO } from '../../../../domain/currencies/currency';
import { limitFault } from '../../../../domain/limits/faults';
import { slotKey, type Limit, type Settings } from '../../../../domain/limits/limit';
import type { Planning } from '../../../context';
import { defineOperation } from '../../../engine/operation';
import type { Plan } from '../../../engine/planning';
import { mapPaced, remembering } from '../../../pace';
import { Refusal } from '../../../refusal';
import { filterValues } from '../../../store/filters';
import { closedInputOf } from '../../../store/input';
import { loadKnown } from '../known';
import { findSlots, limitsOf } from '../store';
import { limitsMatching } from './byFilter';
import { multiplierNotes, multipliersOf, scaled, survey } from './multipliers';
import { bulkOperation, bulkPlan, Filter, noNotes, place } from './place';

const input = closedInputOf({ filter: Filter });

async function planAgain(read: Planning, request: ReturnType<typeof input.check>): Promise<Plan> {
  const known = await loadKnown(read);
  const { count, parts } = await limitsMatching(read, request.filter);
  const currencies = new Set<string>();
  let derivable = 0;

  /** Each limit beside the EUR limit of its operator, table and type. */
  async function pairsIn(limits: Limit[]) {
    const inEuros = (limit: Limit) => ({ ...limit, currency: EURO });
    const others = limits.filter(({ currency }) => currency !== EURO);
    const euros = await findSlots(read, others.map(inEuros));
    return others.flatMap((limit) => {
      const source = euros.get(slotKey(inEuros(limit)));
      return source ? { limit, source } : [];
    });
  }

  async function* sources() {
    for await (const limits of parts()) {
      const pairs = await pairsIn(limits);
      derivable += pairs.length;
      for (const { limit } of pairs) currencies.add(limit.currency);
      yield pairs.map(({ source }) => source);
    }
  }
  const { sample } = await survey(known, sources());
  if (count > 0 && derivable === 0) throw new Refusal(400, limitFault('derive.noEuros'));

  const drift = limitsOf(read).list.filters.find(({ name }) => name === 'driftOver');
  const [percent] = drift ? filterValues(drift, request.filter.driftOver) : [];
  const multipliers = await multipliersOf(
    known,
    { fromCurrency: EURO, toCurrencies: [...currencies].sort() },
    sample,
    isBlank(percent) ? undefined : Number(percent),
  );
  const notes = { ...noNotes(), missing: count - derivable, ...multiplierNotes(multipliers) };
  const byCurrency = new Map(multipliers.map((each) => [each.currency, each]));
  const once = remembering<Settings>();
  read.progress.expect(derivable);

  async function* changes() {
    for await (const limits of parts()) {
      const placements = await mapPaced(await pairsIn(limits), ({ limit, source }) => {
        const { partnerId, tableId, currency, limitType } = limit;
        const multiplier = byCurrency.get(currency);
        if (!multiplier) return [];
        const settings = once([source.settings, currency], () =>
          scaled(source.settings, multiplier),
        );
        return { partnerId, tableId, currency, limitType, settings };
      });
      yield* place(read, known, placements.flat(), notes, true);
    }
  }
  return bulkPlan(changes(), notes);
}

const SUMMARY = 'Derive every limit that matches a filter anew from its EUR limit';

export default defineOperation({
  ...bulkOperation('derive-again', 'derive', SUMMARY, {
    description:
      'Where a round multiplier would be further off than `driftOver`, the rate is taken to ' +
      'the fewest digits that are near enough, such as 160 in place of 200.',
  }),
  input,
  plan: planAgain,
});
