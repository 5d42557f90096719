import LockOpen from '@mui/icons-material/LockOpenOutlined';
import Lock from '@mui/icons-material/LockOutlined';
import { Alert, Box, Chip, Skeleton, Switch } from '@mui/material';
import { useTranslate, type RaRecord } from 'react-admin';
import { asText, isObject } from '../../../core/values';
import { useCan } from '../../api/authProvider';
import type { ByTable, TableAction } from '../../api/calls/live';
import { useProvider } from '../../api/dataProvider';
import type { Call } from '../../api/http';
import { useOperation, useShowSaved } from '../../api/useOperation';
import type { RecordProps } from '../../crud/entity';
import { useDialog } from '../../crud/useDialog';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { IconAction } from '../../ui/IconAction';
import { ReasonDialog } from '../../ui/ReasonDialog';
import { toast } from '../../ui/toast';
import { NAMES_KEY, STATUSES_KEY, useConfirmPolled } from '../live/polls';
import { namesOf, openingWarning, useTableState } from './LiveTables';

/**
 * Opens or closes a table, and throws unless that was confirmed. The outcome goes into the polled
 * statuses, which the switch shows: the record's own `closed` may follow seconds later.
 */
export function useSwitchTable() {
  const { confirm, askAgain } = useConfirmPolled<ByTable>(STATUSES_KEY);
  const names = useConfirmPolled(NAMES_KEY);
  const [provider, showSaved] = [useProvider(), useShowSaved()];

  return async ({ table, action }: { table: RaRecord; action: TableAction }, call: Call) => {
    const saved = await provider
      .switchTable({ tableId: table.tableId, action }, call)
      .catch(async (error: unknown) => {
        // It may have been done all the same.
        await askAgain();
        throw error;
      });
    // The record has a new version, which the next edit must name.
    if (isObject(saved) && 'version' in saved) showSaved('tables', { ...saved, id: table.id });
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
  const { run, busy } = useOperation(useSwitchTable(), {
    success: false,
    onSuccess: (_, { action }) => toast.success(translate(`tables.${action}.done`)),
  });
  const { state, failure } = useTableState(record);
  const keepsReasons = useCan('keepsReasons');
  const names = namesOf(record);

  const send = (action: TableAction, reason?: string) =>
    void run({ table: record, action }, { reason });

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
