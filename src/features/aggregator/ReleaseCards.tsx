import {
  Alert,
  Box,
  Button,
  Chip,
  FormControlLabel,
  Paper,
  Skeleton,
  Switch,
  Typography,
} from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { DeploymentText, useSecondsLeft } from './countdown';
import { useRelease, type Release } from './release';
import { useReleaseSwitch } from './useReleaseSwitch';

function HalfPause({ isHalfPaused }: Release) {
  const translate = useTranslate();
  const { busy, set } = useReleaseSwitch('isHalfPaused');
  return (
    <FormControlLabel
      label={translate(`aggregator.halfPause.${isHalfPaused ? 'on' : 'off'}`)}
      disabled={busy}
      control={<Switch checked={isHalfPaused} onChange={(_, wanted) => set(wanted)} />}
    />
  );
}

function DeploymentFlag({ inRelease }: Release) {
  const translate = useTranslate();
  const { busy, set } = useReleaseSwitch('inRelease');
  const seconds = useSecondsLeft(inRelease?.endsAt);
  const running = seconds === 0 ? null : inRelease;
  return (
    <>
      <Box sx={{ flex: '1 1 200px', overflowWrap: 'anywhere' }}>
        {running ? (
          <DeploymentText {...running} seconds={seconds} />
        ) : (
          translate('aggregator.deployment.off')
        )}
      </Box>
      <Button
        variant={running ? 'contained' : 'outlined'}
        loading={busy}
        onClick={() => set(!running)}
      >
        {translate(`aggregator.deployment.${running ? 'end' : 'start'}`)}
      </Button>
    </>
  );
}

const Card = ({ title, children }: { title: string; children: ReactNode }) => (
  <Paper component="section" aria-label={title} sx={{ p: 2 }}>
    <Typography component="h2" variant="subtitle2" sx={{ mb: 1 }}>
      {title}
    </Typography>
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5, minHeight: 42 }}>
      {children}
    </Box>
  </Paper>
);

export function ReleaseCards() {
  const translate = useTranslate();
  const { data, failure } = useRelease();
  const unknown = failure ? (
    <Chip label={translate('aggregator.state.unknown')} />
  ) : (
    <Skeleton width={160} />
  );
  return (
    <>
      {failure && (
        <Alert severity="warning">
          {translate('aggregator.releaseFailed', { cause: failure })}
        </Alert>
      )}
      <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: { sm: '1fr 2fr' } }}>
        <Card title={translate('aggregator.halfPause.title')}>
          {data ? <HalfPause {...data} /> : unknown}
        </Card>
        <Card title={translate('aggregator.deployment.title')}>
          {data ? <DeploymentFlag {...data} /> : unknown}
        </Card>
      </Box>
    </>
  );
}
