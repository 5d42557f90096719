import LockOpen from '@mui/icons-material/LockOpenOutlined';
import Lock from '@mui/icons-material/LockOutlined';
import { Alert, Box, Chip, Skeleton, Switch } from '@mui/material';
import { useState } from 'react';
import { useTranslate, type RaRecord } from 'react-admin';
import { asText, isObject } from '../../../core/values';
import { useCapability } from '../../api/capabilities';
import { command } from '../../api/command';
import type { RecordProps } from '../../crud/entity';
import { useDialog } from '../../crud/useDialog';
import { useRecordCalls } from '../../crud/useRecordCalls';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { IconAction } from '../../ui/IconAction';
import { ReasonDialog } from '../../ui/ReasonDialog';
import { toast } from '../../ui/toast';
import { toastFailedWrite } from '../../ui/toastFailedWrite';
import { NAMES_KEY, STATUSES_KEY, useConfirmPolled, type ByTable } from '../live/useLiveTables';
import { namesOf, openingWarning, pathKeyOf, useTableState, type TableAction } from './LiveTables';

/** Opens or closes a table, and throws unless that was confirmed. */
export function useSwitchTable() {
  const { confirm, askAgain } = useConfirmPolled<ByTable>(STATUSES_KEY);
  const names = useConfirmPolled(NAMES_KEY);
  const { showSaved } = useRecordCalls();

  return async (table: RaRecord, action: TableAction, reason?: string): Promise<void> => {
    const path = `/tables/${pathKeyOf(table)}/${action}Hand`;
    const saved = await command(path, { method: 'PUT' }, { reason }).catch(
      async (error: unknown) => {
        // It may have been done all the same.
        await askAgain();
        throw error;
      },
    );
    // The record has a new version, which the next edit must name.
    if (isObject(saved) && 'version' in saved) showSaved({ ...saved, id: table.id });
    const status = action === 'close' ? 'closed' : 'open';
    await confirm((known) => ({
      ...known,
      tables: { ...known.tables, [asText(table.tableId)]: status },
    }));
    // A croupier comes and goes with the table.
    await names.askAgain();
  };
}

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
