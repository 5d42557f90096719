import { Exact } from '../../core/exact';
import { sentences, type Fault, type Faults, type Said } from '../../core/faults/fault';
import { plainDigits } from '../../core/numbers';
import { EURO } from '../currencies/currency';
import {
  amountLabel,
  amountsOf,
  hasUsualShape,
  namedAmount,
  nameLabel,
  USUAL_TABS,
} from './amounts';
import { limitFault } from './faults';
import { betsOf, FAMILY_DEFAULTS, type Family, type Money, type Settings } from './limit';
import { formatEuros, isFarOff } from './scaling';

const MAX_STEPS = 10_000;

const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? a : gcd(b, a % b));

/** Whether chips, any number of each, add up to exactly the amount. All must be above 0. */
export function canMake(amount: number, chips: readonly number[]): boolean {
  const usable = chips.filter((chip) => chip <= amount).toSorted((a, b) => b - a);
  if (usable.includes(amount)) return true;
  const places = Math.max(...[amount, ...usable].map((each) => new Exact(each).decimalPlaces()));
  const whole = (value: number) => BigInt(new Exact(value).times(`1e${places}`).toFixed());

  let steps = 0;
  function reaches(rest: bigint, [chip, ...smaller]: bigint[]): boolean {
    if (chip === undefined || rest % smaller.reduce(gcd, chip) !== 0n) return false;
    if (rest % chip === 0n) return true;
    for (let left = rest; left > 0n; left -= chip) {
      // A search this long means a sum far above the chips, which nearly always can be made.
      if (++steps > MAX_STEPS || reaches(left, smaller)) return true;
    }
    return false;
  }
  return reaches(whole(amount), usable.map(whole));
}

/** What a limit is compared with. A check whose part is missing is left out. */
export interface Surroundings {
  money?: Money;
  family?: Family | null;
  /** The EUR limit of the same operator, table and limit type. */
  inEuros?: Settings;
  /** For a VIP limit: the Default one of the same operator, table and currency. */
  usual?: Settings;
}

type Warning = [path: string, fault: Fault];
type Amounts = Map<string, number>;

const isMin = (path: string) => /^min\.|^table\.min$/.test(path);
const isMax = (path: string) => /^max\.|^table\.max$/.test(path);
const isChip = (path: string) => path.startsWith('chips.');

function* unreachableMinima(amounts: Amounts): Generator<Warning> {
  const chips = [...amounts].flatMap(([path, chip]) => (isChip(path) && chip > 0 ? chip : []));
  for (const [path, amount] of amounts) {
    if (isMin(path) && amount > 0 && chips.length > 0 && !canMake(amount, chips)) {
      yield [path, limitFault('limit.unreachable', namedAmount(path, amount))];
    }
  }
}

function* belowDefault(amounts: Amounts, { usual = {} }: Surroundings): Generator<Warning> {
  for (const [path, floor] of amountsOf(usual)) {
    const amount = amounts.get(path) ?? Infinity;
    if (isMax(path) && amount < floor) {
      const params = { ...namedAmount(path, amount), usual: plainDigits(floor) };
      yield [path, limitFault('limit.belowDefault', params)];
    }
  }
}

/** Trays differ in length, so only their smallest and largest chips are compared. */
function comparable(amounts: Amounts) {
  const named = new Map<string, [path: string, amount: number]>();
  const chips: [string, number][] = [];
  for (const each of amounts) {
    if (isChip(each[0])) chips.push(each);
    else named.set(each[0], each);
  }
  chips.sort((a, b) => a[1] - b[1]);
  if (chips[0])
    named.set('The smallest chip', chips[0]).set('The largest chip', chips.at(-1) ?? chips[0]);
  return named;
}

/** Many limits are compared with the same one. */
const knownReferences = new WeakMap<Settings, ReturnType<typeof comparable>>();

function asReference(settings: Settings) {
  const amounts = knownReferences.get(settings) ?? comparable(amountsOf(settings));
  knownReferences.set(settings, amounts);
  return amounts;
}

/** A EUR limit is no measure of itself, so it is held to the default as well as to its saved form. */
function referencesOf({ money, family, inEuros }: Surroundings) {
  const isEuro = money?.code === EURO;
  const references: [name: Said, settings: Settings][] = [];
  if (inEuros) references.push([isEuro ? 'the saved limit' : 'the EUR limit', inEuros]);
  if (family && (isEuro || !inEuros))
    references.push([limitFault('limit.defaultOf', { label: family }), FAMILY_DEFAULTS[family]]);
  return references.map(([name, settings]) => ({ name, amounts: asReference(settings) }));
}

/** Exact decimals are slow, and nearly every amount is plainly near enough. */
function isWorthFarOff(amount: number, toEUR: number, euros: number) {
  const ratio = (amount * toEUR) / euros;
  return !(ratio > 0.5 && ratio < 2) && isFarOff(new Exact(amount).times(toEUR), euros);
}

function* farOff(amounts: Amounts, surroundings: Surroundings): Generator<Warning> {
  const { money } = surroundings;
  if (!money) return;
  const references = referencesOf(surroundings);
  for (const [name, [path, amount]] of comparable(amounts)) {
    const [against] = references.flatMap((reference) => {
      const euros = reference.amounts.get(name)?.[1];
      return euros && amount > 0 && isWorthFarOff(amount, money.toEUR, euros)
        ? { label2: reference.name, usual: formatEuros(euros, 1) }
        : [];
    });
    if (!against) continue;
    const label = isChip(path) ? name : amountLabel(path);
    const params = { label, worth: formatEuros(amount, money.toEUR), ...against };
    yield [path, limitFault('limit.farOff', params)];
  }
}

function* oddParts(settings: Settings, { family }: Surroundings): Generator<Warning> {
  if (!family) return;
  const [bets, known] = [betsOf(settings), betsOf(FAMILY_DEFAULTS[family])];
  for (const bet of known.filter((each) => !bets.includes(each))) {
    yield [`min.${bet}`, limitFault('limit.betLacking', { label: nameLabel(bet) })];
  }
  for (const bet of bets.filter((each) => !known.includes(each))) {
    yield [`min.${bet}`, limitFault('limit.oddBet', { name: bet, label: family })];
  }
  for (const tab of Object.keys(settings).filter((each) => !USUAL_TABS.includes(each))) {
    yield [tab, limitFault('limit.oddTab', { tab })];
  }
}

function* eachWarning(settings: Settings, surroundings: Surroundings): Generator<Warning> {
  if (!hasUsualShape(settings)) {
    if (surroundings.family) yield ['tabs', limitFault('limit.oddShape')];
    return;
  }
  const amounts = amountsOf(settings);
  yield* farOff(amounts, surroundings);
  yield* belowDefault(amounts, surroundings);
  yield* unreachableMinima(amounts);
  yield* oddParts(settings, surroundings);
}

export const hasWarnings = (settings: Settings, surroundings: Surroundings): boolean =>
  !eachWarning(settings, surroundings).next().done;

/** What looks wrong but may be meant, by the amount's path. */
export function warningsOf(settings: Settings, surroundings: Surroundings): Faults {
  const warnings: Faults = {};
  for (const [path, fault] of eachWarning(settings, surroundings))
    warnings[path] = warnings[path] ? sentences([warnings[path], fault]) : fault;
  return warnings;
}
