import { useTranslate } from 'react-admin';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../core/time';

export const formatCount = (count: number): string => count.toLocaleString('en');

/** Translates a text about so many things. Its `%{count}` has thousands separators. */
export function useCount() {
  const translate = useTranslate();
  return (key: string, count: number) =>
    translate(key, { smart_count: count, count: formatCount(count) });
}

/** Such as "5 min. ago". */
export function describeAge(ageMs: number, locale: string): string {
  const words = new Intl.RelativeTimeFormat(locale, { numeric: 'auto', style: 'short' });
  if (ageMs < MINUTE_MS) return words.format(0, 'second');
  if (ageMs < HOUR_MS) return words.format(-Math.floor(ageMs / MINUTE_MS), 'minute');
  if (ageMs < 2 * DAY_MS) return words.format(-Math.floor(ageMs / HOUR_MS), 'hour');
  return words.format(-Math.floor(ageMs / DAY_MS), 'day');
}

const SPANS = [
  ['day', DAY_MS, 2 * DAY_MS],
  ['hour', HOUR_MS, 2 * HOUR_MS],
  ['minute', MINUTE_MS, 2 * MINUTE_MS],
] as const;

/** Such as "95 sec" or "3 min". */
export function describeSpan(ms: number, locale: string): string {
  const [unit, unitMs] = SPANS.find(([, , from]) => ms >= from) ?? ['second', 1000];
  return Math.max(0, Math.floor(ms / unitMs)).toLocaleString(locale, { style: 'unit', unit });
}

/** A failure with the name of what failed, unless its cause already says it. */
export const naming = (name: string, cause: string) =>
  cause.includes(name.replace(/^https?:\/\/|\/$/g, '')) ? cause : `${name}: ${cause}`;
