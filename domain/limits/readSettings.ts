import { Exact } from '../../core/exact';
import type { Fault, Faults, Said } from '../../core/faults/fault';
import { fileFault } from '../../core/faults/files';
import { valueFault } from '../../core/faults/validation';
import { notIn, parseMoney, type MoneyFault } from '../../core/money';
import { halfWidth, plainDigits } from '../../core/numbers';
import { asText, isObject } from '../../core/values';
import {
  amountLabel,
  amountsOf,
  eachAmount,
  hasUsualShape,
  namedAmount,
  pathOf,
  USUAL_TABS,
} from './amounts';
import { limitFault } from './faults';
import { betsOf, FAMILY_DEFAULTS, type Family, type Money, type Settings, type Tab } from './limit';

const MAX_TABS = 20;
export const MAX_AMOUNTS_IN_TAB = 100;

/** A name becomes half of a file's column heading, where a dot or a leading digit means more. */
export const isSettingName = (name: string): boolean => /^\p{L}[\p{L}\p{N}_+-]{0,39}$/u.test(name);

const badName = (name: string) => limitFault('limit.badName', { name: name.slice(0, 60) });

/** The two numbers that an ambiguous text may mean. */
export function readingsOf(text: string) {
  const [, whole, rest] = /(\d+)[.,](\d+)/.exec(halfWidth(text)) ?? [];
  return { grouped: Number(`${whole}${rest}`), decimal: Number(`${whole}.${rest}`) };
}

/** Why what was given for an amount is not one. */
export function amountProblem(label: Said, given: unknown, currency?: string): Fault {
  const text = asText(given).trim();
  const code = typeof given === 'string' ? (parseMoney(text, currency) as MoneyFault) : 'number';
  if (code === 'otherCurrency')
    return fileFault('cell.quoted', { label, value: text, cause: notIn(currency) });
  if (code !== 'ambiguousNumber') return valueFault(text ? code : 'required', label);
  const { grouped, decimal } = readingsOf(text);
  return limitFault('limit.ambiguous', { label, value: text, grouped, decimal });
}

/**
 * Reads what was typed or sent as settings whose amounts are all numbers. Problems are by the
 * amount's path, and the settings are whole only without any.
 */
export function readSettings(raw: Record<string, unknown>, currency?: string) {
  const problems: Faults = {};
  function amount(path: string, given: unknown): number {
    const value = typeof given === 'string' ? parseMoney(given, currency) : given;
    if (typeof value === 'number') return value;
    problems[path] = amountProblem(amountLabel(path), given, currency);
    return NaN;
  }
  function tabOf(tab: string, content: object): Tab {
    if (Array.isArray(content)) {
      return content.map((chip: unknown, position) =>
        isObject(chip)
          ? { position, ...chip, value: amount(pathOf(tab, position), chip.value) }
          : { position, value: amount(pathOf(tab, position), chip) },
      );
    }
    const stray = Object.keys(content).find((name) => !isSettingName(name));
    if (stray !== undefined) problems[tab] = badName(stray);
    return Object.fromEntries(
      Object.entries(content).map(([name, value]) => [name, amount(pathOf(tab, name), value)]),
    );
  }

  const settings: Settings = {};
  for (const [index, [tab, content]] of Object.entries(raw).entries()) {
    if (index >= MAX_TABS) problems.tabs = limitFault('limit.tooManyTabs', { limit: MAX_TABS });
    else if (!isSettingName(tab)) problems.tabs = badName(tab);
    else if (typeof content !== 'object' || content === null) {
      problems[tab] = limitFault('limit.badTab', { tab });
    } else if (Object.keys(content).length > MAX_AMOUNTS_IN_TAB) {
      problems[tab] = limitFault('limit.tooManyAmounts', { tab, limit: MAX_AMOUNTS_IN_TAB });
    } else settings[tab] = tabOf(tab, content);
  }
  if (Object.keys(problems).length === 0 && !Object.values(settings).some(hasAmounts)) {
    problems.tabs = limitFault('limit.unconfigured');
  }
  return { settings, problems };
}

const hasAmounts = (tab: Tab) => Object.keys(tab).length > 0;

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
  const needed = ['table.min', 'table.max'];
  for (const bet of betsOf(settings)) needed.push(pathOf('min', bet), pathOf('max', bet));
  for (const path of needed) {
    if (!amounts.has(path)) yield [path, valueFault('required', amountLabel(path))];
  }
  if (!amounts.has('chips.0')) yield ['chips', limitFault('limit.noChip')];
}

function unsoundAmounts(settings: Settings, amounts: Map<string, number>, { money }: Setting) {
  const [chips, found] = [new Set<number>(), [] as Refusal[]];
  function faultOf(amount: number, tab: string, name: string | number) {
    const path = pathOf(tab, name);
    if (amount <= 0) return limitFault('limit.notPositive', { label: amountLabel(path) });
    if (money && !Number.isInteger(amount) && new Exact(amount).decimalPlaces() > money.digits) {
      const { code, digits } = money;
      return limitFault('limit.decimals', { ...namedAmount(path, amount), code, digits });
    }
    for (const above of tab === 'min' ? [pathOf('max', name), 'table.max'] : ['table.max']) {
      // Numbers that were read from decimals keep their order, so comparing them is exact.
      const most = amounts.get(above) ?? Infinity;
      if (!(amount > most)) continue;
      const { label: label2, amount: ceiling } = namedAmount(above, most);
      return limitFault('limit.above', { ...namedAmount(path, amount), label2, ceiling });
    }
    const isRepeat = tab === 'chips' && chips.size === chips.add(amount).size;
    return isRepeat ? limitFault('limit.chipTwice', { amount: plainDigits(amount) }) : undefined;
  }
  eachAmount(settings, (amount, tab, name) => {
    const fault = USUAL_TABS.includes(tab) && faultOf(amount, tab, name);
    if (fault) found.push([pathOf(tab, name), fault]);
  });
  return found;
}

const BETS_BY_FAMILY = Object.entries(FAMILY_DEFAULTS).map(
  ([owner, defaults]) => [owner, betsOf(defaults)] as const,
);

function* foreignBets(settings: Settings, { family }: Setting): Generator<Refusal> {
  const bets = betsOf(settings);
  const owners = BETS_BY_FAMILY.filter(([, own]) => own.some((bet) => bets.includes(bet))).map(
    ([owner]) => owner,
  );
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
    ...unsoundAmounts(settings, amounts, setting),
  ]) {
    problems[path] ??= fault;
  }
  return problems;
}
