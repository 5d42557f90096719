import { FILE_COLUMNS, type ImportKind } from '../../../../../core/grants/columns';
import { wireCell, type Row } from '../rows';

function wireRow(kind: ImportKind, row: Row) {
  const sent: Record<string, string | number> = { id: row.line };
  for (const column of FILE_COLUMNS[kind]) sent[column.name] = wireCell(row, column);
  return sent;
}

/** Written here, because the client's digit-keeping JSON writer stalls the page on a long file. */
export const rowsBody = (kind: ImportKind, rows: Row[]): Blob =>
  new Blob([JSON.stringify(rows.map((row) => wireRow(kind, row)))], { type: 'application/json' });
