import { useEffect, useState } from 'react';
import { useTranslate } from 'react-admin';
import { useBlocker } from 'react-router';
import { session } from '../api/session';
import { ConfirmDialog } from './ConfirmDialog';

/** Asks before typing is lost by closing, navigating or reloading. Render `question`. */
export function useDiscardGuard(
  isDirty: () => boolean,
  onClose: () => void,
  texts: { title?: string; confirm?: string } = {},
) {
  const translate = useTranslate();
  const [asking, setAsking] = useState(false);
  // A log-out never waits for an answer.
  const hasWork = () => Boolean(session.get()) && isDirty();
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      currentLocation.pathname !== nextLocation.pathname && hasWork(),
  );
  useEffect(() => {
    const warn = (event: Event) => hasWork() && event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  });

  return {
    close: () => (isDirty() ? setAsking(true) : onClose()),
    question: (
      <ConfirmDialog
        danger
        open={asking || blocker.state === 'blocked'}
        title={texts.title ?? translate('crud.discardTitle')}
        confirmLabel={texts.confirm ?? translate('crud.discard')}
        onConfirm={() => {
          blocker.proceed?.();
          onClose();
        }}
        onClose={() => {
          blocker.reset?.();
          setAsking(false);
        }}
      />
    ),
  };
}
