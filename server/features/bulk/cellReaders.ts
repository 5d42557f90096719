import { choicesOf, isCheckbox, type Field } from '../../../core/fields';
import type { CellReading } from '../../../core/fields/cell';
import { readCell } from '../../../core/fields/cells';
import { Options, type Named } from '../../../core/fields/choice/options';
import { dateReader } from '../../../core/files/dateReader';
import { agreedMark, markIn, numberCell, type Mark } from '../../../core/files/numberReader';
import type { Resource } from '../../../core/resource';
import { asText, isKey, type Values } from '../../../core/values';
import type { Work } from '../../context';
import { forEachPaced } from '../../pace';
import { readInPages } from '../../store/pages';
import type { Sheet, SheetColumn } from './sheet';

/** A column, with what all its cells are read by. */
export type ColumnReader = SheetColumn & Omit<CellReading, 'stored'>;

/** A record as a cell may name it. */
export function namedOption({ key, select }: Resource, record: Values): Named | undefined {
  const value = record[key.name];
  if (!isKey(value)) return undefined;
  const label = asText(record[select.label.name]) || String(value);
  return { value, label, hint: select.hint && asText(record[select.hint.name]) };
}

/** Only the records that exist for the actor, and only what any select shows of them. */
async function optionsOf(work: Work, field: Field, { spellings }: Sheet) {
  const { catalog } = work.context;
  const entry = field.item ?? field;
  if (field.kind === 'json' || isCheckbox(entry)) return undefined;
  const fixed = field.listsPages
    ? catalog.pages.map(({ path, label }) => ({ value: path, label }))
    : choicesOf(entry);
  const target = field.reference ? catalog.get(field.reference) : undefined;
  if (!target && fixed.length === 0) return undefined;
  const options = new Options(
    fixed.map((choice) => ({ ...choice, others: spellings(choice.label) })),
    { noun: target?.noun, isOpen: field.listsPages },
  );
  if (!target) return options;
  await forEachPaced(await readInPages(work, target.name, target.select.readable), (record) => {
    const option = namedOption(target, record);
    if (option) options.add(option);
  });
  return options;
}

/** Those that show whether the day comes first. The reader looks through them for every cell. */
const PROOFS = [/^\s*(1[3-9]|[23]\d)[-/]/, /^\s*\d\d?[-/] ?(1[3-9]|[23]\d)[-/]/];
const MOST_PROOFS = 20;

function datesOf({ rows }: Sheet, { heading, field }: SheetColumn) {
  if (!['date', 'datetime'].includes((field.item ?? field).kind)) return dateReader();
  const cells = rows.map((row) => row.cells[heading] ?? '');
  return dateReader(
    PROOFS.flatMap((proof) => cells.filter((cell) => proof.test(cell)).slice(0, MOST_PROOFS)),
  );
}

async function markOf({ columns, rows }: Sheet): Promise<Mark | undefined> {
  const numbers = columns.filter(
    ({ field }) => ['integer', 'decimal', 'money'].includes(field.kind) && !field.reference,
  );
  const marks = new Set<Mark | undefined>();
  await forEachPaced(rows, (row) => {
    for (const { heading } of numbers) marks.add(markIn(...numberCell(row, heading)));
  });
  return agreedMark(marks);
}

export async function readersOf(work: Work, sheet: Sheet): Promise<ColumnReader[]> {
  const shared = { mark: await markOf(sheet), spellings: sheet.spellings, inner: readCell };
  const readers: ColumnReader[] = [];
  for (const column of sheet.columns) {
    const options = await optionsOf(work, column.field, sheet);
    readers.push({ ...column, ...shared, options, dateOf: datesOf(sheet, column) });
  }
  return readers;
}
