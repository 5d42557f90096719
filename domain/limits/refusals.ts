import { Exact } from '../../core/exact';
import { plainDigits } from '../../core/numbers';
import type { Problems } from '../../core/values';
import { amountLabel, amountsOf, hasUsualShape, USUAL_TABS } from './amounts';
import { betsOf, FAMILY_DEFAULTS, type Family } from './defaults';
import type { Money, Settings } from './limit';

export interface Setting {
  /** Without it, decimals are not checked. */
  money?: Pick<Money, 'code' | 'digits'>;
  /** The family of the table's game. */
  family?: Family | null;
}

type Refusal = [path: string, text: string];

function* missingParts(settings: Settings, amounts: Map<string, number>): Generator<Refusal> {
  for (const tab of USUAL_TABS) {
    if (tab in settings && Array.isArray(settings[tab]) !== (tab === 'chips')) {
      yield [tab, `The tab "${tab}" must hold ${tab === 'chips' ? 'a list' : 'named amounts'}`];
    }
  }
  const bets = betsOf(settings).flatMap((bet) => [`min.${bet}`, `max.${bet}`]);
  for (const path of ['table.min', 'table.max', ...bets]) {
    if (!amounts.has(path)) yield [path, `The ${amountLabel(path)} field is required`];
  }
  if (!amounts.has('chips.0')) yield ['chips', 'There must be at least one chip'];
}

function* unsoundAmounts(amounts: Map<string, number>, { money }: Setting): Generator<Refusal> {
  const said = (path: string) => `${amountLabel(path)} ${plainDigits(amounts.get(path) ?? NaN)}`;
  // Numbers that were read from decimals keep their order, so comparing them is exact.
  const isAbove = (path: string, other: string) =>
    (amounts.get(path) ?? 0) > (amounts.get(other) ?? Infinity);
  const chips = new Set<number>();
  for (const [path, amount] of amounts) {
    const [tab = '', name] = path.split('.');
    if (!USUAL_TABS.includes(tab)) continue;
    if (amount <= 0) yield [path, `${amountLabel(path)} must be more than 0`];
    if (money && new Exact(amount).decimalPlaces() > money.digits) {
      yield [path, `${said(path)} has more decimals than ${money.code} has (${money.digits})`];
    }
    const ceilings = tab === 'min' ? [`max.${name}`, 'table.max'] : ['table.max'];
    const ceiling = ceilings.find((each) => isAbove(path, each));
    if (ceiling) yield [path, `${said(path)} is above ${said(ceiling)}`];
    if (tab !== 'chips') continue;
    if (chips.has(amount)) yield [path, `There are two chips of ${plainDigits(amount)}`];
    chips.add(amount);
  }
}

function* foreignBets(settings: Settings, { family }: Setting): Generator<Refusal> {
  const bets = betsOf(settings);
  const owners = Object.entries(FAMILY_DEFAULTS)
    .filter(([, defaults]) => betsOf(defaults).some((bet) => bets.includes(bet)))
    .map(([owner]) => owner);
  if (family && owners.length > 0 && !owners.includes(family)) {
    yield ['min', `These are ${owners[0]} bets, but the table plays ${family}`];
  }
}

/** Why settings cannot be saved, by the amount's path. Only the usual tabs have such rules. */
export function refusalsOf(settings: Settings, setting: Setting = {}): Problems {
  if (!hasUsualShape(settings)) return {};
  const amounts = amountsOf(settings);
  const problems: Problems = {};
  for (const [path, text] of [
    ...missingParts(settings, amounts),
    ...foreignBets(settings, setting),
    ...unsoundAmounts(amounts, setting),
  ]) {
    problems[path] ??= text;
  }
  return problems;
}
