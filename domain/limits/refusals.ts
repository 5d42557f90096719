import { Exact } from '../../core/exact';
import type { Fault, Faults } from '../../core/faults/fault';
import { valueFault } from '../../core/faults/validation';
import { plainDigits } from '../../core/numbers';
import { amountLabel, amountsOf, hasUsualShape, USUAL_TABS } from './amounts';
import { betsOf, FAMILY_DEFAULTS, type Family } from './defaults';
import { limitFault } from './faults';
import type { Money, Settings } from './limit';

export interface Setting {
  /** Without it, decimals are not checked. */
  money?: Pick<Money, 'code' | 'digits'>;
  /** The family of the table's game. */
  family?: Family | null;
}

type Refusal = [path: string, fault: Fault];

function* missingParts(settings: Settings, amounts: Map<string, number>): Generator<Refusal> {
  for (const tab of USUAL_TABS) {
    if (tab in settings && Array.isArray(settings[tab]) !== (tab === 'chips')) {
      yield [tab, limitFault(tab === 'chips' ? 'limit.needsList' : 'limit.needsNames', { tab })];
    }
  }
  const bets = betsOf(settings).flatMap((bet) => [`min.${bet}`, `max.${bet}`]);
  for (const path of ['table.min', 'table.max', ...bets]) {
    if (!amounts.has(path)) yield [path, valueFault('required', amountLabel(path))];
  }
  if (!amounts.has('chips.0')) yield ['chips', limitFault('limit.noChip')];
}

function* unsoundAmounts(amounts: Map<string, number>, { money }: Setting): Generator<Refusal> {
  const said = (path: string) => plainDigits(amounts.get(path) ?? NaN);
  // Numbers that were read from decimals keep their order, so comparing them is exact.
  const isAbove = (path: string, other: string) =>
    (amounts.get(path) ?? 0) > (amounts.get(other) ?? Infinity);
  const chips = new Set<number>();
  for (const [path, amount] of amounts) {
    const [tab = '', name] = path.split('.');
    if (!USUAL_TABS.includes(tab)) continue;
    if (amount <= 0) yield [path, limitFault('limit.notPositive', { label: amountLabel(path) })];
    if (money && new Exact(amount).decimalPlaces() > money.digits) {
      yield [
        path,
        limitFault('limit.decimals', {
          label: amountLabel(path),
          amount: said(path),
          code: money.code,
          digits: money.digits,
        }),
      ];
    }
    const ceilings = tab === 'min' ? [`max.${name}`, 'table.max'] : ['table.max'];
    const ceiling = ceilings.find((each) => isAbove(path, each));
    if (ceiling)
      yield [
        path,
        limitFault('limit.above', {
          label: amountLabel(path),
          amount: said(path),
          label2: amountLabel(ceiling),
          ceiling: said(ceiling),
        }),
      ];
    if (tab !== 'chips') continue;
    if (chips.has(amount))
      yield [path, limitFault('limit.chipTwice', { amount: plainDigits(amount) })];
    chips.add(amount);
  }
}

function* foreignBets(settings: Settings, { family }: Setting): Generator<Refusal> {
  const bets = betsOf(settings);
  const owners = Object.entries(FAMILY_DEFAULTS)
    .filter(([, defaults]) => betsOf(defaults).some((bet) => bets.includes(bet)))
    .map(([owner]) => owner);
  if (family && owners[0] && !owners.includes(family)) {
    yield ['min', limitFault('limit.foreignBets', { label: owners[0], label2: family })];
  }
}

/** Why settings cannot be saved, by the amount's path. Only the usual tabs have such rules. */
export function refusalsOf(settings: Settings, setting: Setting = {}): Faults {
  if (!hasUsualShape(settings)) return {};
  const amounts = amountsOf(settings);
  const problems: Faults = {};
  for (const [path, fault] of [
    ...missingParts(settings, amounts),
    ...foreignBets(settings, setting),
    ...unsoundAmounts(amounts, setting),
  ]) {
    problems[path] ??= fault;
  }
  return problems;
}
