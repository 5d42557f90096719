import type { Fault } from '../faults/fault';
import { fileFault } from '../faults/files';
import { halfWidth } from '../numbers';
import { AN_ERROR_VALUE, isErrorValue } from './errorValues';
import { inFigures } from './spelledDates';

export type DayEdge = 'start' | 'end';

const DAY = String.raw`(\d{1,4})([-/.]) ?(\d{1,2})\2 ?(\d{1,4})\.?`;
const TIME = String.raw`(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?([ap]\.? ?m\.?)? ?(?:(?:utc|gmt|z)?([+-]\d\d:?\d\d)?)`;
const MOMENT = new RegExp(`^${DAY}(?:(?:t|,? )${TIME})?$`, 'i');

function partsOf(cell: string) {
  const match = MOMENT.exec(inFigures(halfWidth(cell).trim().replace(/\s+/g, ' ').toLowerCase()));
  if (!match) return undefined;
  const [, first = '', mark, second = '', third = '', ...time] = match;
  return { first, mark, second, third, time };
}

type Parts = NonNullable<ReturnType<typeof partsOf>>;

/** Whether the cells with this mark prove that days come before months, or the opposite. */
function orderOf(cells: (Parts | undefined)[], mark?: string): boolean | undefined {
  const proven = new Set<boolean>();
  for (const parts of cells) {
    // `27/03/04` could as well begin with its year.
    if (!parts || parts.mark !== mark || parts.third.length !== 4) continue;
    if (Number(parts.first) > 12) proven.add(true);
    if (Number(parts.second) > 12) proven.add(false);
  }
  return proven.size === 1 ? [...proven][0] : undefined;
}

function dayOf({ first, mark, second, third }: Parts, provenDayFirst?: boolean) {
  if (first.length === 4) return [first, second, third];
  if (third.length !== 4) return fileFault('cell.shortYear');
  const [a, b] = [Number(first), Number(second)];
  // Nobody writes the month first with dots.
  const isDayFirst = mark === '.' || a > 12 || a === b ? true : b > 12 ? false : provenDayFirst;
  if (isDayFirst === undefined) return fileFault('cell.dayOrMonth');
  return isDayFirst ? [third, second, first] : [third, first, second];
}

function timeOf([hour, minute, second = '00', half, zone]: Parts['time'], edge: DayEdge) {
  if (hour === undefined) return edge === 'end' ? '23:59:59Z' : '00:00:00Z';
  if (half && Number(hour) > 12) return '';
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const offset = zone ? `${zone.slice(0, 3)}:${zone.slice(-2)}` : 'Z';
  return `${String(hours).padStart(2, '0')}:${minute}:${second}${offset}`;
}

/**
 * Reads times as spreadsheets write them, in UTC unless they have a zone. `cells` may show whether
 * the day comes first. A bare day stands for its start or its end. The reader gives a date, or the
 * end of a sentence that says why not.
 */
export function dateReader(cells: string[] = []) {
  const others = cells.map(partsOf);
  return (cell: string, edge: DayEdge): Date | Fault => {
    const parts = partsOf(cell);
    if (!parts) return isErrorValue(cell) ? AN_ERROR_VALUE : fileFault('cell.notDate');
    const numbers = dayOf(parts, orderOf(others, parts.mark));
    if (!Array.isArray(numbers)) return numbers;
    const day = numbers.map((number) => number.padStart(2, '0')).join('-');
    const date = new Date(`${day}T${timeOf(parts.time, edge)}`);
    // `Date` would take 30 February for 2 March.
    const exists = !Number.isNaN(date.getTime()) && new Date(day).toISOString().startsWith(day);
    return exists ? date : fileFault('cell.noSuchDay');
  };
}
