import { plain, type Fault } from '../../core/faults/fault';
import { humanize } from '../../core/fields';
import { parseNumber, plainDigits } from '../../core/numbers';
import { isObject, type Values } from '../../core/values';
import { limitFault } from './faults';
import type { Chip, Settings } from './limit';

export const USUAL_TABS = ['table', 'min', 'max', 'chips'];

/** Whether settings are the usual tabs, or a part of them. Another back end may have its own. */
export function hasUsualShape(settings: Values): boolean {
  const { table, min, max } = settings;
  if (isObject(table) && ('min' in table || 'max' in table)) return true;
  const tabs = Object.keys(settings);
  return (
    isObject(min) ||
    isObject(max) ||
    (tabs.length > 0 && tabs.every((tab) => USUAL_TABS.includes(tab)))
  );
}

const MOST_PATHS = 200;
const knownPaths = new Map<string, Map<string | number, string>>();

/** A large file has millions of amounts. Finding a path is several times quicker than making it anew. */
export function pathOf(tab: string, name: string | number): string {
  const known = knownPaths.get(tab)?.get(name);
  if (known) return known;
  if (knownPaths.size > MOST_PATHS) knownPaths.clear();
  const [path, inTab] = [
    `${tab}.${name}`,
    knownPaths.get(tab) ?? new Map<string | number, string>(),
  ];
  if (inTab.size > MOST_PATHS) inTab.clear();
  knownPaths.set(tab, inTab.set(name, path));
  return path;
}

/** In the settings' own order. A chip's name is its place. A pulled limit may hold what is no amount. */
export function eachAmount(
  settings: Settings,
  visit: (amount: number, tab: string, name: string | number) => unknown,
): void {
  for (const [tab, content] of Object.entries(settings)) {
    const take = (amount: unknown, name: string | number) =>
      typeof amount === 'number' && visit(amount, tab, name);
    if (Array.isArray(content)) content.forEach((chip: Chip | null, at) => take(chip?.value, at));
    else for (const name in content) take(content[name], name);
  }
}

/** Every amount by its path, such as `table.min` or `chips.0`. */
export function amountsOf(settings: Settings): Map<string, number> {
  const amounts = new Map<string, number>();
  eachAmount(settings, (amount, tab, name) => amounts.set(pathOf(tab, name), amount));
  return amounts;
}

/** One end of the table's range. A pulled limit may hold it as text, or lack it. */
export function tableAmount(settings: unknown, end: 'min' | 'max'): number | null {
  const given = isObject(settings) && isObject(settings.table) && settings.table[end];
  const amount = typeof given === 'string' ? parseNumber(given) : given;
  return typeof amount === 'number' ? amount : null;
}

export function mapAmounts(
  settings: Settings,
  change: (amount: number, tab: string, name: string | number) => number,
): Settings {
  return Object.fromEntries(
    Object.entries(settings).map(([tab, content]) => [
      tab,
      Array.isArray(content)
        ? content.map((chip, at) => ({ ...chip, value: change(chip.value, tab, at) }))
        : Object.fromEntries(
            Object.entries(content).map(([name, n]) => [name, change(n, tab, name)]),
          ),
    ]),
  );
}

export function differences(before: Settings | null, after: Settings | null) {
  const [old, now] = [amountsOf(before ?? {}), amountsOf(after ?? {})];
  return [...new Set([...now.keys(), ...old.keys()])]
    .map((path) => ({ path, before: old.get(path), after: now.get(path) }))
    .filter((each) => each.before !== each.after);
}

/** The order of names and the chips' hidden positions do not count. */
export const sameAmounts = (a: Settings, b: Settings): boolean =>
  a === b || differences(a, b).length === 0;

export const nameLabel = (name: string): string =>
  name === 'twentyOnePlusThree' ? '21+3' : humanize(name);

const isEnd = (name: string) => name === 'min' || name === 'max';

/** `max.evenMoney` is "Even money max", and `chips.0` is "Chip 1". */
export function amountLabel(path: string): Fault {
  const [tab = '', name] = path.split('.');
  const label = nameLabel(tab);
  if (name === undefined) return plain(label);
  if (/^\d+$/.test(name)) {
    const number = Number(name) + 1;
    return tab === 'chips'
      ? limitFault('amount.chip', { number })
      : limitFault('amount.other', { label, name: number });
  }
  if (isEnd(tab)) return limitFault(`amount.${tab}`, { label: nameLabel(name) });
  return isEnd(name)
    ? limitFault(`amount.${name}`, { label })
    : limitFault('amount.other', { label, name: nameLabel(name).toLowerCase() });
}

/** An amount as a fault names it. */
export const namedAmount = (path: string, amount: number) => ({
  // Its number beside its value would read as one figure.
  label: path.startsWith('chips.') ? limitFault('amount.chipOf') : amountLabel(path),
  amount: plainDigits(amount),
});
