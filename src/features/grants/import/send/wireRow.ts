import { FILE_COLUMNS, type ImportKind } from '../../../../../core/grants/columns';
import { wireCell, type Row } from '../rows';

export function wireRow(kind: ImportKind, row: Row) {
  const sent: Record<string, string | number> = { id: row.line };
  for (const column of FILE_COLUMNS[kind]) sent[column.name] = wireCell(row, column);
  return sent;
}
