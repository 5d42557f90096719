import { sentences, type Fault } from '../../core/faults/fault';
import { fileFault } from '../../core/faults/files';
import { errorValueIn } from '../../core/files/errorValues';
import { FileError } from '../../core/files/FileError';
import {
  provenMark,
  readNumberCell,
  type Mark,
  type NumberCell,
} from '../../core/files/numberReader';
import { readCsv, type CsvRow } from '../../core/files/readCsv';
import { writeCsv } from '../../core/files/writeCsv';
import { bareAmount } from '../../core/money';
import { halfWidth } from '../../core/numbers';
import { amountLabel, amountsOf } from './amounts';
import { limitFault } from './faults';
import {
  DEFAULT_TYPE,
  FAMILY_DEFAULTS,
  MAX_LIMIT_TYPE,
  MAX_NAME_LENGTH,
  type Limit,
  type Settings,
} from './limit';
import { isSettingName, MAX_AMOUNTS_IN_TAB, readSettings } from './readSettings';

type Row = Pick<Limit, 'currency' | 'limitType' | 'limitName' | 'settings'>;

/** The columns before the amounts. */
const KEYS = ['currency', 'limitType', 'limitName'];

const tabOf = (path: string) => path.slice(0, path.indexOf('.'));

/** One table's limits. A limit that lacks an amount which another has leaves that cell empty. */
export function writeLimitsFile(limits: readonly Row[]): string {
  const amounts = limits.map(({ settings }) => amountsOf(settings));
  const met = [...new Set(amounts.flatMap((each) => [...each.keys()]))];
  const tabs = [...new Set(met.map(tabOf))];
  const paths = tabs.flatMap((tab) => met.filter((path) => tabOf(path) === tab));
  const rows = limits.map(({ currency, limitType, limitName }, index) => {
    const cells = paths.map((path) => amounts[index]?.get(path));
    return [currency, limitType, limitName, ...cells];
  });
  return writeCsv([...KEYS, ...paths], rows);
}

export interface FileLimit {
  line: number;
  /** As written. */
  currency: string;
  limitType: number;
  /** Absent when the file has no such column. */
  limitName?: string | null;
  settings: Settings;
}

export interface LineFault {
  line: number;
  cause: Fault;
}

const USUAL_PATHS = [
  ...Object.values(FAMILY_DEFAULTS).flatMap((settings) => [...amountsOf(settings).keys()]),
  ...Array.from({ length: MAX_AMOUNTS_IN_TAB }, (_, index) => `chips.${index}`),
];

interface Column {
  path: string;
  tab: string;
  name: string;
  isListed: boolean;
}

const quoted = (text: string) => `"${text.trim().slice(0, 60)}"`;

function amountColumns(headings: string[]): Column[] {
  const columns = headings
    .filter((heading) => !KEYS.includes(heading))
    .map((path) => {
      const [tab = '', name = '', ...deeper] = path.split('.');
      const isListed = /^\d+$/.test(name);
      if (deeper.length > 0 || !isSettingName(tab) || !(isListed || isSettingName(name))) {
        throw new FileError(limitFault('limitFile.badColumn', { name: quoted(path) }));
      }
      return { path, tab, name, isListed };
    });
  if (columns.length === 0) throw new FileError(limitFault('limitFile.noAmount'));
  const named = new Set(columns.flatMap(({ tab, isListed }) => (isListed ? [] : tab)));
  const mixed = columns.find(({ tab, isListed }) => isListed && named.has(tab));
  if (mixed) throw new FileError(limitFault('limitFile.mixedTab', { tab: mixed.tab }));
  // A list's order is that of its numbers, wherever its columns stand.
  const listed = columns.filter(({ isListed }) => isListed);
  return [
    ...columns.filter(({ isListed }) => !isListed),
    ...listed.sort((a, b) => Number(a.name) - Number(b.name)),
  ];
}

function limitTypeOf(text: string): number | undefined {
  if (/^default$/i.test(text)) return DEFAULT_TYPE;
  const number = Number(/^(?:vip\s*limit\s*)?(\d+)(?:[.,]0+)?$/i.exec(text)?.[1]);
  return number <= MAX_LIMIT_TYPE ? number : undefined;
}

/** An export has its own header, and every amount without grouping, padding or a sign of money. */
const isExport = (text: string, amounts: NumberCell[]) =>
  text.startsWith(`${KEYS.join(';')};`) &&
  amounts.every(([cell]) => /^(-?(0|[1-9]\d*)(\.\d*[1-9])?)?$/.test(cell));

function settingsOf({ cells }: CsvRow, columns: Column[], mark?: Mark) {
  const tabs = new Map<string, [Column, number][]>();
  const causes: Fault[] = [];
  for (const column of columns) {
    const text = cells[column.path]?.trim();
    if (!text) continue;
    const value = readNumberCell([text, cells.currency], mark);
    if (typeof value === 'number') {
      tabs.set(column.tab, [...(tabs.get(column.tab) ?? []), [column, value]]);
    } else {
      const label = amountLabel(column.path);
      causes.push(fileFault('cell.quoted', { label, value: text.slice(0, 60), cause: value }));
    }
  }
  const raw = [...tabs].map(([tab, amounts]): [string, unknown] => [
    tab,
    amounts[0]?.[0].isListed
      ? amounts.map(([, value]) => value)
      : Object.fromEntries(amounts.map(([{ name }, value]) => [name, value])),
  ]);
  const { settings, problems } = readSettings(Object.fromEntries(raw));
  return { settings, causes: causes.length > 0 ? causes : Object.values(problems) };
}

function readRow(row: CsvRow, columns: Column[], mark?: Mark): FileLimit | LineFault {
  const { line, cells } = row;
  const [currency = '', typeText = '', name] = KEYS.map((key) => cells[key]?.trim());
  const failed = errorValueIn([currency, typeText, name]);
  if (failed) return { line, cause: failed };
  const limitType = limitTypeOf(halfWidth(typeText));
  const { settings, causes } = settingsOf(row, columns, mark);
  if (name && (name.length > MAX_NAME_LENGTH || name.includes('\0'))) {
    causes.unshift(limitFault('limitFile.badName', { limit: MAX_NAME_LENGTH }));
  }
  if (limitType === undefined) {
    const value = quoted(typeText);
    causes.unshift(limitFault('limitFile.badType', { value, limit: MAX_LIMIT_TYPE }));
  }
  if (!currency) causes.unshift(limitFault('limitFile.noCurrency'));
  if (limitType === undefined || causes.length > 0) return { line, cause: sentences(causes) };
  return { line, currency, limitType, limitName: name === '' ? null : name, settings };
}

/** Every line is a limit or a fault. What leaves the whole file in doubt is a `FileError`. */
export function readLimitsFile(text: string) {
  const table = readCsv(text, {
    required: ['currency', 'limitType'],
    optional: ['limitName', ...USUAL_PATHS],
  });
  // A column of remarks can be left out. One of numbers may be an amount with a mistyped heading.
  const remarks = table.columns.filter(
    (name) =>
      !KEYS.includes(name) &&
      !name.includes('.') &&
      !table.rows.some(({ cells }) =>
        /^[\s.,]*\d[\s\d.,]*$/.test(bareAmount(cells[name] ?? '', cells.currency) ?? ''),
      ),
  );
  const columns = amountColumns(table.columns.filter((name) => !remarks.includes(name)));
  if (table.rows.length + table.faults.length === 0)
    throw new FileError(limitFault('limitFile.empty'));
  const amounts = table.rows.flatMap(({ cells }) =>
    columns.map(({ path }): NumberCell => [cells[path] ?? '', cells.currency]),
  );
  const mark = isExport(text, amounts) ? '.' : provenMark(amounts);
  const read = table.rows.map((row) => readRow(row, columns, mark));
  return {
    warnings: remarks.map((name) => limitFault('limitFile.remark', { name: quoted(name) })),
    limits: read.filter((each) => 'settings' in each),
    faults: [
      ...table.faults.map(({ line, reason }) => ({ line, cause: reason })),
      ...read.filter((each) => 'cause' in each),
    ],
  };
}
