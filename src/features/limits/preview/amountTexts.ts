import { amountLabel, amountsOf, nameLabel } from '../../../../domain/limits/amounts';
import type { Settings } from '../../../../domain/limits/limit';
import { formatEuros } from '../../../../domain/limits/scaling';
import { groupedDigits } from '../../../../core/numbers';

export type Span = [lowest: number, highest: number];

export function spanOf(all: Settings[]): Span | undefined {
  const amounts = all.flatMap((each) => [...amountsOf(each).values()]).sort((a, b) => a - b);
  const [lowest, highest] = [amounts[0], amounts.at(-1)];
  return lowest === undefined || highest === undefined ? undefined : [lowest, highest];
}

export const formatSpan = (span: Span): string => span.map(groupedDigits).join(' – ');

export const formatWorth = (span: Span, toEUR: number): string =>
  span.map((amount) => formatEuros(amount, toEUR)).join(' – ');

/** All of a limit in few words: each minimum beside its maximum, and the chips as one list. */
export function summaryOf(settings: Settings): [label: string, text: string][] {
  const parts = new Map<string, number[]>();
  const lists = new Set<string>();
  for (const [path, amount] of amountsOf(settings)) {
    const [tab = '', name = ''] = path.split('.');
    const isEnd = (word: string) => word === 'min' || word === 'max';
    const isList = Array.isArray(settings[tab]);
    const label =
      isList || isEnd(name) ? nameLabel(tab) : isEnd(tab) ? nameLabel(name) : amountLabel(path);
    if (isList) lists.add(label);
    const others = parts.get(label) ?? [];
    parts.set(label, [tab, name].includes('min') ? [amount, ...others] : [...others, amount]);
  }
  return [...parts].map(([label, amounts]) => [
    label,
    amounts.map(groupedDigits).join(lists.has(label) ? ' · ' : ' – '),
  ]);
}
