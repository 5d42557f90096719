import { EURO } from '../currencies/currency';
import { Exact } from '../../core/exact';
import { plainDigits } from '../../core/numbers';
import type { Problems } from '../../core/values';
import { amountLabel, amountsOf, hasUsualShape, nameLabel, USUAL_TABS } from './amounts';
import { canMake } from './chips';
import { betsOf, FAMILY_DEFAULTS, type Family } from './defaults';
import type { Money, Settings } from './limit';
import { formatEuros, isFarOff } from './scaling';

/** What a limit is compared with. A check whose part is missing is left out. */
export interface Surroundings {
  money?: Money;
  family?: Family | null;
  /** The EUR limit of the same operator, table and limit type. */
  inEuros?: Settings;
  /** For a VIP limit: the Default one of the same operator, table and currency. */
  usual?: Settings;
}

type Warning = [path: string, text: string];
type Amounts = Map<string, number>;

const isMin = (path: string) => /^min\.|^table\.min$/.test(path);
const isMax = (path: string) => /^max\.|^table\.max$/.test(path);
const isChip = (path: string) => path.startsWith('chips.');

function* unreachableMinima(amounts: Amounts): Generator<Warning> {
  const chips = [...amounts].flatMap(([path, chip]) => (isChip(path) && chip > 0 ? chip : []));
  for (const [path, amount] of amounts) {
    if (isMin(path) && amount > 0 && chips.length > 0 && !canMake(amount, chips)) {
      yield [path, `The chips cannot make ${amountLabel(path)} ${plainDigits(amount)}`];
    }
  }
}

function* belowDefault(amounts: Amounts, { usual = {} }: Surroundings): Generator<Warning> {
  for (const [path, floor] of amountsOf(usual)) {
    const amount = amounts.get(path) ?? Infinity;
    if (isMax(path) && amount < floor) {
      const text = `${plainDigits(amount)} is below the Default limit's ${plainDigits(floor)}`;
      yield [path, `${amountLabel(path)} ${text}`];
    }
  }
}

/** Trays differ in length, so only their smallest and largest chips are compared. */
function comparable(amounts: Amounts): Map<string, [path: string, amount: number]> {
  const chips = [...amounts].filter(([path]) => isChip(path)).toSorted((a, b) => a[1] - b[1]);
  const named = new Map([...amounts].filter(([path]) => !isChip(path)).map((e) => [e[0], e]));
  if (chips[0]) named.set('smallest chip', chips[0]).set('largest chip', chips.at(-1) ?? chips[0]);
  return named;
}

/** A EUR limit is no measure of itself, so it is held to the default as well as to its saved form. */
function referencesOf({ money, family, inEuros }: Surroundings) {
  const isEuro = money?.code === EURO;
  const references: [name: string, settings: Settings][] = [];
  if (inEuros) references.push([isEuro ? 'the saved limit' : 'the EUR limit', inEuros]);
  if (family && (isEuro || !inEuros))
    references.push([`the ${family} default`, FAMILY_DEFAULTS[family]]);
  return references.map(([name, settings]) => ({ name, amounts: comparable(amountsOf(settings)) }));
}

function* farOff(amounts: Amounts, surroundings: Surroundings): Generator<Warning> {
  const { money } = surroundings;
  if (!money) return;
  const references = referencesOf(surroundings);
  for (const [name, [path, amount]] of comparable(amounts)) {
    const worth = new Exact(amount).times(money.toEUR);
    const [against] = references.flatMap((reference) => {
      const euros = reference.amounts.get(name)?.[1];
      return euros && amount > 0 && isFarOff(worth, euros)
        ? `${reference.name} has ${formatEuros(euros, 1)}`
        : [];
    });
    const label = isChip(path) ? `The ${name}` : amountLabel(path);
    if (against) yield [path, `${label} is ${formatEuros(amount, money.toEUR)}, but ${against}`];
  }
}

function* oddParts(settings: Settings, { family }: Surroundings): Generator<Warning> {
  if (!family) return;
  const [bets, known] = [betsOf(settings), betsOf(FAMILY_DEFAULTS[family])];
  for (const bet of known.filter((each) => !bets.includes(each))) {
    yield [`min.${bet}`, `The ${nameLabel(bet)} bet has no limit of its own`];
  }
  for (const bet of bets.filter((each) => !known.includes(each))) {
    yield [`min.${bet}`, `"${bet}" is not one of the usual ${family} bets`];
  }
  for (const tab of Object.keys(settings).filter((each) => !USUAL_TABS.includes(each))) {
    yield [tab, `The tab "${tab}" is not one of the usual four, so its amounts are not checked`];
  }
}

/** What looks wrong but may be meant, by the amount's path. */
export function warningsOf(settings: Settings, surroundings: Surroundings): Problems {
  if (!hasUsualShape(settings)) {
    const text = 'These settings lack the usual tabs, so their amounts are not checked';
    return surroundings.family ? { tabs: text } : {};
  }
  const amounts = amountsOf(settings);
  const warnings: Problems = {};
  for (const [path, text] of [
    ...farOff(amounts, surroundings),
    ...belowDefault(amounts, surroundings),
    ...unreachableMinima(amounts),
    ...oddParts(settings, surroundings),
  ]) {
    warnings[path] = warnings[path] ? `${warnings[path]}. ${text}` : text;
  }
  return warnings;
}
