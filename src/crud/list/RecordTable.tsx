import { DataTable, useListContext, useTranslate, type RaRecord } from 'react-admin';
import { useCapability } from '../../api/capabilities';
import { PINNED_ACTIONS } from '../../ui/pinnedActions';
import { Reloading } from '../../ui/ProgressBar';
import { useDebugTools } from '../../ui/useDebugTools';
import { useEntity } from '../entity';
import { useHistoryDialog } from './history';
import { RecordHead } from './RecordHead';
import { RecordRows } from './RecordRows';
import { RowActions, type RowAction } from './RowActions';
import { useColumns } from './useColumns';
import { Value } from './Value';

// DataTable hides its header when it has no rows. `RecordRows` draws the real ones, or the note.
const KEEP_HEADER = { data: [{ id: 0 }], total: 1, isPending: false };

/** A heading for screen readers, over a column too narrow to show it. */
const UNSEEN = { position: 'absolute', width: 1, overflow: 'hidden', opacity: 0 } as const;

const TABLE_STYLE = {
  '& .RaDataTable-tableWrapper': PINNED_ACTIONS,
  '& .RaDataTable-rowCell': {
    maxWidth: 360,
    overflow: 'hidden',
    textOverflow: 'ellipsis',
    whiteSpace: 'nowrap',
  },
  '& td.row-actions': { py: 0, pr: 1.25 },
  // History alone is not pinned, where it would cover a read-only list's own controls.
  '& table .row-history': { position: 'relative', width: '1%', py: 0, pl: 0, pr: 0.5 },
};

export function RecordTable({ onAction }: { onAction?: RowAction }) {
  const translate = useTranslate();
  const { resource, slots } = useEntity();
  const { isFetching } = useListContext();
  const [debugging, extras] = [useDebugTools(), useCapability('extras')];
  const hasHistory = useHistoryDialog() !== undefined;
  const { shown, labelOf } = useColumns();

  return (
    <Reloading busy={isFetching}>
      <DataTable
        {...KEEP_HEADER}
        head={RecordHead}
        body={RecordRows}
        bulkActionButtons={false}
        rowClick={false}
        sx={TABLE_STYLE}
      >
        {shown.map((column) => {
          const { field, name } = column;
          const Cell = slots.cells?.[name];
          const Heading = slots.headings?.[name];
          return (
            <DataTable.Col
              key={name}
              source={name}
              label={Heading ? <Heading /> : <span>{labelOf(column)}</span>}
              disableSort={!resource.list.sortable.includes(name)}
              render={(record: RaRecord) =>
                Cell ? (
                  <Cell record={record} />
                ) : (
                  <Value field={field} value={record[field.name] as unknown} record={record} />
                )
              }
            />
          );
        })}
        {debugging && extras && (
          <DataTable.Col source="version" label={translate('crud.version')} disableSort />
        )}
        {(onAction !== undefined || hasHistory) && (
          <DataTable.Col
            label={
              onAction ? (
                translate('crud.actions')
              ) : (
                <span style={UNSEEN}>{translate('crud.history')}</span>
              )
            }
            align="right"
            className={onAction ? 'row-actions' : 'row-history'}
            render={(record: RaRecord) => <RowActions record={record} onAction={onAction} />}
          />
        )}
      </DataTable>
    </Reloading>
  );
}
