import { EURO } from '../../../../domain/currencies/currency';
import type { CoverageCell } from '../../../../domain/limits/wire';
import type { Option } from '../../../crud/useOptions';

export const STATES = ['set', 'suspicious', 'missing'] as const;

export type CellState = (typeof STATES)[number];

export interface Cell {
  key: string;
  tableId: number;
  currency: string;
  state: CellState;
  limit?: CoverageCell;
}

export type Grid = ReturnType<typeof gridOf>;

/** A cell's place. The headings are row 0 and column 0. */
export interface Place {
  row: number;
  column: number;
}

const keyOf = (tableId: number, currency: string) => `${tableId} ${currency}`;

/** The euro leads, as the others are compared with it. */
export const inColumnOrder = (currencies: string[]): string[] =>
  [...new Set(currencies)].sort(
    (a, b) => Number(b === EURO) - Number(a === EURO) || a.localeCompare(b, 'en'),
  );

/** `cells` go row by row. */
export function gridOf(tables: Option[], currencies: string[], limits: CoverageCell[]) {
  const byKey = new Map(limits.map((limit) => [keyOf(limit.tableId, limit.currency), limit]));
  function cellOf(tableId: number, currency: string): Cell {
    const key = keyOf(tableId, currency);
    const limit = byKey.get(key);
    const state = !limit ? 'missing' : limit.warnings.length > 0 ? 'suspicious' : 'set';
    return { key, tableId, currency, state, limit };
  }
  const rows = tables
    .map(({ value, label }) => ({
      tableId: Number(value),
      name: label,
      cells: currencies.map((currency) => cellOf(Number(value), currency)),
    }))
    .sort((a, b) => a.tableId - b.tableId);
  return { currencies, rows, cells: rows.flatMap(({ cells }) => cells) };
}

export const cellAt = ({ rows }: Grid, { row, column }: Place): Cell | undefined =>
  rows[row - 1]?.cells[column - 1];

/** The rectangle between two places. A heading stands for its whole row or column. */
export function cellsBetween({ rows }: Grid, a: Place, b: Place): Cell[] {
  const span = <Item>(items: Item[], from: number, to: number) =>
    from === 0 || to === 0 ? items : items.slice(Math.min(from, to) - 1, Math.max(from, to));
  return span(rows, a.row, b.row).flatMap(({ cells }) => span(cells, a.column, b.column));
}

export const countSet = (cells: Cell[]): number => cells.filter(({ limit }) => limit).length;
