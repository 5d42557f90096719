import type { Fault } from '../../core/faults/fault';
import { isErrorValue } from '../../core/files/errorValues';
import { asList } from '../../core/values';
import { grantFault } from './faults';

export const SEPARATORS = /[,;|\t\r\n，､、；｜،؛]/;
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
export function idFault(text: string): Fault | undefined {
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
export function groupedNumberIn(given: unknown): string | undefined {
  const items = typeof given === 'string' ? given.trim().split(/[;|\t\r\n]|, /) : asList(given);
  // By itself `101,202` is a typed list, but a spreadsheet's cell is pasted with a line break.
  if (typeof given === 'string' && items.length === 1 && !given.endsWith('\n')) return undefined;
  return items.map((item) => String(item).trim()).find((item) => GROUPED_NUMBER.test(item));
}

export const KEPT_DIGITS = 15;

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
