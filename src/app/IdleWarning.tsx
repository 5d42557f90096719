import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import { useEffect, useId, useState } from 'react';
import { useTranslate } from 'react-admin';
import { MINUTE_MS } from '../../core/time';
import { loadCurrentUser } from '../api/account';
import { lastInput, lastRequest, logOutIfIdle, msUntilIdle, recordActivity } from '../api/activity';
import { getConfig } from '../api/config';
import { messageOf } from '../api/messageOf';
import { logOut } from '../api/tokens';
import { toast } from '../api/toast';

const TICK_MS = 500;
const INPUT_EVENTS = ['keydown', 'pointerdown', 'pointermove', 'wheel'];

/** A minute, or a share of the idle time where that is short. */
const minuteOr = (share: number) => Math.min(MINUTE_MS, getConfig().idleSeconds * 1000 * share);

function secondsToWarnOf(): number | undefined {
  const left = msUntilIdle();
  return left <= minuteOr(1 / 2) ? Math.max(0, Math.ceil(left / 1000)) : undefined;
}

/** The server sees only requests, so it has to be told of someone who reads and types. */
function keepServerSession(): void {
  const requested = lastRequest.reload() ?? 0;
  if ((lastInput.get() ?? 0) > requested && Date.now() - requested >= minuteOr(1 / 4)) {
    // The next input tries again.
    loadCurrentUser().catch(() => undefined);
  }
}

function onInput(): void {
  // Once the warning shows, only its button counts: it must not vanish under the pointer.
  const isDue = Date.now() - (lastInput.get() ?? 0) >= TICK_MS;
  if (isDue && secondsToWarnOf() === undefined) recordActivity(lastInput);
}

/** Logs out when no tab has been active for the idle time. Gives the seconds left near the end. */
function useIdleCountdown(): number | undefined {
  const [seconds, setSeconds] = useState<number>();
  useEffect(() => {
    const countsInput = getConfig().idleCounts === 'input';
    const events = countsInput ? INPUT_EVENTS : [];
    // Compares times rather than counting ticks, which stop while the computer sleeps.
    const timer = setInterval(() => {
      if (msUntilIdle() <= 0) return logOutIfIdle();
      if (countsInput) keepServerSession();
      setSeconds(secondsToWarnOf());
    }, TICK_MS);
    for (const name of events)
      window.addEventListener(name, onInput, { capture: true, passive: true });
    return () => {
      clearInterval(timer);
      for (const name of events) window.removeEventListener(name, onInput, { capture: true });
    };
  }, []);
  return seconds;
}

function staySignedIn() {
  recordActivity(lastInput);
  loadCurrentUser().catch((error: unknown) => toast.error(messageOf(error)));
}

export function IdleWarning() {
  const translate = useTranslate();
  const textId = useId();
  const seconds = useIdleCountdown();
  if (seconds === undefined) return null;
  return (
    <Dialog open role="alertdialog" aria-describedby={textId} onClose={staySignedIn}>
      <DialogTitle>{translate('auth.idle.title')}</DialogTitle>
      <DialogContent
        id={textId}
        sx={{
          width: 400,
          maxWidth: '100%',
          color: 'text.secondary',
          fontVariantNumeric: 'tabular-nums',
        }}
      >
        {translate('auth.idle.text', { smart_count: seconds })}
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" onClick={() => void logOut()}>
          {translate('app.logOut')}
        </Button>
        <Button
          variant="contained"
          // oxlint-disable-next-line jsx-a11y/no-autofocus -- a modal has to take the focus
          autoFocus
          onClick={staySignedIn}
        >
          {translate('auth.idle.stay')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
