import { TableBody, TableCell, TableHead, TableRow, TableSortLabel } from '@mui/material';
import { Children, isValidElement, use, type ComponentType, type ReactNode } from 'react';
import {
  DataTable,
  DataTableRow,
  RecordContextProvider,
  useListContext,
  useTranslate,
  type DataTableColumnProps,
  type RaRecord,
} from 'react-admin';
import { useCan } from '../../api/authProvider';
import { FittedTable } from '../../ui/FittedTable';
import { Reloading } from '../../ui/ProgressBar';
import { useDebugTools } from '../../ui/useDebugTools';
import { SelectionContext, TickPage, TickRow } from '../bulk/selection';
import { useEntity, type RecordProps } from '../entity';
import { RowMark, useMarks } from '../later/marks';
import { RowActions, useHistoryDialog, type RowAction } from './RowActions';
import { useColumns } from './useColumns';
import { useRows } from './useRows';
import { Value } from './Value';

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
const RecordHead = ({ children }: { children?: ReactNode }) => (
  <TableHead>
    <TableRow>
      {Children.map(
        children,
        (column) => isValidElement<Props>(column) && <ColumnHeading {...column.props} />,
      )}
    </TableRow>
  </TableHead>
);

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
function RecordRows({ children }: { children?: ReactNode }) {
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
            sx={{
              height: 220,
              whiteSpace: 'normal',
              color: failed ? 'error.main' : 'text.secondary',
            }}
          >
            <div role={failed ? 'alert' : 'status'} style={{ textAlign: 'center' }}>
              {note}
            </div>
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

// DataTable hides its header when it has no rows. `RecordRows` draws the real ones, or the note.
const KEEP_HEADER = { data: [{ id: 0 }], total: 1, isPending: false };

/** A heading for screen readers, over a column too narrow to show it. */
const UNSEEN = { position: 'absolute', width: 1, overflow: 'hidden', opacity: 0 } as const;

const TABLE_STYLE = {
  '& .RaDataTable-rowCell': {
    maxWidth: 360,
    overflow: 'hidden',
    textOverflow: 'ellipsis',
    whiteSpace: 'nowrap',
  },
  '& table .row-tick': { width: '1%', pr: 0, overflow: 'visible' },
  '& td.row-actions': { py: 0, pr: 1.25 },
  '& table .row-history': { position: 'relative', width: '1%', py: 0, pl: 0, pr: 0.5 },
};

interface TableProps {
  onAction?: RowAction;
  /** In place of a row's usual buttons. */
  buttons?: ComponentType<RecordProps>;
}

export function RecordTable({ onAction, buttons: Buttons }: TableProps) {
  const translate = useTranslate();
  const { resource, slots } = useEntity();
  const { isFetching } = useListContext();
  const mayReveal = useCan('reveal', resource.name);
  const [debugging, extras] = [useDebugTools(), useCan('hasExtras')];
  const hasHistory = useHistoryDialog() !== undefined;
  const hasTicks = use(SelectionContext) !== undefined;
  const { shown, labelOf } = useColumns();
  const markOf = useMarks(useRows().rows);
  // A column with a heading of its own holds controls.
  const marked = shown.find(({ name }) => !slots.headings?.[name]);
  const historyHeading = <span style={UNSEEN}>{translate('crud.history')}</span>;

  return (
    <Reloading busy={isFetching}>
      <FittedTable>
        <DataTable
          {...KEEP_HEADER}
          head={RecordHead}
          body={RecordRows}
          bulkActionButtons={false}
          rowClick={false}
          sx={TABLE_STYLE}
        >
          {hasTicks && (
            <DataTable.Col
              label={<TickPage />}
              className="row-tick"
              render={(record: RaRecord) => <TickRow record={record} />}
            />
          )}
          {shown.map((column) => {
            const { field, name } = column;
            const Cell = slots.cells?.[name];
            const Heading = slots.headings?.[name];
            return (
              <DataTable.Col
                key={name}
                source={name}
                label={Heading ? <Heading /> : <span>{labelOf(column)}</span>}
                disableSort={!resource.list.sortable.includes(name) || (field.secret && !mayReveal)}
                render={(record: RaRecord) => (
                  <>
                    {Cell ? (
                      <Cell record={record} />
                    ) : (
                      <Value field={field} value={record[field.name] as unknown} record={record} />
                    )}
                    {column === marked && <RowMark mark={markOf(record)} />}
                  </>
                )}
              />
            );
          })}
          {debugging && extras && (
            <DataTable.Col source="version" label={translate('crud.version')} disableSort />
          )}
          {(onAction !== undefined || hasHistory) && (
            <DataTable.Col
              label={onAction ? translate('crud.actions') : historyHeading}
              align="right"
              className={onAction ? 'row-actions' : 'row-history'}
              render={(record: RaRecord) =>
                Buttons ? (
                  <Buttons record={record} />
                ) : (
                  <RowActions record={record} onAction={onAction} />
                )
              }
            />
          )}
        </DataTable>
      </FittedTable>
    </Reloading>
  );
}
