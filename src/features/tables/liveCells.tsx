import LockOpen from '@mui/icons-material/LockOpenOutlined';
import Lock from '@mui/icons-material/LockOutlined';
import Logout from '@mui/icons-material/LogoutOutlined';
import { Alert, Box, Chip, Skeleton } from '@mui/material';
import { useTranslate, type RaRecord } from 'react-admin';
import { asText, isObject } from '../../../core/values';
import { useCan } from '../../api/authProvider';
import type { ByTable, TableAction } from '../../api/calls/live';
import { useProvider } from '../../api/dataProvider';
import type { Call } from '../../api/http';
import { useOperation, useShowSaved } from '../../api/useOperation';
import type { RecordProps } from '../../crud/entity';
import { Blank } from '../../crud/list/Value';
import { useDialog } from '../../crud/useDialog';
import { useCanAny } from '../../ui/Can';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { IconAction } from '../../ui/IconAction';
import { toast, toastError } from '../../api/toast';
import { TimedDialog } from '../../crud/later/TimedDialog';
import { StateSwitch } from '../../ui/StateSwitch';
import { NAMES_KEY, STATUSES_KEY, useConfirmPolled } from '../live/polls';
import { namesOf, openingWarning, useCroupier, useTableState } from './LiveTables';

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

export const useCommandsTables = () => useCanAny('edit', ['/tables', '/table-operations']);

const CELL = { display: 'flex', alignItems: 'center', gap: 0.75, minWidth: 96, my: -1 };

const STATE_COLOURS = { open: 'success', closed: 'error', unknown: 'default' } as const;

interface ClosedProps extends RecordProps {
  /** Reads the table's record, where `record` only names it. */
  readWhole?: () => Promise<RaRecord>;
}

export function ClosedCell({ record, readWhole }: ClosedProps) {
  const translate = useTranslate();
  const dialog = useDialog();
  const { run, busy } = useOperation(useSwitchTable(), {
    success: false,
    onSuccess: (_, { action }) => toast.success(translate(`tables.${action}.done`)),
  });
  const { state, failure } = useTableState(record);
  const keepsReasons = useCan('keepsReasons');
  const names = namesOf(record);
  const commands = useCommandsTables();

  const send = (action: TableAction, call?: Call) => void run({ table: record, action }, call);

  function ask(action: TableAction) {
    if (action === 'close' || !readWhole) return askAbout(record, action);
    readWhole().then((whole) => askAbout(whole, action), toastError);
  }

  function askAbout(table: RaRecord, action: TableAction) {
    const asksWhy = action === 'close' && keepsReasons;
    const warning = action === 'open' && openingWarning(table, translate);
    if (!asksWhy && !warning) return send(action);
    const question = {
      title: translate(warning ? 'tables.openUnready' : 'tables.confirmClose'),
      confirmLabel: translate(warning ? 'tables.openAnyway' : 'tables.closeTable'),
      onClose: dialog.close,
      onConfirm(this: void, call?: Call) {
        dialog.close();
        send(action, call);
      },
    };
    const named = translate('tables.named', names);
    dialog.open(
      asksWhy ? (
        <TimedDialog {...question} revert="close" asks danger>
          {named}
        </TimedDialog>
      ) : (
        <ConfirmDialog {...question} open>
          {named}
          <Alert severity="warning" sx={{ mt: 1.5 }}>
            {warning}
          </Alert>
        </ConfirmDialog>
      ),
    );
  }

  if (state === 'loading') return <Skeleton width={96} />;
  if (!commands) {
    return (
      <Chip
        variant="outlined"
        color={STATE_COLOURS[state]}
        label={translate(`tables.state.${state}`)}
        title={state === 'unknown' ? (failure ?? translate('tables.notReported')) : undefined}
      />
    );
  }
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
    // On a card, the column's "Closed" above "Open" would mislead.
    <Box className="unlabelled" sx={{ ...CELL, color: closed ? 'error.main' : undefined }}>
      <StateSwitch
        name={translate('tables.closedSwitch', names)}
        state={translate(`tables.state.${state}`)}
        color="error"
        checked={closed}
        disabled={busy}
        onChange={(wanted) => ask(wanted ? 'close' : 'open')}
      />
    </Box>
  );
}

export function CroupierName({ record }: RecordProps) {
  const translate = useTranslate();
  const { name, loading, failure } = useCroupier(record);
  if (loading) return <Skeleton width={64} />;
  if (failure) return <Chip label={translate('tables.state.unknown')} title={failure} />;
  return name || <Blank />;
}

function LogoutDialog({ record, onClose }: RecordProps & { onClose: () => void }) {
  const translate = useTranslate();
  const { askAgain } = useConfirmPolled(NAMES_KEY);
  const { run, busy } = useOperation('logOutCroupier', {
    onSuccess() {
      onClose();
      void askAgain();
    },
  });
  return (
    <ConfirmDialog
      open
      danger
      busy={busy}
      title={translate('tables.confirmLogout')}
      confirmLabel={translate('tables.logout')}
      onConfirm={() => void run(record.tableId)}
      onClose={onClose}
    >
      {translate('tables.named', namesOf(record))}
    </ConfirmDialog>
  );
}

export function LogoutCroupier({ record }: RecordProps) {
  const translate = useTranslate();
  const { open, close } = useDialog();
  if (!useCommandsTables()) return null;
  return (
    <IconAction
      label={translate('tables.logout')}
      icon={Logout}
      onClick={() => open(<LogoutDialog record={record} onClose={close} />)}
    />
  );
}
