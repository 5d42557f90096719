import { useEffect, useState } from 'react';
import { useTranslate } from 'react-admin';
import { NavigationType, useLocation, type Path } from 'react-router';
import { session } from '../api/session';
import { ConfirmDialog } from './ConfirmDialog';
import { useLeaveGuard } from './navigation';

type Texts = { title?: string; confirm?: string };

const recordIn = ({ search }: Path) => new URLSearchParams(search).get('open');

/** Asks before typing is lost by closing, navigating or reloading. Render `question`. */
export function useDiscardGuard(isDirty: () => boolean, onClose: () => void, texts: Texts = {}) {
  const translate = useTranslate();
  const location = useLocation();
  const [asked, setAsked] = useState<{ step: () => void }>();
  const guard = (step: () => void) => (isDirty() ? setAsked({ step }) : step());
  // A log-out never waits for an answer.
  const hasWork = () => Boolean(session.get()) && isDirty();
  const leaving = useLeaveGuard(
    ({ from, to, action }) =>
      (from.pathname !== to.pathname ||
        // A form that closes takes its own record out of the address, by replacing it.
        (action !== NavigationType.Replace && recordIn(from) !== recordIn(to))) &&
      hasWork(),
  );
  useEffect(() => {
    const warn = (event: Event) => hasWork() && event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  });

  return {
    close: () => guard(onClose),
    /** Asks before any other step that loses the typing. */
    guard,
    question: (
      <ConfirmDialog
        danger
        open={asked !== undefined || leaving.isHeld}
        title={texts.title ?? translate('crud.discardTitle')}
        confirmLabel={texts.confirm ?? translate('crud.discard')}
        onConfirm={() => {
          leaving.proceed();
          setAsked(undefined);
          // A linked record goes with its address. Closing it too would change the address again.
          if (!leaving.isHeld || !recordIn(location)) (asked?.step ?? onClose)();
        }}
        onClose={() => {
          leaving.stay();
          setAsked(undefined);
        }}
      />
    ),
  };
}
