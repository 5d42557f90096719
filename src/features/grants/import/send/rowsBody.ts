import { FILE_COLUMNS, type ImportKind } from '../../../../../domain/grants/columns';
import type { Values } from '../../../../../core/values';
import { playerOf, wireCell, type Row } from '../rows';

function wireRow(kind: ImportKind, row: Row, isBundled: boolean) {
  const sent: Values = { id: row.line };
  for (const column of FILE_COLUMNS[kind]) sent[column.name] = wireCell(row, column);
  if (isBundled && row.exactId === playerOf(kind, row)) sent.idIsExact = true;
  return sent;
}

/** Written here, because the client's digit-keeping JSON writer stalls the page on a long file. */
export const rowsBody = (kind: ImportKind, rows: Row[], { isBundled = false } = {}): Blob =>
  new Blob([JSON.stringify(rows.map((row) => wireRow(kind, row, isBundled)))], {
    type: 'application/json',
  });
