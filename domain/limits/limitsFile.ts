import { sentences, type Fault } from '../../core/faults/fault';
import { fileFault } from '../../core/faults/files';
import type { FileContent } from '../../core/files/csvLines';
import { errorValueIn } from '../../core/files/errorValues';
import { FileError } from '../../core/files/FileError';
import {
  agreedMark,
  markIn,
  numberCell,
  readNumberCell,
  type Mark,
} from '../../core/files/numberReader';
import { readCsv, type CsvRow, type CsvTable } from '../../core/files/readCsv';
import { bareAmount } from '../../core/money';
import { halfWidth } from '../../core/numbers';
import type { Steps } from '../../core/steps';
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

/** An operator's tables mostly share their settings. */
const knownAmounts = new WeakMap<Settings, Map<string, number>>();

function amountsOnce(settings: Settings) {
  const amounts = knownAmounts.get(settings) ?? amountsOf(settings);
  knownAmounts.set(settings, amounts);
  return amounts;
}

/** One table's limits. A limit that lacks an amount which another has leaves that cell empty. */
export function* limitsTable(limits: readonly Row[]) {
  const met = new Set<string>();
  for (const { settings } of limits) {
    for (const path of amountsOnce(settings).keys()) met.add(path);
    yield 1;
  }
  const tabs = [...new Set([...met].map(tabOf))];
  const paths = tabs.flatMap((tab) => [...met].filter((path) => tabOf(path) === tab));

  function* rows() {
    for (const { currency, limitType, limitName, settings } of limits) {
      const amounts = amountsOnce(settings);
      yield [currency, limitType, limitName, ...paths.map((path) => amounts.get(path))];
    }
  }
  return { header: [...KEYS, ...paths], rows: rows() };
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

function settingsOf(row: CsvRow, columns: Column[], mark?: Mark) {
  const tabs = new Map<string, [Column, number][]>();
  const causes: Fault[] = [];
  for (const column of columns) {
    const cell = numberCell(row, column.path, row.cells.currency);
    const [text] = cell;
    if (!text) continue;
    const value = readNumberCell(cell, mark);
    if (typeof value === 'number') {
      if (!tabs.get(column.tab)?.push([column, value])) tabs.set(column.tab, [[column, value]]);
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
  const { line, cells, reason } = row;
  if (reason) return { line, cause: reason };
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

/** An export writes every amount without grouping, padding or a sign of money. */
const AS_EXPORTED = /^-?(0|[1-9]\d*)(\.\d*[1-9])?$/;
const LIKE_A_NUMBER = /^[\s.,]*\d[\s\d.,]*$/;

/** What only the whole file shows: its size, its decimal mark, and which columns are remarks. */
function* survey(content: FileContent, table: CsvTable) {
  const headings = table.columns.filter((name) => !KEYS.includes(name));
  const paths = headings.filter((name) => name.includes('.'));
  const remarks = new Set(headings.filter((name) => !name.includes('.')));
  const marks = new Set<Mark | undefined>();
  let [count, isExport] = [
    0,
    typeof content === 'string' && content.startsWith(`${KEYS.join(';')};`),
  ];
  for (const rows of table.pieces()) {
    for (const row of rows.filter(({ reason }) => !reason)) {
      const { cells } = row;
      // A column of remarks can be left out. One of numbers may be an amount with a mistyped heading.
      for (const name of remarks) {
        if (LIKE_A_NUMBER.test(bareAmount(cells[name] ?? '', cells.currency) ?? ''))
          remarks.delete(name);
      }
      for (const path of paths) {
        const cell = cells[path];
        if (!cell) continue;
        isExport &&= AS_EXPORTED.test(cell);
        marks.add(markIn(...numberCell(row, path, cells.currency)));
      }
    }
    count += rows.length;
    yield rows.length;
  }
  return { count, remarks, mark: isExport ? '.' : agreedMark(marks) };
}

export interface LimitsFile {
  warnings: Fault[];
  count: number;
  /** Reads the lines anew at each call, a few at a time. Each is a limit or a fault. */
  pieces(): Generator<(FileLimit | LineFault)[]>;
}

/** What leaves the whole file in doubt is a `FileError`. */
export function* readLimitsFile(content: FileContent): Steps<LimitsFile> {
  const table = yield* readCsv(content, {
    required: ['currency', 'limitType'],
    optional: ['limitName', ...USUAL_PATHS],
  });
  const { count, remarks, mark } = yield* survey(content, table);
  const columns = amountColumns(table.columns.filter((name) => !remarks.has(name)));
  if (count === 0) throw new FileError(limitFault('limitFile.empty'));
  return {
    warnings: [...remarks].map((name) => limitFault('limitFile.remark', { name: quoted(name) })),
    count,
    *pieces() {
      for (const rows of table.pieces()) yield rows.map((row) => readRow(row, columns, mark));
    },
  };
}
