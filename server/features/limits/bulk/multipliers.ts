import { Exact } from '../../../../core/exact';
import { faultAt, FaultError, warned, type Fault } from '../../../../core/faults/fault';
import { plainDigits } from '../../../../core/numbers';
import type { Values } from '../../../../core/values';
import { amountsOf, hasUsualShape, USUAL_TABS } from '../../../../domain/limits/amounts';
import { limitFault } from '../../../../domain/limits/faults';
import type { Limit, Settings } from '../../../../domain/limits/limit';
import { readSettings } from '../../../../domain/limits/readSettings';
import {
  isFarOff,
  multiplierWithin,
  roundMultiplier,
  scale,
} from '../../../../domain/limits/scaling';
import type { DeriveRequest, Multiplier } from '../../../../domain/limits/wire';
import { forEachPaced, giveWay, remembering } from '../../../pace';
import { fieldError, Refusal } from '../../../refusal';
import { existing, moneyOf, rated, slotName, type Known } from '../known';

type Request = Pick<DeriveRequest, 'fromCurrency' | 'toCurrencies'> & { multipliers?: Values };

/** With `percent`, a round multiplier that is further off the rate gives way to a nearer one. */
export async function multipliersOf(
  known: Known,
  request: Request,
  settings: Settings,
  percent?: number,
) {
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
    const round =
      percent === undefined
        ? roundMultiplier([settings], source, target)
        : multiplierWithin(percent, [settings], source, target);
    multipliers.push({ currency, rate, round, used: Number(chosen.get(currency) ?? round) });
  }
  return multipliers;
}

/** Reads the sources through once: where they lie, and amounts that stand for all of theirs. */
export async function survey(known: Known, parts: AsyncIterable<Limit[]>) {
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

export function scaled(settings: Settings, { currency, used }: Multiplier): Settings {
  try {
    return scale(settings, used);
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
    throw fieldError({ [`multipliers.${currency}`]: faultAt(currency, error.fault) });
  }
}

export function multiplierNotes(multipliers: Multiplier[]) {
  const warnings = multipliers
    .filter(({ rate, used }) => isFarOff(rate, used))
    .map(({ currency: code, rate, used }) =>
      limitFault('derive.farOff', { code, multiplier: plainDigits(used), rate: plainDigits(rate) }),
    );
  return { ...warned(warnings), multipliers };
}
