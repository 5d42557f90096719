import { Alert, Box, Button, Chip, Paper, Skeleton, Typography } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useCan } from '../../api/authProvider';
import type { Release } from '../../api/calls/aggregator';
import { toast } from '../../api/toast';
import { useOperation } from '../../api/useOperation';
import { Can } from '../../ui/Can';
import { Inline } from '../../ui/layout';
import { StateSwitch } from '../../ui/StateSwitch';
import { RELEASE_KEY, useConfirmPolled, useRelease } from '../live/polls';
import { DeploymentText, useRunning } from './DeploymentBanner';

function useReleaseSwitch(flag: keyof Release) {
  const translate = useTranslate();
  const queryClient = useQueryClient();
  const { askAgain } = useConfirmPolled(RELEASE_KEY);
  const { run, busy } = useOperation('switchRelease', { success: false });

  async function set(wanted: boolean) {
    const { data } = await run({ flag, wanted });
    if (!data) return askAgain();
    await queryClient.cancelQueries({ queryKey: RELEASE_KEY });
    queryClient.setQueryData(RELEASE_KEY, data.release);
    if (data.already) toast.info(translate('aggregator.already'));
    else if (Boolean(data.release[flag]) === wanted) toast.success(translate('crud.success'));
    else toast.error(translate('aggregator.notSwitched'));
  }
  return { busy, set: (wanted: boolean) => void set(wanted) };
}

function HalfPause({ isHalfPaused }: Release) {
  const translate = useTranslate();
  const { busy, set } = useReleaseSwitch('isHalfPaused');
  const label = translate(`aggregator.halfPause.${isHalfPaused ? 'on' : 'off'}`);
  if (!useCan('edit', '/aggregator')) return label;
  return (
    <StateSwitch
      name={translate('aggregator.halfPause.title')}
      state={label}
      checked={isHalfPaused}
      disabled={busy}
      onChange={set}
    />
  );
}

function DeploymentFlag({ inRelease }: Release) {
  const translate = useTranslate();
  const { busy, set } = useReleaseSwitch('inRelease');
  const running = useRunning(inRelease);
  return (
    <>
      <Box sx={{ flex: '1 1 200px', overflowWrap: 'anywhere' }}>
        {running ? <DeploymentText {...running} /> : translate('aggregator.deployment.off')}
      </Box>
      <Can verb="edit" on="/aggregator">
        <Button
          variant={running ? 'contained' : 'outlined'}
          loading={busy}
          onClick={() => set(!running)}
        >
          {translate(`aggregator.deployment.${running ? 'end' : 'start'}`)}
        </Button>
      </Can>
    </>
  );
}

const Card = ({ title, children }: { title: string; children: ReactNode }) => (
  <Paper component="section" aria-label={title} sx={{ p: 2 }}>
    <Typography component="h2" variant="subtitle2" sx={{ mb: 1 }}>
      {title}
    </Typography>
    <Inline sx={{ gap: 1.5, minHeight: 42 }}>{children}</Inline>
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
