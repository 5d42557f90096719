import { dateReader } from '../../core/files/dateReader';
import { AN_ERROR_VALUE, isErrorValue } from '../../core/files/errorValues';
import { notIn, parseMoney } from '../../core/money';
import { asList, asText, isKey, type Problems, type Values } from '../../core/values';
import type { Column, ColumnType, Terms } from './columns';
import { groupedNumberIn, idFault, SEPARATORS } from './ids';

const MAX_TEXT = 200;
const MAX_GAMES = 100;
const MAX_WHOLE = 2_147_483_647;
const MAX_MINUTES = 5 * 366 * 24 * 60;

/** A value, or the end of a sentence that says what is wrong with it. */
type Reading = { value: unknown } | string;

const NUMBER_FAULTS = {
  number: 'is not a number',
  ambiguousNumber: 'could have a decimal mark or a thousands separator',
  tooManyDigits: 'has more digits than can be stored exactly',
};

function readNumber(text: string, isWhole: boolean, currency?: string): Reading {
  const value = parseMoney(text, currency);
  if (value === 'otherCurrency') return notIn(currency);
  if (typeof value === 'string') return NUMBER_FAULTS[value];
  if (value <= 0) return 'must be more than 0';
  if (!isWhole) return { value };
  if (!Number.isInteger(value)) return 'must be a whole number';
  return value > MAX_WHOLE ? `must be at most ${MAX_WHOLE}` : { value };
}

function readText(text: string): Reading {
  if (text.length > MAX_TEXT) return `is longer than ${MAX_TEXT} characters`;
  return /[\p{Cc}\p{Surrogate}]/u.test(text)
    ? 'has a line break or a control character'
    : { value: text };
}

const readId = (text: string): Reading => idFault(text) ?? readText(text);

export const splitIds = (given: unknown): string[] => [
  ...new Set(
    asList(given)
      .flatMap((each) => (isKey(each) ? String(each).split(SEPARATORS) : '\0'))
      .map((each) => each.trim())
      .filter(Boolean),
  ),
];

function readIds(text: string): Reading {
  const ids = splitIds(text);
  if (ids.length === 0 || ids.length > MAX_GAMES) return `must name 1 to ${MAX_GAMES}`;
  return ids.map(readId).find((each) => typeof each === 'string') ?? { value: ids };
}

const readDate = dateReader();

const readTime = (edge: 'start' | 'end') => (text: string) => {
  const date = readDate(text, edge);
  return typeof date === 'string' ? date : { value: date.toISOString() };
};

const READERS: Record<ColumnType, (text: string, currency: string) => Reading> = {
  operator: (text) => readNumber(text, true),
  secret: readText,
  id: readId,
  ids: readIds,
  text: readText,
  currency: readText,
  spinType: (text) =>
    /^(regular|variable)$/i.test(text)
      ? { value: text.toLowerCase() }
      : 'must be regular or variable',
  whole: (text) => readNumber(text, true),
  money: (text, currency) => readNumber(text, false, currency),
  start: readTime('start'),
  end: readTime('end'),
};

const LONGEST_QUOTED = 20;

/** A value for a message. A long one is left out: it may be a secret in the wrong column. */
export const quoted = (text: string) =>
  text.length > LONGEST_QUOTED ? '' : ` ${JSON.stringify(text)}`;

export const faultText = (
  { label, type }: Pick<Column, 'label' | 'type'>,
  text: string,
  fault: string,
) => `${label}${type === 'secret' ? '' : quoted(text)} ${fault}`;

/** The players of a list, and what is wrong with the first that cannot be used. */
export function readPlayers(given: unknown): { players: string[]; problem?: string } {
  const [players, grouped] = [splitIds(given), groupedNumberIn(given)];
  for (const id of grouped ? [grouped] : players) {
    const fault =
      !grouped && /\s/.test(id) ? 'has a space. Put commas between the players' : readId(id);
    if (typeof fault === 'string')
      return { players, problem: faultText({ label: 'Players', type: 'id' }, id, fault) };
  }
  return { players };
}

export const isAsked = ({ when }: Column, values: Values): boolean =>
  !when ||
  (when === 'variable') ===
    (typeof values.type === 'string' && /^\s*variable\s*$/i.test(values.type));

/** A form that takes its currency from elsewhere still has it among its values. */
export const currencyOf = (columns: readonly Column[], values: Values): string =>
  asText(values[columns.find(({ type }) => type === 'currency')?.name ?? 'currency']);

function textOf(given: unknown, type: ColumnType): string | undefined {
  if (type === 'ids' && Array.isArray(given)) return splitIds(given).join();
  return isKey(given) ? String(given).trim() : given == null ? '' : undefined;
}

function* brokenRules(terms: Partial<Terms>, now: number): Generator<[keyof Terms, string]> {
  const { start, end, minutes = 0 } = terms;
  if (start && end && end <= start) yield ['end', 'must be after the Start Date'];
  if (end && Date.parse(end) <= now) yield ['end', 'must be in future'];
  if (minutes > MAX_MINUTES) yield ['minutes', 'must be at most five years'];
}

/**
 * Reads a form's or a row's values, on either side. Problems are by column name, and the terms are
 * whole only without any. What needs stored data, or depends on a provider's protocol, is the
 * server's to check.
 */
export function readGrant(columns: readonly Column[], values: Values, now = Date.now()) {
  const terms: Values = {};
  const problems: Problems = {};
  const currency = currencyOf(columns, values);
  for (const column of columns.filter((each) => isAsked(each, values))) {
    const { name, label, type, term } = column;
    const given = textOf(values[name], type);
    const text = given === '' && type === 'spinType' ? 'regular' : given;
    const reading = text && (isErrorValue(text) ? AN_ERROR_VALUE : READERS[type](text, currency));
    if (text === undefined) problems[name] = `The ${label} field must be text or a number`;
    else if (!reading) problems[name] = `The ${label} field is required`;
    else if (typeof reading === 'string') problems[name] = faultText(column, text, reading);
    else terms[term] = reading.value;
  }
  for (const [term, fault] of brokenRules(terms, now)) {
    const column = columns.find((each) => each.term === term);
    if (column) problems[column.name] ??= `${column.label} ${fault}`;
  }
  return { terms: terms as unknown as Terms, problems };
}
