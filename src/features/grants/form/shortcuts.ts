type Period = (year: number, month: number, day: number) => [from: number, until: number];

const PERIODS = {
  today: (year, month, day) => [Date.UTC(year, month, day), Date.UTC(year, month, day + 1)],
  yesterday: (year, month, day) => [Date.UTC(year, month, day - 1), Date.UTC(year, month, day)],
  previousMonth: (year, month) => [Date.UTC(year, month - 1), Date.UTC(year, month)],
  thisMonth: (year, month) => [Date.UTC(year, month), Date.UTC(year, month + 1)],
} satisfies Record<string, Period>;

export const SHORTCUTS = ['today', 'yesterday', 'previousMonth', 'thisMonth', 'now'] as const;

type Shortcut = (typeof SHORTCUTS)[number];

/** An end must lie in the future. */
export const suits = (shortcut: Shortcut, edge: 'start' | 'end') =>
  edge === 'start' || shortcut === 'today' || shortcut === 'thisMonth';

/** The first or the last second of a period in UTC. Now is the minute that the input shows. */
export function momentOf(shortcut: Shortcut, edge: 'start' | 'end', now = new Date()): string {
  if (shortcut === 'now') return `${now.toISOString().slice(0, 16)}:00.000Z`;
  const period: Period = PERIODS[shortcut];
  const [from, until] = period(now.getUTCFullYear(), now.getUTCMonth(), now.getUTCDate());
  return new Date(edge === 'start' ? from : until - 1000).toISOString();
}
