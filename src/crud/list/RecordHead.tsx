import { TableCell, TableHead, TableRow, TableSortLabel } from '@mui/material';
import { Children, isValidElement, type ReactNode } from 'react';
import { useListContext, type DataTableColumnProps } from 'react-admin';

type Props = Pick<DataTableColumnProps, 'source' | 'disableSort' | 'align' | 'className'> & {
  label?: ReactNode;
};

export function ColumnHeading({ source, label, disableSort, align, className }: Props) {
  const { sort, setSort } = useListContext();
  const direction = sort.field === source && (sort.order === 'ASC' ? 'asc' : 'desc');
  return (
    <TableCell
      variant="head"
      component="th"
      scope="col"
      sortDirection={direction}
      align={align}
      className={className}
    >
      {source && !disableSort ? (
        <TableSortLabel
          active={direction !== false}
          direction={direction || 'asc'}
          onClick={() => setSort({ field: source, order: direction === 'asc' ? 'DESC' : 'ASC' })}
        >
          {label}
        </TableSortLabel>
      ) : (
        label
      )}
    </TableCell>
  );
}

/**
 * The table's head. Its children are the columns, with translated labels. DataTable's own head
 * names each sort button after the field's code, and does not say which column is sorted.
 */
export const RecordHead = ({ children }: { children?: ReactNode }) => (
  <TableHead>
    <TableRow>
      {Children.map(
        children,
        (column) => isValidElement<Props>(column) && <ColumnHeading {...column.props} />,
      )}
    </TableRow>
  </TableHead>
);
