import LockOpen from '@mui/icons-material/LockOpenOutlined';
import Lock from '@mui/icons-material/LockOutlined';
import { Alert, Box, Chip, Skeleton, Switch } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { useCapability } from '../../api/capabilities';
import type { RecordProps } from '../../crud/entity';
import { useDialog } from '../../crud/useDialog';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { IconAction } from '../../ui/IconAction';
import { ReasonDialog } from '../../ui/ReasonDialog';
import { toast } from '../../ui/toast';
import { toastFailedWrite } from '../../ui/toastFailedWrite';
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
  const keepsReasons = useCapability('write-headers');
  const names = namesOf(record);

  function send(action: TableAction, reason?: string) {
    setBusy(true);
    void switchTable(record, action, reason)
      .then(
        () => toast.success(translate(`tables.${action}.done`)),
        (error) => toastFailedWrite(error),
      )
      .finally(() => setBusy(false));
  }

  const askWhy = () =>
    dialog.open(
      <ReasonDialog
        asks
        danger
        title={translate('tables.confirmClose')}
        confirmLabel={translate('tables.closeTable')}
        onConfirm={(reason) => {
          dialog.close();
          send('close', reason);
        }}
        onClose={dialog.close}
      >
        {translate('tables.named', names)}
      </ReasonDialog>,
    );

  function ask(action: TableAction) {
    if (action === 'close' && keepsReasons) return askWhy();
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
      <Box sx={{ ...CELL, gap: 0.25 }}>
        <Chip
          label={translate('tables.state.unknown')}
          title={failure ?? translate('tables.notReported')}
        />
        {(['open', 'close'] as const).map((action) => (
          <IconAction
            key={action}
            label={translate(`tables.${action}.label`, names)}
            icon={action === 'open' ? LockOpen : Lock}
            disabled={busy}
            onClick={() => ask(action)}
          />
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
