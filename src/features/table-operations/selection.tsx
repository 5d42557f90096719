import LockOpen from '@mui/icons-material/LockOpenOutlined';
import Lock from '@mui/icons-material/LockOutlined';
import { Button, Checkbox, Typography } from '@mui/material';
import { useListContext, useTranslate } from 'react-admin';
import type { TableAction } from '../../api/calls/live';
import type { RecordProps } from '../../crud/entity';
import { useRows } from '../../crud/list/useRows';
import { useDialog } from '../../crud/useDialog';
import { PageActions } from '../../ui/PageActions';
import { namesOf } from '../tables/LiveTables';
import { BulkDialog } from './BulkDialog';

const COMPACT = { m: -1 };

/** Only rows on screen count, so that nobody closes a table that they cannot see. */
function useSelectedTables() {
  const { selectedIds } = useListContext();
  return useRows().rows.filter(({ id }) => selectedIds?.includes(id));
}

export function SelectTable({ record }: RecordProps) {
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

export function SelectPage() {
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

export function BulkActions() {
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
        <Typography
          variant="body2"
          color="textSecondary"
          sx={{ display: { xs: 'none', sm: 'block' }, alignSelf: 'center', mr: 1 }}
        >
          {translate('crud.selectedCount', { count: tables.length })}
        </Typography>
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
