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
import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { isObject } from '../../../core/values';
import { hasCapability } from '../../api/capabilities';
import { command } from '../../api/command';
import { withKey } from '../../api/game';
import { inTime } from '../../api/inTime';
import { toast } from '../../ui/toast';
import { toastFailedWrite } from '../../ui/toastFailedWrite';
import { useConfirmPolled } from '../live/useLiveTables';
import { DeploymentText, useSecondsLeft } from './DeploymentBanner';
import { flagOf, loadRelease, RELEASE_KEY, useRelease, type Release } from './release';

type Flag = keyof Release;

const SWITCHES = {
  isHalfPaused: { path: '/half-paused-switch', blindBody: () => undefined },
  inRelease: { path: '/in-release-switch', blindBody: withKey },
};

async function toggle(flag: Flag, wanted: boolean, before: Release): Promise<Release> {
  const { path, blindBody } = SWITCHES[flag];
  const body = hasCapability('live') ? { [flag]: wanted } : blindBody();
  const answer = await command(path, { method: 'POST', body });
  const isHalfPaused = flagOf(isObject(answer) ? answer.isHalfPaused : answer);
  if (flag === 'isHalfPaused' && isHalfPaused !== undefined) return { ...before, isHalfPaused };
  return inTime(loadRelease);
}

/** The calls only toggle, so the state is read first: a stale screen must not undo a colleague. */
function useReleaseSwitch(flag: Flag) {
  const translate = useTranslate();
  const queryClient = useQueryClient();
  const { askAgain } = useConfirmPolled(RELEASE_KEY);
  const [busy, setBusy] = useState(false);

  async function set(wanted: boolean) {
    setBusy(true);
    try {
      const before = await inTime(loadRelease);
      const already = Boolean(before[flag]) === wanted;
      const after = already ? before : await toggle(flag, wanted, before);
      await queryClient.cancelQueries({ queryKey: RELEASE_KEY });
      queryClient.setQueryData(RELEASE_KEY, after);
      if (already) toast.info(translate('aggregator.already'));
      else if (Boolean(after[flag]) === wanted) toast.success(translate('crud.success'));
      else toast.error(translate('aggregator.notSwitched'));
    } catch (error) {
      toastFailedWrite(error);
      await askAgain();
    }
    setBusy(false);
  }
  return { busy, set: (wanted: boolean) => void set(wanted) };
}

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
