import Cancel from '@mui/icons-material/HighlightOff';
import { Button } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { hasStatus } from '../../api/ApiError';
import { useCan } from '../../api/authProvider';
import { useOperation } from '../../api/useOperation';
import type { RecordProps } from '../../crud/entity';
import { useDialog } from '../../crud/useDialog';
import { IconAction } from '../../ui/IconAction';
import { ReasonDialog } from '../../ui/Reason';
import { STATUSES_KEY, useConfirmPolled } from '../live/polls';
import { namesOf, useRound, useTableState } from '../tables/LiveTables';
import { ToRound } from '../players/PlayerLink';

interface DialogProps extends RecordProps {
  /** The round when the dialog opened: empty if none was running, undefined if that is not told. */
  roundId?: string;
  onRunning: (running: boolean) => void;
  onClose: () => void;
}

/** After an unclear failure it stays open: another try is then a repeat, and cancels no second round. */
function CancelRoundDialog({ record, roundId, onRunning, onClose }: DialogProps) {
  const translate = useTranslate();
  const text = (name: string, more = {}) =>
    translate(`tableOperations.cancelRound.${name}`, { ...namesOf(record), roundId, ...more });
  const { askAgain } = useConfirmPolled(STATUSES_KEY);
  const { run, busy } = useOperation('cancelRound', {
    success: text('done'),
    successTitle: text('doneTitle'),
    failure: text('failedTitle'),
    explain: (cause) => text('failed', { cause }),
  });

  async function cancel(reason: string) {
    onRunning(true);
    const { done, error } = await run({ tableId: record.tableId, roundId }, { reason });
    onRunning(false);
    void askAgain();
    // The round that it names is over, so it has nothing left to ask.
    if (done || (roundId && hasStatus(error, 409))) onClose();
  }

  return (
    <ReasonDialog
      asks
      danger
      busy={busy}
      disabled={roundId === ''}
      title={text('title')}
      confirmLabel={text('button')}
      cancelLabel={text('keep')}
      onConfirm={(reason) => void cancel(reason)}
      onClose={onClose}
    >
      {text(roundId === undefined ? 'text' : roundId ? 'named' : 'none')}
      <ToRound roundId={roundId} />
    </ReasonDialog>
  );
}

export function CancelRound({ record, asIcon }: RecordProps & { asIcon?: true }) {
  const translate = useTranslate();
  const { open, close } = useDialog();
  const { state } = useTableState(record);
  const { askAgain } = useConfirmPolled(STATUSES_KEY);
  // An existing back end's call has no place for the round, so naming it would promise too much.
  const [told, namesRounds] = [useRound(record), useCan('namesRounds')];
  const roundId = namesRounds ? told : undefined;
  const [running, setRunning] = useState(false);
  if (state === 'closed' || state === 'loading') return null;
  const label = translate('tableOperations.cancelRound.button');
  function ask() {
    open(<CancelRoundDialog {...{ record, roundId }} onRunning={setRunning} onClose={close} />);
    // If this round turns out to be stale, the next click has the present one.
    void askAgain();
  }
  return asIcon ? (
    <IconAction label={label} icon={Cancel} loading={running} onClick={ask} />
  ) : (
    <Button size="small" color="error" loading={running} onClick={ask} sx={{ my: -1, ml: -0.5 }}>
      {label}
    </Button>
  );
}
