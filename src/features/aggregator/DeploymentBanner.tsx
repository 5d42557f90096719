import { Box } from '@mui/material';
import { useSyncExternalStore } from 'react';
import { useTranslate } from 'react-admin';
import { useCan } from '../../api/authProvider';
import type { Deployment } from '../../api/calls/aggregator';
import { coloursOf } from '../../app/theme/palette';
import { useRelease } from '../live/polls';

const TICK_MS = 250;

const secondsUntil = (endsAt?: number) =>
  endsAt === undefined ? undefined : Math.max(0, Math.ceil((endsAt - Date.now()) / 1000));

/** Null once it is over. Reads the clock, since ticks stop while the computer sleeps. */
export function useRunning(deployment?: Deployment | null) {
  const seconds = useSyncExternalStore(everyTick, () => secondsUntil(deployment?.endsAt));
  return deployment && seconds !== 0 ? { ...deployment, seconds } : null;
}

function everyTick(listener: () => void) {
  const timer = setInterval(listener, TICK_MS);
  return () => clearInterval(timer);
}

function clockText(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const rest = [minutes, seconds % 60].map((part) => String(part).padStart(2, '0')).join(':');
  return hours > 0 ? `${hours}:${rest}` : rest;
}

export function DeploymentText({ ownerName, seconds }: Deployment & { seconds?: number }) {
  const translate = useTranslate();
  return (
    <>
      <strong>{translate('aggregator.deployment.on')}</strong>{' '}
      {ownerName && translate('aggregator.deployment.by', { ownerName })}{' '}
      {seconds !== undefined && (
        <Box component="span" sx={{ whiteSpace: 'nowrap', fontVariantNumeric: 'tabular-nums' }}>
          {translate('aggregator.deployment.left')}{' '}
          <strong role="timer" aria-live="off">
            {clockText(seconds)}
          </strong>
        </Box>
      )}
    </>
  );
}

const { fill, ink } = coloursOf('light', 'warning');

const BAND = {
  px: 2,
  py: 1,
  bgcolor: fill,
  color: ink,
  typography: 'body2',
  textAlign: 'center',
  overflowWrap: 'anywhere',
};

function WhileDeploying() {
  const translate = useTranslate();
  const { lastData, failure } = useRelease();
  // A deployment is when polls fail, and when the banner explains the most.
  const running = useRunning(lastData?.inRelease);
  if (!running && !failure) return null;
  return (
    <Box component="aside" aria-label={translate('aggregator.deployment.title')} sx={BAND}>
      {running ? <DeploymentText {...running} /> : translate('aggregator.deployment.unread')}
    </Box>
  );
}

/** An existing back end may refuse the call to those who cannot open the Aggregator page. */
export function DeploymentBanner() {
  const [isPublic, hasPage] = [useCan('announcesDeployments'), useCan('show', '/aggregator')];
  return (isPublic || hasPage) && <WhileDeploying />;
}
