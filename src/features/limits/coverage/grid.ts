import type { Coverage, CoverageCell } from '../../../../domain/limits/wire';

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

export const cellIn = (state: CellState, tableId: number, currency: string): Cell => ({
  key: keyOf(tableId, currency),
  tableId,
  currency,
  state,
});

/** One page. `cells` go row by row. */
export function gridOf({ tables, currencies, cells: limits, tableCount }: Coverage) {
  const byKey = new Map(limits.map((limit) => [keyOf(limit.tableId, limit.currency), limit]));
  function cellOf(tableId: number, currency: string): Cell {
    const limit = byKey.get(keyOf(tableId, currency));
    const state = !limit ? 'missing' : limit.warnings.length > 0 ? 'suspicious' : 'set';
    return { ...cellIn(state, tableId, currency), limit };
  }
  const rows = tables.map((table) => ({
    ...table,
    cells: currencies.map(({ code }) => cellOf(table.tableId, code)),
  }));
  const set = currencies.reduce((sum, column) => sum + column.set, 0);
  return {
    currencies,
    rows,
    cells: rows.flatMap(({ cells }) => cells),
    /** Of all pages. */
    whole: { tables: tableCount, cells: tableCount * currencies.length, set },
  };
}

export const cellAt = ({ rows }: Grid, { row, column }: Place): Cell | undefined =>
  rows[row - 1]?.cells[column - 1];

/** The rectangle between two places. A heading stands for its whole row or column. */
export function cellsBetween({ rows }: Grid, a: Place, b: Place): Cell[] {
  const span = <Item>(items: Item[], from: number, to: number) =>
    from === 0 || to === 0 ? items : items.slice(Math.min(from, to) - 1, Math.max(from, to));
  return span(rows, a.row, b.row).flatMap(({ cells }) => span(cells, a.column, b.column));
}

export const countSet = (cells: Cell[]): number =>
  cells.filter(({ state }) => state !== 'missing').length;
