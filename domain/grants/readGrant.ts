import { isFault, type Fault, type Faults } from '../../core/faults/fault';
import { fileFault } from '../../core/faults/files';
import { valueFault } from '../../core/faults/validation';
import { dateReader } from '../../core/files/dateReader';
import { AN_ERROR_VALUE, isErrorValue } from '../../core/files/errorValues';
import { KEPT_DIGITS } from '../../core/files/workbook/cells';
import { notIn, parseMoney } from '../../core/money';
import { asList, asText, isKey, type Values } from '../../core/values';
import { SPIN_VALUE, type Column, type ColumnType, type Terms } from './columns';
import { grantFault } from './faults';

const SEPARATORS = /[,;|\t\r\n，､、；｜،؛]/;
const GROUPED_NUMBER = /^[1-9]\d{0,2}(?:[,.\s'’]\d{3})+(?:[.,]\d\d?)?$/;
const OTHER_NUMBER = /^\d(?:[.,]\d+)?E\+\d\d$|^\d[.,]\d+E\d\d$|^\d+[.,]0+$/i;
/** The plain and the Japanese space are not among them, since names have those. */
const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]|(?![ \u3000])\p{Z}/u;

/** Some sign-in services name a player `auth0|417`. It may be two all the same, so it takes asking. */
export const hasOneBar = (id: string): boolean => /^[^\s|]+\|[^\s|]+$/.test(id);

/** `Ana Sol` and `Player 7` may be one id, but `417 418` and two e-mail addresses are not. */
const isList = (text: string) =>
  SEPARATORS.test(hasOneBar(text) ? text.replace('|', '') : text) ||
  text.split(/\s/).filter((part) => /[\d@]/.test(part)).length > 1;

/** Why this would reach another player or game than the one meant, as the end of a sentence. */
function idFault(text: string): Fault | undefined {
  if (GROUPED_NUMBER.test(text) || OTHER_NUMBER.test(text)) return grantFault('cell.becameNumber');
  if (/^['‘’]\d+$/.test(text)) return grantFault('cell.apostrophe');
  if (text.startsWith('=') || isErrorValue(text)) return grantFault('cell.formula');
  const hidden = INVISIBLE.exec(text)?.[0].codePointAt(0)?.toString(16).toUpperCase();
  if (hidden) return grantFault('cell.invisible', { code: hidden.padStart(4, '0') });
  if (isList(text)) return grantFault('cell.list');
  if (/[！-～]/.test(text)) return grantFault('cell.fullWidth');
  const hasOtherDigits = /^\p{Nd}+$/u.test(text) && /\D/.test(text);
  return hasOtherDigits ? grantFault('cell.otherDigits') : undefined;
}

/** A `100,518` among the lines or items of a list, which must not become two players. */
function groupedNumberIn(given: unknown): string | undefined {
  const items = typeof given === 'string' ? given.trim().split(/[;|\t\r\n]|, /) : asList(given);
  // By itself `101,202` is a typed list, but a spreadsheet's cell is pasted with a line break.
  if (typeof given === 'string' && items.length === 1 && !given.endsWith('\n')) return undefined;
  return items.map((item) => String(item).trim()).find((item) => GROUPED_NUMBER.test(item));
}

/** An id as a spreadsheet saves it once it has taken it for a number: no leading zeros, 15 digits. */
export function asSpreadsheetNumber(id: string): string {
  if (!/^\d+$/.test(id)) return id;
  const digits = id.replace(/^0+(?=\d)/, '');
  return digits.slice(0, KEPT_DIGITS).padEnd(digits.length, '0');
}

/** Whether a spreadsheet could have made this id out of another. */
export const mayBeChanged = (id: string): boolean =>
  /^\d+$/.test(id) && asSpreadsheetNumber(id) === id;

/** Those that a spreadsheet would change, by what it would make of them. */
export const bySavedForm = (ids: string[]): Map<string, string> =>
  new Map(
    ids.map((id) => [asSpreadsheetNumber(id), id] as const).filter(([saved, id]) => saved !== id),
  );

/** Within one file only lost zeros tell anything, since long ids may follow each other. */
export const byUnpaddedForm = (ids: string[]): Map<string, string> =>
  bySavedForm(ids.filter((id) => id.startsWith('0')));

export const changedIdText = (id: string, earlier: string): Fault =>
  grantFault('grant.changedId', { id, earlier });

const MAX_TEXT = 200;
const MAX_GAMES = 100;
/** Longer than any value can be, so it is refused unread. */
const MAX_CELL = 25_000;
const MAX_WHOLE = 2_147_483_647;
const MAX_MINUTES = 5 * 366 * 24 * 60;

/** A value, or the end of a sentence that says what is wrong with it. */
type Reading = { value: unknown } | Fault;

const NUMBER_FAULTS = {
  number: fileFault('cell.notNumber'),
  ambiguousNumber: fileFault('cell.ambiguousNumber'),
  tooManyDigits: fileFault('cell.tooManyDigits'),
};

function readNumber(text: string, isWhole: boolean, currency?: string): Reading {
  const value = parseMoney(text, currency);
  if (value === 'otherCurrency') return notIn(currency);
  if (typeof value === 'string') return NUMBER_FAULTS[value];
  if (value <= 0) return grantFault('cell.notPositive');
  if (!isWhole) return { value };
  if (!Number.isInteger(value)) return grantFault('cell.notWhole');
  return value > MAX_WHOLE ? grantFault('cell.tooLarge', { limit: MAX_WHOLE }) : { value };
}

function readText(text: string): Reading {
  if (text.length > MAX_TEXT) return fileFault('cell.tooLong', { limit: MAX_TEXT });
  return /[\p{Cc}\p{Surrogate}]/u.test(text) ? grantFault('cell.control') : { value: text };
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
  if (ids.length === 0 || ids.length > MAX_GAMES)
    return grantFault('cell.count', { limit: MAX_GAMES });
  return ids.map(readId).find(isFault) ?? { value: ids };
}

const readDate = dateReader();

const readTime = (edge: 'start' | 'end') => (text: string) => {
  const date = readDate(text, edge);
  return isFault(date) ? date : { value: date.toISOString() };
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
      : grantFault('cell.spinType'),
  whole: (text) => readNumber(text, true),
  money: (text, currency) => readNumber(text, false, currency),
  start: readTime('start'),
  end: readTime('end'),
};

const LONGEST_QUOTED = 20;

/** A value for a message. A long one is left out: it may be a secret in the wrong column. */
export const quoted = (text: string) =>
  text.length > LONGEST_QUOTED ? undefined : JSON.stringify(text);

export function cellFault(column: Pick<Column, 'label' | 'type'>, text: string, cause: Fault) {
  const { label, type } = column;
  const value = type === 'secret' ? undefined : quoted(text)?.slice(1, -1);
  return value === undefined
    ? fileFault('cell.unquoted', { label, cause })
    : fileFault('cell.quoted', { label, value, cause });
}

/** The players of a list, and what is wrong with the first that cannot be used. */
export function readPlayers(given: unknown): { players: string[]; problem?: Fault } {
  const [players, grouped] = [splitIds(given), groupedNumberIn(given)];
  for (const id of grouped ? [grouped] : players) {
    const fault = !grouped && /\s/.test(id) ? grantFault('cell.space') : readId(id);
    if (isFault(fault))
      return { players, problem: cellFault({ label: 'Players', type: 'id' }, id, fault) };
  }
  return { players };
}

export const isAsked = ({ when }: Column, values: Values): boolean =>
  !when ||
  (when === 'variable') ===
    (typeof values.type === 'string' && /^\s*variable\s*$/i.test(values.type));

/** A form that takes its currency from elsewhere still has it among its values. */
export const currencyOf = (columns: readonly Column[], values: Values): string =>
  asText(values[columns.find(({ type }) => type === 'currency')?.name ?? 'currency']).slice(
    0,
    MAX_CELL,
  );

function textOf(given: unknown, type: ColumnType): string | undefined {
  if (type === 'ids' && Array.isArray(given)) return splitIds(given).join();
  return isKey(given) ? String(given).trim() : given == null ? '' : undefined;
}

function* brokenRules(terms: Partial<Terms>, now: number) {
  const { start, end, minutes = 0 } = terms;
  if (start && end && end <= start) yield ['end', 'grant.beforeStart'] as const;
  if (end && Date.parse(end) <= now) yield ['end', 'grant.past'] as const;
  if (minutes > MAX_MINUTES) yield ['minutes', 'grant.overYears'] as const;
}

/**
 * Reads a form's or a row's values, on either side. Problems are by column name, and the terms are
 * whole only without any. What needs stored data, or depends on a provider's protocol, is the
 * server's to check.
 */
export function readGrant(columns: readonly Column[], values: Values, now = Date.now()) {
  const terms: Values = {};
  const problems: Faults = {};
  const currency = currencyOf(columns, values);
  for (const column of columns.filter((each) => isAsked(each, values))) {
    const { name, label, type, term } = column;
    if (asText(values[name]).length > MAX_CELL) {
      const cause = fileFault('cell.tooLong', { limit: type === 'ids' ? MAX_CELL : MAX_TEXT });
      problems[name] = fileFault('cell.unquoted', { label, cause });
      continue;
    }
    const given = textOf(values[name], type);
    if (given === '' && column.isOptional) continue;
    const text = given === '' && type === 'spinType' ? 'regular' : given;
    const reading = text && (isErrorValue(text) ? AN_ERROR_VALUE : READERS[type](text, currency));
    if (text === undefined) problems[name] = grantFault('grant.notText', { field: label });
    else if (!reading) problems[name] = valueFault('required', label);
    else if (isFault(reading)) problems[name] = cellFault(column, text, reading);
    else terms[term] = reading.value;
  }
  for (const [term, key] of brokenRules(terms, now)) {
    const column = columns.find((each) => each.term === term);
    if (column) problems[column.name] ??= grantFault(key, { label: column.label });
  }
  return { terms: terms as unknown as Terms, problems };
}

export function readSpinValue(given: unknown): { value?: number; problem?: Fault } {
  const { terms, problems } = readGrant([SPIN_VALUE], { spinValueEUR: given, currency: 'EUR' });
  return { value: terms.spinValueEUR, problem: problems.spinValueEUR };
}
