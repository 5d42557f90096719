import { asIso, momentOf, type Edge } from '../../core/moments';
import type { Resource } from '../../core/resource';
import type { Values } from '../../core/values';
import { serverNow } from './serverClock';

// In a link or a saved filter, a preset's name stands in the place of each date of a period. It
// becomes a date only when it is shown or sent, so "yesterday" is yesterday on any day.

/** The first and the last day of each, from today's. Like every date in the console, they are UTC. */
const DAYS = {
  today: (year, month, day) => [Date.UTC(year, month, day), Date.UTC(year, month, day)],
  yesterday: (year, month, day) => [Date.UTC(year, month, day - 1), Date.UTC(year, month, day - 1)],
  last7Days: (year, month, day) => [Date.UTC(year, month, day - 6), Date.UTC(year, month, day)],
  lastMonth: (year, month) => [Date.UTC(year, month - 1, 1), Date.UTC(year, month, 0)],
} satisfies Record<string, (year: number, month: number, day: number) => [number, number]>;

export type Preset = keyof typeof DAYS;
export const PRESETS = Object.keys(DAYS) as Preset[];

export const isPreset = (value: unknown): value is Preset => PRESETS.includes(value as Preset);

export function dayOf(preset: Preset, edge: Edge = 'end'): string {
  const now = new Date(serverNow());
  const [start, end] = DAYS[preset](now.getUTCFullYear(), now.getUTCMonth(), now.getUTCDate());
  return new Date({ start, end }[edge]).toISOString().slice(0, 10);
}

/** A filter that holds a date. */
export interface Bound {
  name: string;
  kind: 'date' | 'datetime';
  /** Without it the date stands alone, and takes the end of a preset. */
  edge?: Edge;
}

export const PERIOD: Bound[] = [
  { name: 'startDate', kind: 'date', edge: 'start' },
  { name: 'endDate', kind: 'date', edge: 'end' },
];

export const boundsOf = ({ filters }: Pick<Resource['list'], 'filters'>): Bound[] =>
  filters.flatMap(({ name, range: edge, multiple, fields: [{ kind }] }) =>
    !multiple && (kind === 'date' || kind === 'datetime') ? { name, kind, edge } : [],
  );

/** The same filters, with today's dates in the place of presets. */
export function withDates<Filter extends Values>(filter: Filter, bounds = PERIOD): Filter {
  const dated: Values = { ...filter };
  for (const { name, kind, edge = 'end' } of bounds) {
    const value = filter[name];
    if (!isPreset(value)) continue;
    dated[name] = kind === 'date' ? dayOf(value, edge) : asIso(dayOf(value, edge), edge);
  }
  return dated as Filter;
}

/** The presets and the real days that these parameters hold. Anything else is no filter. */
export function daysIn(given: Pick<URLSearchParams, 'get'>, bounds = PERIOD) {
  const days: Record<string, string> = {};
  for (const { name } of bounds) {
    const text = given.get(name);
    const day = isPreset(text) ? text : momentOf(text, 'start')?.slice(0, 10);
    // A year that is still being typed begins with zeros.
    if (day && !day.startsWith('0')) days[name] = day;
  }
  return days;
}
