import LockOpen from '@mui/icons-material/LockOpenOutlined';
import Lock from '@mui/icons-material/LockOutlined';
import { Button, Typography } from '@mui/material';
import { useListContext, useTranslate } from 'react-admin';
import { useDialog } from '../../crud/useDialog';
import { PageActions } from '../../ui/PageActions';
import type { TableAction } from '../tables/table';
import { BulkDialog } from './BulkDialog';
import { useSelectedTables } from './selection';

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
