// The specification leaves some shapes open, so these read what any back end may have meant.
import { plainDigits } from './numbers';
import { asList, asText, isBlank, isKey, isObject, type Key } from './values';

/** A time as ISO text, or '' if it is none. One without a zone is UTC, not the browser's. */
export function utcOf(value: unknown): string {
  const text = asText(value).trim();
  const hasNoZone = /^\d{4}-\d\d-\d\d[T ][\d:.]+$/.test(text);
  // Until the year 5138, a count of seconds is smaller than any likely count of milliseconds.
  const date = /^\d{9,}$/.test(text)
    ? new Date(Number(text) * (text.length <= 11 ? 1000 : 1))
    : new Date(hasNoZone ? `${text.replace(' ', 'T')}Z` : text);
  return Number.isNaN(date.getTime()) ? '' : date.toISOString();
}

export const textOf = (value: unknown): string =>
  asList(value)
    .map((each) => (typeof each === 'number' ? plainDigits(each) : asText(each)))
    .join(', ');

/** The first of these members that can be a key. An item that is a key stands for itself. */
export const keyIn = (item: unknown, names: string[]): Key | undefined =>
  (isObject(item) ? names.map((name) => item[name]) : [item])
    .filter(isKey)
    .find((key) => key !== '');

/** The list in `{items}` or a bare array. */
export function itemsOf(reply: unknown): unknown[] | undefined {
  const items = isObject(reply) ? reply.items : reply;
  return Array.isArray(items) ? items : undefined;
}

/** What an answer says went wrong, although its status was a success. */
export function failureIn(reply: unknown): string | undefined {
  if (!isObject(reply)) return undefined;
  const { error, message, success, status } = reply;
  const errors = asList(reply.errors).map((each) => keyIn(each, ['message']) ?? asText(each));
  const hasFailed = Boolean(error) || errors.length > 0 || success === false || status === 'error';
  if (!hasFailed) return undefined;
  return [message, error, errors].map(textOf).find((text) => !isBlank(text)) ?? asText(reply);
}
