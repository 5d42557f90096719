import type { Fault } from '../faults/fault';
import { fileFault } from '../faults/files';
import type { Edge } from '../moments';
import { halfWidth } from '../numbers';
import { AN_ERROR_VALUE, isErrorValue } from './errorValues';

const LOCALES = ['en', 'es', 'ru', 'de'];

function namesOf(part: 'month' | 'weekday', count: number, dateOf: (index: number) => number) {
  // Beside a day, Russian gives a month another ending.
  const formats = LOCALES.flatMap((locale) =>
    [undefined, 'numeric' as const].map(
      (day) => new Intl.DateTimeFormat(locale, { [part]: 'long', day, timeZone: 'UTC' }),
    ),
  );
  return Array.from({ length: count }, (_, index) =>
    formats
      .flatMap((format) => format.formatToParts(dateOf(index)))
      .flatMap(({ type, value }) => (type === part ? value.toLowerCase() : [])),
  );
}

let names: Record<'months' | 'weekdays', string[][]> | undefined;

/** Which month or weekday a word is, whole or cut to three letters or more. From 1; 0 is none. */
function numberOf(kind: 'months' | 'weekdays', word: string): number {
  names ??= {
    months: namesOf('month', 12, (index) => Date.UTC(2001, index)),
    weekdays: namesOf('weekday', 7, (index) => Date.UTC(2001, 0, index + 1)),
  };
  if (word.length < 3) return 0;
  return 1 + names[kind].findIndex((forms) => forms.some((form) => form.startsWith(word)));
}

const GAP = String.raw`(?: de |[-/., ]{0,2})`;
const MONTH = String.raw`(?<month>\p{L}{3,10})`;
const ORDINAL = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?<year>\d{4}|\d\d)(?: ?г\.?)?`;

const ORDERS = [
  `${ORDINAL}${GAP}${MONTH}${GAP}${YEAR}`,
  String.raw`${MONTH}${GAP}${ORDINAL}(?!\d)${GAP}${YEAR}`,
  String.raw`(?<year>\d{4})${GAP}${MONTH}${GAP}${ORDINAL}`,
].map(
  (order) => new RegExp(String.raw`^(?:(?<weekday>\p{L}+)\.?,? )?${order}(?<time>,? .+)?$`, 'u'),
);

/** `3 feb 2037 10:00` and `2037年2月3日 10時` as digits and marks. It takes lower case. */
function inFigures(text: string): string {
  if (/^[\d :./tz+-]*$/.test(text)) return text.trim();
  for (const order of ORDERS) {
    const { weekday, day, month, year, time = '' } = order.exec(text)?.groups ?? {};
    const number = month && numberOf('months', month);
    if (number && (!weekday || numberOf('weekdays', weekday))) {
      return `${day}.${number}.${year}${time.replace(/^,? at /, ' ')}`;
    }
  }
  return text
    .replace(/^(\d{4})年 ?(\d\d?)月 ?(\d\d?)日 ?(?:\([月火水木金土日]\))? ?/, '$1-$2-$3 ')
    .replace(
      / (\d\d?)時(?:(\d\d?)分(?:(\d\d?)秒)?)?$/,
      (_, hour: string, minute: string = '', second: string = '') =>
        ` ${hour}:${minute.padStart(2, '0')}:${second.padStart(2, '0')}`,
    )
    .trim();
}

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

function timeOf([hour, minute, second = '00', half, zone]: Parts['time'], edge: Edge) {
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
  return (cell: string, edge: Edge): Date | Fault => {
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
