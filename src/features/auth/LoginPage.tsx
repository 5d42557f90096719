import { useEffect, useState } from 'react';
import { useTranslate } from 'react-admin';
import { Navigate, useSearchParams } from 'react-router';
import { useObservable } from '../../api/observable';
import { endReason, forgetEndReason, session } from '../../api/session';
import { clearToasts, toast } from '../../ui/toast';
import { safeRedirect } from './redirect';
import { SignInSteps } from './SignInSteps';

/** Says once why the last session ended. No message of this page outlasts the sign-in. */
function useEndMessage(hasSignedIn: boolean) {
  const translate = useTranslate();
  const [reason] = useState(endReason);
  const message = reason && translate(`auth.ended.${reason}`);
  useEffect(() => {
    forgetEndReason();
    if (hasSignedIn) clearToasts();
    else if (message) toast.warning(message, { sticky: true });
  }, [message, hasSignedIn]);
}

export function LoginPage() {
  const [query] = useSearchParams();
  const signedIn = useObservable(session) !== undefined;
  const [cameSignedIn] = useState(signedIn);
  useEndMessage(signedIn && !cameSignedIn);
  if (!signedIn) return <SignInSteps />;
  return <Navigate replace to={safeRedirect(cameSignedIn ? null : query.get('redirect'))} />;
}
