import Pause from '@mui/icons-material/PauseOutlined';
import Play from '@mui/icons-material/PlayArrowOutlined';
import { Alert, Box, Button } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { asText, isObject } from '../../../core/values';
import { ApiError } from '../../api/ApiError';
import type { Aggregator, PauseAction } from '../../api/calls/aggregator';
import { useOperation } from '../../api/useOperation';
import { inOwnWords } from '../../i18n/language';
import { naming } from '../../ui/naming';
import { PageActions } from '../../ui/PageActions';
import { ReasonDialog } from '../../ui/ReasonDialog';
import { AGGREGATORS_KEY, useConfirmPolled } from '../live/polls';

interface Unconfirmed {
  url: string;
  cause: string;
  wanted: Aggregator['state'];
  wasSilent?: boolean;
}

/** An alert ends when its aggregator has done as asked after all, or is back from an outage. */
const stillStanding = (alerts: Unconfirmed[], present: Aggregator[]) =>
  alerts.flatMap((alert) => {
    const state = present.find(({ url }) => url === alert.url)?.state;
    if (state === 'silent') return { ...alert, wasSilent: true };
    return state === alert.wanted || alert.wasSilent ? [] : alert;
  });

/** Pauses or resumes one aggregator, or without a `url` all of them. */
export function usePause(url?: string) {
  const { run } = useOperation('switchAggregator');
  const { confirm, askAgain } = useConfirmPolled<Aggregator[]>(AGGREGATORS_KEY);
  const [running, setRunning] = useState<PauseAction>();
  const [unconfirmed, setUnconfirmed] = useState<Unconfirmed[]>([]);

  async function send(action: PauseAction, reason?: string) {
    setRunning(action);
    setUnconfirmed([]);
    const state = action === 'pause' ? 'paused' : 'active';
    const { done, error } = await run({ action, url }, { reason });
    if (done)
      await confirm((known) => known.map((each) => (each.url === url ? { ...each, state } : each)));
    const errors = error instanceof ApiError && error.body.errors;
    if (isObject(errors)) {
      setUnconfirmed(
        Object.entries(errors).map(([at, cause]) => ({
          url: at,
          cause: inOwnWords(asText(cause)),
          wanted: state,
        })),
      );
    }
    await askAgain();
    setRunning(undefined);
  }
  return {
    send,
    running,
    unconfirmed,
    dismiss: () => setUnconfirmed([]),
    review: (present: Aggregator[]) => setUnconfirmed(stillStanding(unconfirmed, present)),
  };
}

interface Props {
  present?: Aggregator[];
  /** When `present` was read. */
  updatedAt: number;
}

/** The two buttons for all aggregators, and the list of those that did not confirm. */
export function PauseAll({ present, updatedAt }: Props) {
  const translate = useTranslate();
  const { send, running, unconfirmed, dismiss, review } = usePause();
  const [asking, setAsking] = useState(false);
  // Only answers that come after a failure can end its alert.
  const [reviewedAt, setReviewedAt] = useState(updatedAt);
  if (present && reviewedAt !== updatedAt) {
    setReviewedAt(updatedAt);
    review(present);
  }
  const held = present?.length === 0 || running !== undefined;
  return (
    <>
      <PageActions>
        <Button
          variant="outlined"
          startIcon={<Pause />}
          disabled={held}
          onClick={() => setAsking(true)}
        >
          {translate('aggregator.pause.all')}
        </Button>
        <Button
          variant="outlined"
          startIcon={<Play />}
          disabled={held}
          loading={running === 'resume'}
          loadingPosition="start"
          onClick={() => void send('resume')}
        >
          {translate('aggregator.resume.all')}
        </Button>
      </PageActions>
      {unconfirmed.length > 0 && (
        <Alert severity="error" closeText={translate('ui.dismiss')} onClose={dismiss}>
          {translate('aggregator.unconfirmed')}
          <Box component="ul" sx={{ m: 0, pl: 2.5, overflowWrap: 'anywhere' }}>
            {unconfirmed.map(({ url, cause }) => (
              <li key={url}>{naming(url, cause)}</li>
            ))}
          </Box>
        </Alert>
      )}
      {asking && (
        <ReasonDialog
          asks
          danger
          busy={running === 'pause'}
          title={translate('aggregator.confirmPauseAll')}
          confirmLabel={translate('aggregator.pause.all')}
          onConfirm={(reason) => void send('pause', reason).then(() => setAsking(false))}
          onClose={() => setAsking(false)}
        >
          {translate('aggregator.pauseAllText')}
        </ReasonDialog>
      )}
    </>
  );
}
