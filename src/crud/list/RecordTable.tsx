import { Box, LinearProgress, type Theme } from '@mui/material';
import { DataTable, useListContext, useTranslate, type RaRecord } from 'react-admin';
import { useCapability } from '../../api/capabilities';
import { useDebugTools } from '../../ui/useDebugTools';
import { useEntity } from '../entity';
import { useLabels } from '../useLabels';
import { useHistoryDialog } from './history';
import { RecordRows } from './RecordRows';
import { RowActions, type RowAction } from './RowActions';
import { Value } from './Value';

// DataTable hides its header when it has no rows. `RecordRows` draws the real ones, or the note.
const KEEP_HEADER = { data: [{ id: 0 }], total: 1, isPending: false };

/** A heading for screen readers, over a column too narrow to show it. */
const UNSEEN = { position: 'absolute', width: 1, overflow: 'hidden', opacity: 0 } as const;

const TABLE_STYLE = {
  '& .RaDataTable-tableWrapper': { overflowX: 'auto', containerType: 'scroll-state' },
  // Shows that more columns lie under the buttons.
  '@container scroll-state(scrollable: right)': {
    '& .row-actions': {
      boxShadow: '-1px 0 0 rgba(128, 136, 150, 0.5), -5px 0 0 rgba(128, 136, 150, 0.12)',
    },
  },
  '& table': { borderCollapse: 'separate' },
  '& .RaDataTable-headerCell': { bgcolor: 'background.default', borderRadius: '0 !important' },
  '& .RaDataTable-rowCell': {
    maxWidth: 360,
    overflow: 'hidden',
    textOverflow: 'ellipsis',
    whiteSpace: 'nowrap',
  },
  '& .row-actions': { position: 'sticky', right: 0, width: '1%' },
  '& td.row-actions': { bgcolor: 'background.paper', py: 0, pr: 1.25 },
  // History alone is not pinned, where it would cover a read-only list's own controls.
  '& table .row-history': { position: 'relative', width: '1%', py: 0, pl: 0, pr: 0.5 },
  '& tr:hover td.row-actions': {
    backgroundImage: ({ palette }: Theme) => `linear-gradient(${palette.action.hover} 0 0)`,
  },
};

export function RecordTable({ onAction }: { onAction?: RowAction }) {
  const translate = useTranslate();
  const { resource, slots } = useEntity();
  const { own } = useLabels();
  const { isFetching } = useListContext();
  const [debugging, extras] = [useDebugTools(), useCapability('extras')];
  const hasHistory = useHistoryDialog() !== undefined;
  const columns = resource.list.columns.filter(
    ({ debug, field }) => (debugging || !debug) && (extras || !field.extra),
  );

  return (
    <Box sx={{ position: 'relative' }} aria-busy={isFetching}>
      {isFetching && (
        <LinearProgress
          aria-label={translate('crud.loading')}
          sx={{ position: 'absolute', inset: '0 0 auto', height: 2, zIndex: 3 }}
        />
      )}
      <DataTable
        {...KEEP_HEADER}
        body={RecordRows}
        bulkActionButtons={false}
        rowClick={false}
        sx={TABLE_STYLE}
      >
        {columns.map(({ field, name, label }) => {
          const Cell = slots.cells?.[name];
          const Heading = slots.headings?.[name];
          return (
            <DataTable.Col
              key={name}
              source={name}
              label={Heading ? <Heading /> : <span>{own(`columns.${name}`, label)}</span>}
              disableSort={!resource.list.sortable.includes(name)}
              render={(record: RaRecord) =>
                Cell ? (
                  <Cell record={record} />
                ) : (
                  <Value field={field} value={record[field.name] as unknown} />
                )
              }
            />
          );
        })}
        {debugging && extras && <DataTable.Col source="version" label="crud.version" disableSort />}
        {(onAction !== undefined || hasHistory) && (
          <DataTable.Col
            label={
              onAction ? 'crud.actions' : <span style={UNSEEN}>{translate('crud.history')}</span>
            }
            align="right"
            className={onAction ? 'row-actions' : 'row-history'}
            render={(record: RaRecord) => <RowActions record={record} onAction={onAction} />}
          />
        )}
      </DataTable>
    </Box>
  );
}
