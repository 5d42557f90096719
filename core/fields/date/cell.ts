import { asText } from '../../values';
import { badCell, type CellReader, type CellReading } from '../cell';

function momentIn(text: string, { field, dateOf }: CellReading): string {
  const date = dateOf(text, 'start');
  if (!(date instanceof Date)) throw badCell(text, field, date);
  return date.toISOString();
}

export const dateCell: CellReader = (text, reading) => momentIn(text, reading).slice(0, 10);

export const dateTimeCell: CellReader = (text, reading) => {
  const [time, { stored }] = [momentIn(text, reading), reading];
  const fraction = /:\d\d:\d\d[.,](\d+)/.exec(text)?.[1];
  if (fraction) return time.replace('.000', `.${fraction.padEnd(3, '0').slice(0, 3)}`);
  // An export has no milliseconds.
  return asText(stored).slice(0, 19) === time.slice(0, 19) ? stored : time;
};
