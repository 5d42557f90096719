import { parseNumber } from '../numbers';

type Mark = '.' | ',';

const pattern = (mark: Mark, group: string) =>
  new RegExp(
    // Plain digits, groups of three, or the Indian groups of two before the last three.
    String.raw`^([+-]?(?:\d*|[1-9]\d{0,2}(?:${group}\d{3})+|[1-9]\d?(?:${group}\d{2})+${group}\d{3}))(?:[${mark}](\d+))?(e[+-]?\d{1,3})?$`,
    'i',
  );

const PATTERNS = { '.': pattern('.', String.raw`[,\s'’]`), ',': pattern(',', String.raw`[.\s'’]`) };

/** The number in plain form, if `mark` is the decimal mark. */
function reading(text: string, mark: Mark): string | undefined {
  const [, whole = '', fraction, exponent = ''] = PATTERNS[mark].exec(text) ?? [];
  if (!/\d/.test(whole) && !fraction) return undefined;
  // Nobody groups the digits before an exponent.
  if (exponent && /\d\D/.test(whole)) return undefined;
  return `${whole.replace(/[^\d+-]/g, '')}${fraction ? `.${fraction}` : ''}${exponent}`;
}

/** Our own files never pad with zeros, so `1.125` may be ours, and `1.200` is not. */
const looksExported = (text: string) => /^[+-]?\d+\.\d\d[1-9]$/.test(text);

/** The decimal mark that the cells prove, if they agree on one. */
function markOf(cells: Iterable<string>, mayBeExport: boolean): Mark | undefined {
  const proven = new Set<Mark>();
  let isLikeExport = false;
  for (const cell of cells) {
    const text = cell.trim();
    const [point, comma] = [reading(text, '.'), reading(text, ',')];
    if (point && !comma) proven.add('.');
    if (comma && !point) proven.add(',');
    isLikeExport ||= looksExported(text);
  }
  if (proven.size === 0) return mayBeExport && isLikeExport ? '.' : undefined;
  return proven.size === 1 ? [...proven][0] : undefined;
}

/**
 * Reads numbers as spreadsheets write them. `1,000` is one or a thousand, so the other
 * `cells` decide. The reader gives a number, or the end of a sentence that says why not.
 */
export function numberReader(
  cells: Iterable<string>,
  { mayBeExport = false } = {},
): (cell: string) => number | string {
  const mark = markOf(cells, mayBeExport);
  return (cell) => {
    const text = cell.trim();
    const [point, comma] = [reading(text, '.'), reading(text, ',')];
    const isOpen = point && comma && point !== comma;
    if (isOpen && !mark) {
      const [a, b] = [Number(point), Number(comma)].sort((x, y) => x - y);
      return `could mean ${a} or ${b}. Write it without thousands separators or padding zeros`;
    }
    const plain = isOpen && mark === ',' ? comma : (point ?? comma);
    if (!plain) return 'is not a number';
    if (/\.\d{2,}e\+?\d/i.test(plain)) {
      return 'may have been rounded by a spreadsheet. Write out all its digits';
    }
    const value = parseNumber(plain);
    return typeof value === 'number' ? value : 'has more digits than can be stored exactly';
  };
}
