import { dayAndTime } from '../../time';
import { asText } from '../../values';
import { refuse, type Kind, type Reader } from '../kind';

const isCalendarDay = (day: string) => {
  const time = Date.parse(day);
  return !Number.isNaN(time) && new Date(time).toISOString().slice(0, 10) === day;
};

const readDateTime: Reader = (raw, reading) => {
  const valid =
    typeof raw === 'string' &&
    /^.{10}T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/.test(raw) &&
    isCalendarDay(raw.slice(0, 10)) &&
    !Number.isNaN(Date.parse(raw));
  const time = valid ? new Date(raw).toISOString() : '';
  // Times are compared as text, which fails where a zone carries one past the year 9999.
  return /^\d{4}-/.test(time) ? time : refuse(reading, 'dateTime');
};

export const formatTime = (text: string) =>
  Number.isNaN(Date.parse(text)) ? text : `${dayAndTime(new Date(text).toISOString())} UTC`;

export const dateKind: Kind = {
  column: () => 'text',
  isOrdered: true,
  read: (raw, reading) =>
    typeof raw === 'string' && isCalendarDay(raw) ? raw : refuse(reading, 'date'),
  csv: (value) => value,
};

export const dateTimeKind: Kind = {
  ...dateKind,
  column: ({ compact }) => (compact ? 'integer' : 'text'),
  read: readDateTime,
  // The column's heading says UTC.
  csv: (value) => formatTime(asText(value)).replace(/ UTC$/, ''),
};
