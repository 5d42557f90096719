import { Alert } from '@mui/material';
import { useTranslate } from 'react-admin';
import { utcClock } from './time';

/** Why a chat did not load, and how old whatever is still on screen is. */
export function PollAlert({ failure, updatedAt }: { failure?: string; updatedAt: number }) {
  const translate = useTranslate();
  if (failure === undefined) return null;
  return updatedAt > 0 ? (
    <Alert severity="warning">
      {translate('chat.stale', { time: utcClock(updatedAt), reason: failure })}
    </Alert>
  ) : (
    <Alert severity="error">{translate('chat.failed', { reason: failure })}</Alert>
  );
}
