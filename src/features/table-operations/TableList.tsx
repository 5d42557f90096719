import LockOpen from '@mui/icons-material/LockOpenOutlined';
import Lock from '@mui/icons-material/LockOutlined';
import { Box, Button, Checkbox } from '@mui/material';
import { useMemo } from 'react';
import { useListContext, useTranslate } from 'react-admin';
import type { Column } from '../../../core/resource';
import type { TableAction } from '../../api/calls/live';
import { EntityContext, entityOf, type Entity, type RecordProps } from '../../crud/entity';
import { EntityList } from '../../crud/list/EntityList';
import { useRows } from '../../crud/list/useRows';
import { useDialog } from '../../crud/useDialog';
import { useOnPhone } from '../../ui/LargeDialog';
import { Muted } from '../../ui/layout';
import { PageActions } from '../../ui/PageActions';
import { LogoutCroupier, useCommandsTables } from '../tables/liveCells';
import { LiveTables, namesOf } from '../tables/LiveTables';
import tableSlots from '../tables/slots';
import { BulkDialog } from './BulkDialog';
import { CancelRound } from './CancelRound';

const COMPACT = { m: -1 };

/** Only rows on screen count, so that nobody closes a table that they cannot see. */
function useSelectedTables() {
  const { selectedIds } = useListContext();
  return useRows().rows.filter(({ id }) => selectedIds?.includes(id));
}

function SelectTable({ record }: RecordProps) {
  const translate = useTranslate();
  const { selectedIds, onToggleItem } = useListContext();
  return (
    <Checkbox
      checked={selectedIds?.includes(record.id) ?? false}
      onChange={() => onToggleItem(record.id)}
      slotProps={{ input: { 'aria-label': translate('tableOperations.select', namesOf(record)) } }}
      sx={COMPACT}
    />
  );
}

function SelectPage() {
  const translate = useTranslate();
  const { onSelect } = useListContext();
  const { rows } = useRows();
  const count = useSelectedTables().length;
  const all = count > 0 && count === rows.length;
  return (
    <Checkbox
      checked={all}
      indeterminate={count > 0 && !all}
      onChange={() => onSelect(all ? [] : rows.map(({ id }) => id))}
      slotProps={{ input: { 'aria-label': translate('tableOperations.selectPage') } }}
      sx={COMPACT}
    />
  );
}

function BulkActions() {
  const translate = useTranslate();
  const { open, close } = useDialog();
  const { onSelect } = useListContext();
  const tables = useSelectedTables();

  const ask = (action: TableAction) =>
    open(
      <BulkDialog
        tables={tables}
        action={action}
        onClose={(rest) => {
          onSelect(rest.map(({ id }) => id));
          close();
        }}
      />,
    );

  return (
    <PageActions>
      {tables.length > 0 && (
        <Muted sx={{ display: { xs: 'none', sm: 'block' }, alignSelf: 'center', mr: 1 }}>
          {translate('crud.selectedCount', { count: tables.length })}
        </Muted>
      )}
      {(['open', 'close'] as const).map((action) => (
        <Button
          key={action}
          variant="outlined"
          startIcon={action === 'open' ? <LockOpen /> : <Lock />}
          disabled={tables.length === 0}
          onClick={() => ask(action)}
        >
          {translate(`tableOperations.${action}.selected`)}
        </Button>
      ))}
    </PageActions>
  );
}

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

/** On a phone, what is needed in a hurry comes first. */
const PHONE_COLUMNS = [...new Set(['select', 'name', 'closed', 'cancelRound', ...COLUMNS])];

const CONTROLS = ['select', 'logout', 'cancelRound'];

/** The list of tables, with the floor's controls in place of editing. */
export function TableList() {
  const [names, commands] = [useOnPhone() ? PHONE_COLUMNS : COLUMNS, useCommandsTables()];
  const entity = useMemo(
    () => withColumns(names.filter((name) => commands || !CONTROLS.includes(name))),
    [names, commands],
  );
  return (
    <EntityContext value={entity}>
      <LiveTables>
        <EntityList>{commands && <BulkActions />}</EntityList>
      </LiveTables>
    </EntityContext>
  );
}
