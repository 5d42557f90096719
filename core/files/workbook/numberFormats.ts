import type { Fault } from '../../faults/fault';
import { fileFault } from '../../faults/files';
import { plainDigits } from '../../numbers';
import { KEPT_DIGITS } from './cells';

/** A cell's text. `number` is there if it is that number, and `cause` if it cannot be used. */
export interface Shown {
  text: string;
  number?: number;
  cause?: Fault;
}

export type Format = (value: number) => Shown;

const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, n) => from + n);

/** The formats that a workbook names only by number. Their look depends on the reader's country. */
export const BUILT_IN: ReadonlyMap<number, string> = new Map(
  Object.entries({
    '0%': [9, 10, 67, 68],
    'y-m-d': [
      ...range(14, 17),
      ...range(27, 31),
      34,
      35,
      36,
      ...range(50, 58),
      ...range(71, 74),
      81,
    ],
    'y-m-d h:m': [22, 77],
    'h:m': [18, 20, 32, 75],
    'h:m:s': [19, 21, 33, 45, 47, 76, 78, 80],
    '[h]:m:s': [46, 79],
  }).flatMap(([code, ids]) => ids.map((id) => [id, code] as const)),
);

const DAY = 86_400;
/** The serial numbers of 1 January 1970 and 10000, counted from 1900, and that of 1904's start. */
const [UNIX_START, END, START_1904] = [25_569, 2_958_466, 1462];

export const serialOf = (iso: string, is1904: boolean): number =>
  Date.parse(
    /T/.test(iso) ? iso.replace(/Z?$/, 'Z') : iso.includes('-') ? iso : `1899-12-30T${iso}Z`,
  ) /
    (1000 * DAY) +
  UNIX_START -
  (is1904 ? START_1904 : 0);

/** Always year first, since the order that a sheet shows depends on who opens it. */
function timeFormat(code: string, is1904: boolean): Format {
  const [hasTime, hasSeconds, isSpan] = [/[hs]|\[m/.test(code), /s/.test(code), /\[/.test(code)];
  const hasDay = !isSpan && (!hasTime || /[yd]/.test(code));
  return (serial) => {
    // Excel counts a 29 February 1900, which never was.
    const days = serial + (is1904 ? START_1904 : hasDay && serial < 60 ? 1 : 0);
    if (serial < 0 || days >= END) return { text: '#####', cause: fileFault('cell.noSuchDay') };
    const iso = new Date(Math.round((days - UNIX_START) * DAY) * 1000).toISOString();
    const hours = isSpan ? Math.floor(Math.round(serial * DAY) / 3600) : iso.slice(11, 13);
    const time = `${hours}${iso.slice(13, hasSeconds || !iso.endsWith('00.000Z') ? 19 : 16)}`;
    return { text: [hasDay && iso.slice(0, 10), hasTime && time].filter(Boolean).join(' ') };
  };
}

/** Without the noise of binary fractions. */
const kept = (value: number) =>
  Number.isInteger(value) ? value : Number(value.toPrecision(KEPT_DIGITS));

const TOKEN = /"[^"]*"|[\\_*].|\[[^\]]*\]|general|./gis;

/** The text that a token shows by itself. `[$€-407]` is a euro sign, and `_)` only makes room. */
function literalOf(token: string): string | undefined {
  if (token.startsWith('"')) return token.slice(1, -1);
  if (token.startsWith('\\')) return token.slice(1);
  if (token.startsWith('[$')) return /^\[\$([^\]-]*)/.exec(token)?.[1];
  if (/^\[(h+|m+|s+)\]$/i.test(token)) return undefined;
  if (token.length > 1 || token === '@') return /^general$/i.test(token) ? undefined : '';
  return /[\p{Sc} ()+-]|\P{ASCII}/u.test(token) ? token : undefined;
}

/** Puts digits into `000-000` or `"P"0000`, from the right. The first place takes all that are left. */
function filled(tokens: string[], digits: string): string {
  const [left, first] = [digits.split(''), tokens.findIndex((token) => /^[0#]$/.test(token))];
  const shown = tokens.toReversed().map((token, back) => {
    const isFirst = tokens.length - 1 - back === first;
    const taken = () => left.splice(isFirst ? 0 : -1).join('') || (token === '0' ? '0' : '');
    return literalOf(token) ?? taken();
  });
  return shown.reverse().join('').trim();
}

/**
 * Reads numbers in a format such as `000000`, `0.00 €` or `dd.mm.yyyy`. It keeps the zeros, signs
 * and units that the format adds, but never rounds or groups.
 */
export function formatOf(written: string, is1904: boolean): Format {
  const all: string[] = written.slice(0, 255).match(TOKEN) ?? [];
  const tokens = all.includes(';') ? all.slice(0, all.indexOf(';')) : all;
  const parts = tokens.filter((token) => literalOf(token) === undefined);
  const code = parts.join('').toLowerCase().replace('general', '.');
  if (/[ymdhs]/.test(code)) return timeFormat(code, is1904);
  if (code.includes('%')) return (value) => ({ text: `${plainDigits(kept(value * 100))}%` });
  const isPattern = /^#*0+$/.test(code) && tokens.length > 1;
  const words = tokens.map(literalOf).join('').trim();
  const sign = code !== '' && /[\p{Sc}\p{L}]/u.test(words) ? ` ${words}` : '';
  return (value) => {
    const number = kept(value);
    const digits = plainDigits(number);
    if (Math.abs(number) >= 10 ** KEPT_DIGITS)
      return { text: digits, cause: fileFault('cell.lostDigits', { limit: KEPT_DIGITS }) };
    const fits = isPattern && Number.isInteger(number) && number >= 0;
    return { text: fits ? filled(tokens, digits) : digits + sign, number };
  };
}
