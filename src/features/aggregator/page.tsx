import { Alert, Box, Button, Chip, Paper, Typography } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { useCan } from '../../api/authProvider';
import type { Aggregator } from '../../api/calls/aggregator';
import { CardMessage } from '../../ui/CardMessage';
import { Facts } from '../../ui/Facts';
import { ReasonDialog } from '../../ui/ReasonDialog';
import { useAggregators } from '../live/polls';
import { PauseAll, usePause } from './PauseAll';
import { ReleaseCards } from './ReleaseCards';

const COLOURS = {
  active: 'success',
  paused: 'warning',
  silent: 'error',
  unknown: 'default',
} as const;

function AggregatorCard({ url, version, state }: Aggregator) {
  const translate = useTranslate();
  const { send, running } = usePause(url);
  const keepsReasons = useCan('keepsReasons');
  const [asking, setAsking] = useState(false);
  const action = state === 'paused' ? 'resume' : 'pause';
  const status = (
    <Chip
      variant="outlined"
      color={COLOURS[state]}
      label={translate(`aggregator.state.${state}`)}
    />
  );
  return (
    <Paper component="section" aria-label={url} sx={{ p: 2, overflowWrap: 'anywhere' }}>
      <Typography component="h3" variant="subtitle2" sx={{ mb: 1.5 }}>
        {url}
      </Typography>
      <Box
        sx={{ display: 'flex', alignItems: 'flex-end', justifyContent: 'space-between', gap: 1 }}
      >
        <Facts
          of={[
            [translate('aggregator.version'), version || translate('aggregator.noVersion')],
            [translate('aggregator.status'), status],
          ]}
        />
        {(state === 'active' || state === 'paused') && (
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
      </Box>
      {asking && (
        <ReasonDialog
          asks
          danger
          title={translate('aggregator.confirmPause')}
          confirmLabel={translate('aggregator.pause.one')}
          onConfirm={(reason) => {
            setAsking(false);
            void send('pause', reason);
          }}
          onClose={() => setAsking(false)}
        >
          {url}
        </ReasonDialog>
      )}
    </Paper>
  );
}

const GRID = {
  display: 'grid',
  gap: 2,
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(320px, 100%), 1fr))',
};

export default function AggregatorPage() {
  const translate = useTranslate();
  const bundled = useCan('hasLiveSettings');
  const { data, lastData = [], failure, updatedAt } = useAggregators();
  const cards = data ?? lastData.map(({ url }): Aggregator => ({ url, state: 'unknown' }));
  const none = bundled ? 'aggregator.none' : 'aggregator.noneReported';

  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 }}>
      <ReleaseCards />
      <Typography component="h2" variant="subtitle2" sx={{ mt: 1, mb: -1 }}>
        {translate('aggregator.title')}
      </Typography>
      <PauseAll present={data} updatedAt={updatedAt} />
      {failure && (
        <Alert severity="warning">{translate('aggregator.failed', { cause: failure })}</Alert>
      )}
      {cards.length === 0 && !failure && (
        <Paper sx={{ '& > *': { borderTop: 0 } }}>
          <CardMessage>{translate(data ? none : 'crud.loading')}</CardMessage>
        </Paper>
      )}
      <Box sx={GRID}>
        {cards.map((card) => (
          <AggregatorCard key={card.url} {...card} />
        ))}
      </Box>
    </Box>
  );
}
