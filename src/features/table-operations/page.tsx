import { Box } from '@mui/material';
import type { Column } from '../../../core/resource';
import { EntityContext, type Entity, type RecordProps } from '../../crud/entity';
import { entityOf } from '../../crud/entityOf';
import { EntityList } from '../../crud/list/EntityList';
import { DialogHost } from '../../crud/useDialog';
import { useOnPhone } from '../../ui/useOnPhone';
import { LogoutCroupier } from '../tables/croupier';
import { LiveTables } from '../tables/LiveTables';
import tableSlots from '../tables/slots';
import { CancelRound } from './CancelRound';
import { BulkActions, SelectPage, SelectTable } from './selection';

const COLUMNS = [
  'select',
  'tableId',
  'name',
  'gameType',
  'zeroSide',
  'tableType',
  'logo',
  'closed',
  'croupier',
  'logout',
  'cancelRound',
];

const OWN_LABELS: Record<string, string> = {
  logout: 'Logout croupier',
  cancelRound: 'Cancel round',
};

const Logout = ({ record }: RecordProps) => (
  <Box sx={{ my: -1 }}>
    <LogoutCroupier record={record} />
  </Box>
);

const tables = entityOf('tables', {
  cells: { ...tableSlots.cells, select: SelectTable, logout: Logout, cancelRound: CancelRound },
  exported: tableSlots.exported,
  useExported: tableSlots.useExported,
  headings: { select: SelectPage },
});
const { list, key } = tables.resource;

const columnOf = (name: string): Column =>
  list.columns.find((column) => column.name === name) ?? {
    name,
    field: key,
    label: OWN_LABELS[name] ?? '',
    debug: false,
  };

const withColumns = (names: string[]): Entity => ({
  ...tables,
  resource: {
    ...tables.resource,
    list: { ...list, columns: names.map(columnOf), sort: { field: 'tableId', order: 'ASC' } },
  },
});

/** The list of tables, with the floor's controls in place of editing. */
const floorTables = withColumns(COLUMNS);

/** A phone shows four columns, so what is needed in a hurry comes first. */
const floorTablesOnPhone = withColumns([
  ...new Set(['select', 'name', 'closed', 'cancelRound', ...COLUMNS]),
]);

// Names wrap, so that the controls at the end of a row stay in view.
const WRAPPED = {
  '&& td.RaDataTable-rowCell': { whiteSpace: 'normal' },
  '@media (max-width: 599.95px)': {
    '&& table :is(th, td):not(:first-of-type, .row-history)': { px: 0.5 },
    '&& td .MuiButton-root': { whiteSpace: 'normal' },
  },
};

export default function TableOperationsPage() {
  const entity = useOnPhone() ? floorTablesOnPhone : floorTables;
  return (
    <EntityContext value={entity}>
      <DialogHost>
        <LiveTables>
          <Box sx={WRAPPED}>
            <EntityList>
              <BulkActions />
            </EntityList>
          </Box>
        </LiveTables>
      </DialogHost>
    </EntityContext>
  );
}
