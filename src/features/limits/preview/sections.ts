import type { ChangeGroup, Counts } from '../../../../domain/limits/wire';

export type Outcome = keyof Counts;

export const OUTCOME_COLOURS = { created: 'success', updated: 'info', removed: 'error' } as const;

/** The groups with one outcome, currency and limit type: a line of the preview. */
export interface Section extends Omit<ChangeGroup, 'before' | 'after'> {
  key: string;
  outcome: Outcome;
  groups: ChangeGroup[];
}

const outcomeOf = ({ before, after }: ChangeGroup): Outcome =>
  after ? (before ? 'updated' : 'created') : 'removed';

const joined = <Item>(a: Item[] = [], b: Item[]) => [...new Set([...a, ...b])];

/** Keeps the server's order, which starts with what most needs a look. */
export function sectionsOf(groups: ChangeGroup[]): Section[] {
  const sections = new Map<string, Section>();
  for (const group of groups) {
    const { currency, limitType } = group;
    const outcome = outcomeOf(group);
    const key = `${outcome} ${limitType} ${currency}`;
    const known = sections.get(key);
    sections.set(key, {
      key,
      outcome,
      currency,
      limitType,
      count: (known?.count ?? 0) + group.count,
      operators: joined(known?.operators, group.operators),
      tables: joined(known?.tables, group.tables),
      warnings: joined(known?.warnings, group.warnings),
      groups: joined(known?.groups, [group]),
    });
  }
  return [...sections.values()];
}
