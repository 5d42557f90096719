import { Box, Button, Chip, Paper, Typography } from '@mui/material';
import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { useCapability } from '../../api/capabilities';
import { ReasonDialog } from '../../ui/ReasonDialog';
import { usePause, type Aggregator } from './aggregators';

const COLOURS = {
  active: 'success',
  paused: 'warning',
  silent: 'error',
  unknown: 'default',
} as const;

const FACTS = {
  display: 'grid',
  gridTemplateColumns: 'auto 1fr',
  alignItems: 'center',
  gap: '6px 16px',
  m: 0,
  typography: 'body2',
  '& dt': { color: 'text.secondary' },
  '& dd': { m: 0 },
};

export function AggregatorCard({ url, version, state }: Aggregator) {
  const translate = useTranslate();
  const { send, running } = usePause(url);
  const keepsReasons = useCapability('write-headers');
  const [asking, setAsking] = useState(false);
  const action = state === 'paused' ? 'resume' : 'pause';
  return (
    <Paper component="section" aria-label={url} sx={{ p: 2, overflowWrap: 'anywhere' }}>
      <Typography component="h3" variant="subtitle2" sx={{ mb: 1.5 }}>
        {url}
      </Typography>
      <Box
        sx={{ display: 'flex', alignItems: 'flex-end', justifyContent: 'space-between', gap: 1 }}
      >
        <Box component="dl" sx={FACTS}>
          <dt>{translate('aggregator.version')}</dt>
          <dd>{version || translate('aggregator.noVersion')}</dd>
          <dt>{translate('aggregator.status')}</dt>
          <dd>
            <Chip
              variant="outlined"
              color={COLOURS[state]}
              label={translate(`aggregator.state.${state}`)}
            />
          </dd>
        </Box>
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
