import { Alert, Box, Button, Chip, Skeleton, Switch } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { messageOf } from '../../../core/values';
import type { RecordProps } from '../../crud/entity';
import { useDialog } from '../../crud/useDialog';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { toast } from '../../ui/toast';
import { useTableState } from './LiveTables';
import { namesOf, openingWarning, type TableAction } from './table';
import { useSwitchTable } from './useSwitchTable';

const CELL = { display: 'flex', alignItems: 'center', gap: 0.75, minWidth: 96, my: -1 };

export function ClosedCell({ record }: RecordProps) {
  const translate = useTranslate();
  const dialog = useDialog();
  const switchTable = useSwitchTable();
  const { state, failure } = useTableState(record);
  const [busy, setBusy] = useState(false);
  const names = namesOf(record);

  function send(action: TableAction) {
    setBusy(true);
    void switchTable(record, action)
      .then(
        () => toast.success(translate(`tables.${action}.done`)),
        (error) => toast.error(messageOf(error)),
      )
      .finally(() => setBusy(false));
  }

  function ask(action: TableAction) {
    const warning = action === 'open' && openingWarning(record, translate);
    if (!warning) return send(action);
    dialog.open(
      <ConfirmDialog
        open
        title={translate('tables.openUnready')}
        confirmLabel={translate('tables.openAnyway')}
        onConfirm={() => {
          dialog.close();
          send(action);
        }}
        onClose={dialog.close}
      >
        {translate('tables.named', names)}
        <Alert severity="warning" sx={{ mt: 1.5 }}>
          {warning}
        </Alert>
      </ConfirmDialog>,
    );
  }

  if (state === 'loading') return <Skeleton width={96} />;
  // A switch would claim a state, so each direction has a button.
  if (state === 'unknown') {
    return (
      <Box sx={CELL}>
        <Chip
          label={translate('tables.state.unknown')}
          title={failure ?? translate('tables.notReported')}
        />
        {(['open', 'close'] as const).map((action) => (
          <Button
            key={action}
            size="small"
            disabled={busy}
            aria-label={translate(`tables.${action}.label`, names)}
            onClick={() => ask(action)}
            sx={{ minWidth: 0 }}
          >
            {translate(`tables.${action}.button`)}
          </Button>
        ))}
      </Box>
    );
  }
  const closed = state === 'closed';
  return (
    <Box sx={{ ...CELL, color: closed ? 'error.main' : undefined }}>
      <Switch
        size="small"
        color="error"
        checked={closed}
        disabled={busy}
        onChange={() => ask(closed ? 'open' : 'close')}
        slotProps={{
          input: { role: 'switch', 'aria-label': translate('tables.closedSwitch', names) },
        }}
      />
      {translate(`tables.state.${state}`)}
    </Box>
  );
}
