import { isFault } from '../../core/faults/fault';
import { fileFault } from '../../core/faults/files';
import type { FileContent } from '../../core/files/csvLines';
import { FileError } from '../../core/files/FileError';
import { numberCell, provenMark, readNumberCell } from '../../core/files/numberReader';
import { readCsv, type CsvRow, type CsvTable } from '../../core/files/readCsv';
import { halfWidth, plainDigits } from '../../core/numbers';
import { mapInSteps, type Steps } from '../../core/steps';
import { contentFault } from '../faults';
import { EURO } from './currency';
import { listEntry, MAX_ENTRIES, plainName, type CurrencyFile, type Entry } from './entry';
import { englishLabel, TRANSLATED } from './labels';

const IN_UTC = /\s*\(UTC\)$/i;
const TOTAL = /^((grand |sub)?totals?|итого|всего|合計):?$/i;

/** The labels of the two lists and of ISO's own sheet, each with a name that `listEntry` reads. */
const LABELS = new Map([
  ['currency', 'ccyNm'],
  ['ineuro', 'toEUR'],
  ['basecurrency', 'parentCode'],
  ['multiplier', 'parentMultiplier'],
  ['numericcode', 'number'],
  ['minorunit', 'units'],
]);

function fieldOf(heading: string): string {
  const english = englishLabel(halfWidth(heading).replace(IN_UTC, ''));
  return LABELS.get(plainName(english)) ?? english;
}

const spellingsOf = (label: string) => [label, ...(TRANSLATED[label] ?? [])];

/** Beside a code, "Symbol" is a sign such as $, and "Currency" is the name. */
const CODE_HEADINGS = [
  [...spellingsOf('Code'), 'ccy', 'isoCode', 'currencyCode', 'alphabeticCode'],
  spellingsOf('Symbol'),
  spellingsOf('Currency'),
];

const lacksColumn = (error: unknown) =>
  error instanceof FileError &&
  isFault(error.fault.params.cause) &&
  error.fault.params.cause.key === 'csv.noColumn';

function* tableOf(content: FileContent, [code, ...others] = CODE_HEADINGS): Steps<CsvTable> {
  try {
    return yield* readCsv(content, { required: ['code'], aliases: { code }, maxRows: MAX_ENTRIES });
  } catch (error) {
    if (others.length === 0 || !lacksColumn(error)) throw error;
    return yield* tableOf(content, others);
  }
}

/** A CSV file or a sheet, with a currency in each row. */
export function* tableEntries(content: FileContent): Steps<CurrencyFile> {
  const table = yield* tableOf(content);
  const rows: CsvRow[] = [];
  for (const piece of table.pieces()) {
    rows.push(...piece);
    yield 0;
  }
  const fields = new Map(table.columns.map((name) => [name, fieldOf(name)]));
  const columnsFor = (...names: string[]) =>
    table.columns.filter((name) => names.includes(plainName(fields.get(name) ?? '')));
  const [inEuros, choices] = [columnsFor('toeur'), columnsFor('type', 'updatetype')];
  const rates = [...inEuros, ...columnsFor('parentmultiplier')];
  const cellOf = (row: CsvRow, name: string) =>
    numberCell(row, name, inEuros.includes(name) ? EURO : undefined);
  const cells = rows.flatMap((row) => (row.reason ? [] : rates.map((name) => cellOf(row, name))));
  // An export has a decimal point, and neither grouping nor padding.
  const isExport =
    table.columns.some((name) => IN_UTC.test(halfWidth(name))) &&
    cells.every(([text]) => /^\d*(\.\d*[1-9])?$/.test(text));
  const mark = isExport ? '.' : provenMark(cells);

  function entryOf(row: CsvRow): Entry {
    const [{ line }, texts] = [row, new Map(Object.entries(row.cells))];
    const code = row.cells.code?.trim();
    if (TOTAL.test(code ?? ''))
      return { line, values: { code }, skip: contentFault('rates.total') };
    for (const name of choices) texts.set(name, englishLabel(texts.get(name) ?? ''));
    let fault = row.reason;
    for (const label of rates.filter((name) => row.cells[name]?.trim())) {
      const cell = cellOf(row, label);
      const read = readNumberCell(cell, mark);
      if (!isFault(read)) texts.set(label, plainDigits(read));
      else fault ??= fileFault('cell.quoted', { label, value: cell[0].slice(0, 40), cause: read });
    }
    if (fault) return { line, values: { code }, fault };
    return listEntry(
      line,
      [...texts].map(([heading, text = '']) => [fields.get(heading) ?? heading, text]),
    );
  }
  return { entries: yield* mapInSteps(rows, entryOf) };
}
