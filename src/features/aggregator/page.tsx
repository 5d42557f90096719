import Pause from '@mui/icons-material/PauseOutlined';
import Play from '@mui/icons-material/PlayArrowOutlined';
import { Alert, Box, Button, Chip, Paper, Typography } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { asObject, asText } from '../../../core/values';
import { ApiError } from '../../api/ApiError';
import { useCan } from '../../api/authProvider';
import type { Aggregator, PauseAction } from '../../api/calls/aggregator';
import type { Call } from '../../api/http';
import { useOperation } from '../../api/useOperation';
import { TimedDialog } from '../../crud/later/TimedDialog';
import { inOwnWords } from '../../i18n/language';
import { Can } from '../../ui/Can';
import { naming } from '../../ui/format';
import { Facts } from '../../ui/labelled';
import { cardGrid, CardMessage, Inline, STACK } from '../../ui/layout';
import { PageActions } from '../../ui/PageActions';
import { AGGREGATORS_KEY, useAggregators, useConfirmPolled } from '../live/polls';
import { ReleaseCards } from './ReleaseCards';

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
function usePause(url?: string) {
  const { run } = useOperation('switchAggregator');
  const { confirm, askAgain } = useConfirmPolled<Aggregator[]>(AGGREGATORS_KEY);
  const [running, setRunning] = useState<PauseAction>();
  const [unconfirmed, setUnconfirmed] = useState<Unconfirmed[]>([]);

  async function send(action: PauseAction, call?: Call) {
    setRunning(action);
    setUnconfirmed([]);
    const state = action === 'pause' ? 'paused' : 'active';
    const { done, error } = await run({ action, url }, call);
    if (done)
      await confirm((known) => known.map((each) => (each.url === url ? { ...each, state } : each)));
    const errors = error instanceof ApiError && error.body.errors;
    const causes = Object.entries(asObject(errors));
    setUnconfirmed(
      causes.map(([at, cause]) => ({ url: at, cause: inOwnWords(asText(cause)), wanted: state })),
    );
    await askAgain();
    setRunning(undefined);
  }
  return { send, running, unconfirmed, setUnconfirmed };
}

interface Props {
  present?: Aggregator[];
  /** When `present` was read. */
  updatedAt: number;
}

/** The two buttons for all aggregators, and the list of those that did not confirm. */
function PauseAll({ present, updatedAt }: Props) {
  const translate = useTranslate();
  const { send, running, unconfirmed, setUnconfirmed } = usePause();
  const [asking, setAsking] = useState(false);
  // Only answers that come after a failure can end its alert.
  const [reviewedAt, setReviewedAt] = useState(updatedAt);
  if (present && reviewedAt !== updatedAt) {
    setReviewedAt(updatedAt);
    setUnconfirmed(stillStanding(unconfirmed, present));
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
        <Alert
          severity="error"
          closeText={translate('ui.dismiss')}
          onClose={() => setUnconfirmed([])}
        >
          {translate('aggregator.unconfirmed')}
          <Box component="ul" sx={{ m: 0, pl: 2.5, overflowWrap: 'anywhere' }}>
            {unconfirmed.map(({ url, cause }) => (
              <li key={url}>{naming(url, cause)}</li>
            ))}
          </Box>
        </Alert>
      )}
      {asking && (
        <TimedDialog
          revert="pause"
          asks
          danger
          busy={running === 'pause'}
          title={translate('aggregator.confirmPauseAll')}
          confirmLabel={translate('aggregator.pause.all')}
          onConfirm={(call) => void send('pause', call).then(() => setAsking(false))}
          onClose={() => setAsking(false)}
        >
          {translate('aggregator.pauseAllText')}
        </TimedDialog>
      )}
    </>
  );
}

const COLOURS = {
  active: 'success',
  paused: 'warning',
  silent: 'error',
  unknown: 'default',
} as const;

function AggregatorCard({ url, version, state }: Aggregator) {
  const translate = useTranslate();
  const { send, running } = usePause(url);
  const [keepsReasons, edits] = [useCan('keepsReasons'), useCan('edit', '/aggregator')];
  const [asking, setAsking] = useState(false);
  const action = state === 'paused' ? 'resume' : 'pause';
  const label = translate(`aggregator.state.${state}`);
  const status = <Chip variant="outlined" color={COLOURS[state]} label={label} />;
  return (
    <Paper component="section" aria-label={url} sx={{ p: 2, overflowWrap: 'anywhere' }}>
      <Typography component="h3" variant="subtitle2" sx={{ mb: 1.5 }}>
        {url}
      </Typography>
      <Inline sx={{ flexWrap: 'nowrap', alignItems: 'flex-end', justifyContent: 'space-between' }}>
        <Facts
          of={[
            [translate('aggregator.version'), version || translate('aggregator.noVersion')],
            [translate('aggregator.status'), status],
          ]}
        />
        {edits && (state === 'active' || state === 'paused') && (
          <Button
            variant="outlined"
            loading={running !== undefined}
            onClick={() =>
              action === 'pause' && keepsReasons ? setAsking(true) : void send(action)
            }
          >
            {translate(`aggregator.${action}.one`)}
          </Button>
        )}
      </Inline>
      {asking && (
        <TimedDialog
          revert="pause"
          asks
          danger
          title={translate('aggregator.confirmPause')}
          confirmLabel={translate('aggregator.pause.one')}
          onConfirm={(call) => {
            setAsking(false);
            void send('pause', call);
          }}
          onClose={() => setAsking(false)}
        >
          {url}
        </TimedDialog>
      )}
    </Paper>
  );
}

export default function AggregatorPage() {
  const translate = useTranslate();
  const bundled = useCan('hasLiveSettings');
  const { data, lastData = [], failure, updatedAt } = useAggregators();
  const cards = data ?? lastData.map(({ url }): Aggregator => ({ url, state: 'unknown' }));
  const none = bundled ? 'aggregator.none' : 'aggregator.noneReported';

  return (
    <Box sx={STACK}>
      <ReleaseCards />
      <Typography component="h2" variant="subtitle2" sx={{ mt: 1, mb: -1 }}>
        {translate('aggregator.title')}
      </Typography>
      <Can verb="edit" on="/aggregator">
        <PauseAll present={data} updatedAt={updatedAt} />
      </Can>
      {failure && (
        <Alert severity="warning">{translate('aggregator.failed', { cause: failure })}</Alert>
      )}
      {cards.length === 0 && !failure && (
        <Paper sx={{ '& > *': { borderTop: 0 } }}>
          <CardMessage>{translate(data ? none : 'crud.loading')}</CardMessage>
        </Paper>
      )}
      <Box sx={cardGrid(320)}>
        {cards.map((card) => (
          <AggregatorCard key={card.url} {...card} />
        ))}
      </Box>
    </Box>
  );
}
