import { useEffect, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { matchPath, Navigate, useLocation } from 'react-router';
import { BESPOKE_PAGES } from '../../resources/pages';
import { loadCurrentUser } from '../api/account';
import { logOutIfIdle } from '../api/activity';
import { currentUser, rightsDoubts, useOptionalUser } from '../api/currentUser';
import { useObservable } from '../api/observable';
import { endReason, session } from '../api/session';
import { logOut } from '../api/tokens';
import { PlainButton } from '../ui/PlainButton';
import { toast } from '../api/toast';
import { loginPath } from './redirect';
import { ErrorScreen, LoadingScreen } from './screens';

/** Loads the user again whenever their rights are in doubt, so that menu and guard follow. */
function useFreshRights(): void {
  const changed = useTranslate()('auth.rightsChanged');
  useEffect(() => {
    let isLoading = false;
    async function reload() {
      const before = currentUser.get();
      // Also keeps a refusal of this very call from starting another.
      if (isLoading || !before) return;
      isLoading = true;
      // The call that raised the doubt has shown its failure, and the next one raises it again.
      await loadCurrentUser({ passive: true }).catch(() => undefined);
      isLoading = false;
      if (currentUser.get() && currentUser.get() !== before) toast.info(changed);
    }
    return rightsDoubts.subscribe(() => void reload());
  }, [changed]);
}

const OPEN_PAGES = BESPOKE_PAGES.filter(({ open }) => open).map(({ path }) => path);

function UserLoader({ isWelcome }: { isWelcome: boolean }) {
  const translate = useTranslate();
  const [failure, setFailure] = useState<{ error: unknown }>();
  useEffect(() => {
    if (failure) return;
    logOutIfIdle();
    if (session.get()) loadCurrentUser().catch((error: unknown) => setFailure({ error }));
  }, [failure]);

  if (!failure) return <LoadingScreen text={isWelcome ? 'welcome.loading' : undefined} />;
  return (
    <ErrorScreen title="app.errors.user" error={failure.error}>
      <PlainButton onClick={() => setFailure(undefined)}>
        {translate('app.errors.retry')}
      </PlainButton>
      <PlainButton secondary onClick={() => void logOut()}>
        {translate('app.logOut')}
      </PlainButton>
    </ErrorScreen>
  );
}

/**
 * Shows its children for one sign-in, once its user is loaded. When any tab ends or replaces that
 * sign-in they are unmounted, and all their data goes with them.
 */
export function SessionGate({ children }: { children: ReactNode }) {
  const location = useLocation();
  const signIn = useObservable(session)?.id;
  const [firstSignIn] = useState(signIn);
  const user = useOptionalUser();
  useFreshRights();
  const isAt = (path: string) => matchPath(path, location.pathname) !== null;

  if (signIn !== firstSignIn) {
    // Whoever was interrupted comes back here; after a log-out the next person starts afresh.
    return <Navigate replace to={endReason() ? loginPath(location) : '/login'} />;
  }
  if (signIn === undefined) {
    return OPEN_PAGES.some(isAt) ? children : <Navigate replace to={loginPath(location)} />;
  }
  return user ? children : <UserLoader isWelcome={isAt('/') || isAt('/welcome')} />;
}
