import { TableBody, TableCell, TableRow } from '@mui/material';
import { Children, type ReactNode } from 'react';
import { DataTableRow, RecordContextProvider, type RaRecord } from 'react-admin';
import { useEntity } from '../entity';
import { useRows } from './useRows';
import { Value } from './Value';

/** The middle of a wide table can be off a narrow screen. */
const IN_VIEW = {
  position: 'sticky',
  insetInline: 16,
  display: 'inline-block',
  maxWidth: '80vw',
} as const;

/** Groups come in the order of their first rows, and keep the list's order inside. */
function grouped(rows: RaRecord[], name?: string): [unknown, RaRecord[]][] {
  const groups = new Map<unknown, RaRecord[]>();
  for (const row of rows) {
    const value: unknown = name && row[name];
    groups.set(value, [...(groups.get(value) ?? []), row]);
  }
  return [...groups];
}

/** The table's body. Its children are the columns. */
export function RecordRows({ children }: { children?: ReactNode }) {
  const { groupBy } = useEntity().resource.list;
  const { rows, note, failed } = useRows();
  const colSpan = Children.toArray(children).length;

  if (rows.length === 0) {
    return (
      <TableBody>
        <TableRow>
          <TableCell
            colSpan={colSpan}
            align="center"
            sx={{ height: 160, color: failed ? 'error.main' : 'text.secondary' }}
          >
            <span role={failed ? 'alert' : 'status'} style={IN_VIEW}>
              {note}
            </span>
          </TableCell>
        </TableRow>
      </TableBody>
    );
  }
  return grouped(rows, groupBy?.name).map(([value, members]) => (
    <TableBody key={String(value)}>
      {groupBy && (
        <TableRow>
          <TableCell
            component="th"
            scope="rowgroup"
            colSpan={colSpan}
            sx={{ height: 32, fontWeight: 600, bgcolor: 'action.hover' }}
          >
            <Value field={groupBy} value={value} />
          </TableCell>
        </TableRow>
      )}
      {members.map((record) => (
        <RecordContextProvider key={record.id} value={record}>
          <DataTableRow data-record={record.id}>{children}</DataTableRow>
        </RecordContextProvider>
      ))}
    </TableBody>
  ));
}
