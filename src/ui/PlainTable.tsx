import { Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import type { SxProps, TableCellProps, Theme } from '@mui/material';
import type { Key, ReactNode } from 'react';
import { FittedTable } from './FittedTable';
import { OVERLINED } from './layout';

export interface PlainColumn<Row> extends Pick<
  TableCellProps,
  'className' | 'sortDirection' | 'width'
> {
  head: ReactNode;
  cell: (row: Row) => ReactNode;
}

interface Props<Row> {
  label?: string;
  columns: PlainColumn<Row>[];
  rows: Row[];
  keyOf?: (row: Row) => Key;
  sx?: SxProps<Theme>;
}

/** For a few columns that explain themselves: on a phone each row's cells wrap, so its buttons stay in view. */
export const STACKED_ON_PHONE = {
  '@media (max-width: 599.95px)': {
    '& table, & tbody': { display: 'block' },
    '& thead': { display: 'none' },
    '& tr': { display: 'flex', flexWrap: 'wrap', py: 1, ...OVERLINED },
    '&& td': {
      border: 0,
      width: 'auto',
      height: 'auto',
      py: 0.5,
      whiteSpace: 'normal',
      '&:empty': { display: 'none' },
    },
  },
};

/** For rows that are no declared resource's. */
export function PlainTable<Row>({ label, columns, rows, keyOf, sx }: Props<Row>) {
  return (
    <FittedTable sx={sx} tabIndex={0}>
      <Table aria-label={label}>
        <TableHead>
          <TableRow>
            {columns.map(({ head, className, sortDirection, width }, at) => (
              <TableCell key={at} {...{ className, sortDirection, width }}>
                {head}
              </TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {rows.map((row, index) => (
            <TableRow key={keyOf?.(row) || `#${index}`}>
              {columns.map(({ cell, className }, at) => (
                // A row's buttons keep the focus when a narrow screen joins the columns before them.
                <TableCell key={className === 'row-actions' ? className : at} className={className}>
                  {cell(row)}
                </TableCell>
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </FittedTable>
  );
}
