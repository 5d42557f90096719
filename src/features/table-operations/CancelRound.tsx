import { Button } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { command } from '../../api/command';
import { withKey } from '../../api/game';
import type { RecordProps } from '../../crud/entity';
import { useDialog } from '../../crud/useDialog';
import { useWrite } from '../../crud/useWrite';
import { ReasonDialog } from '../../ui/ReasonDialog';
import { useTableState } from '../tables/LiveTables';
import { namesOf, pathKeyOf } from '../tables/table';

interface DialogProps extends RecordProps {
  onRunning: (running: boolean) => void;
  onClose: () => void;
}

/** It stays open after a failure: another try is then a repeat, and cancels no second round. */
function CancelRoundDialog({ record, onRunning, onClose }: DialogProps) {
  const translate = useTranslate();
  const text = (name: string, more = {}) =>
    translate(`tableOperations.cancelRound.${name}`, { ...namesOf(record), ...more });
  const { run, busy } = useWrite(onClose, {
    success: text('done'),
    successTitle: text('doneTitle'),
    failure: text('failedTitle'),
    explain: (cause) => text('failed', { cause }),
  });

  const cancel = (reason: string) =>
    run((meta) => {
      onRunning(true);
      const path = `/tables/cancel-round/${pathKeyOf(record)}`;
      return command(path, { method: 'POST', body: withKey() }, meta).finally(() =>
        onRunning(false),
      );
    }, reason);

  return (
    <ReasonDialog
      asks
      danger
      busy={busy}
      title={text('title')}
      confirmLabel={text('button')}
      cancelLabel={text('keep')}
      onConfirm={(reason) => void cancel(reason)}
      onClose={onClose}
    >
      {text('text')}
    </ReasonDialog>
  );
}

export function CancelRound({ record }: RecordProps) {
  const translate = useTranslate();
  const { open, close } = useDialog();
  const { state } = useTableState(record);
  const [running, setRunning] = useState(false);
  if (state === 'closed' || state === 'loading') return null;
  return (
    <Button
      size="small"
      color="error"
      loading={running}
      onClick={() =>
        open(<CancelRoundDialog record={record} onRunning={setRunning} onClose={close} />)
      }
      sx={{ my: -1, ml: -0.5 }}
    >
      {translate('tableOperations.cancelRound.button')}
    </Button>
  );
}
