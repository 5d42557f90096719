import { lazy, Suspense, useEffect, useState } from 'react';
import { useTranslate } from 'react-admin';
import { Navigate, useLocation, useSearchParams } from 'react-router';
import { updatePassword, type Credentials, type NewPassword } from '../../api/account';
import { getConfig } from '../../api/config';
import { useObservable } from '../../api/observable';
import { endReason, forgetEndReason, session } from '../../api/session';
import { clearToasts, toast, toastError } from '../../api/toast';
import { safeRedirect } from '../../app/redirect';
import { PlainButton } from '../../ui/PlainButton';
import { AuthCard, CardLink } from './AuthCard';
import { AuthForm } from './AuthForm';
import { CURRENT_PASSWORD, NEW_PASSWORD, OTP, PASSWORD, TOTP, USERNAME } from './fields';
import { BackLink, CodeForm, stepAskedBy, useSignInSteps, type Steps } from './steps';

function CredentialsStep({ login, goTo, attempt }: Steps) {
  const translate = useTranslate();
  const [{ demo, signOn }, { search }] = [getConfig(), useLocation()];
  const [hasForm, setHasForm] = useState(
    signOn?.passwords !== 'admins' || (login.username !== '' && login !== demo),
  );
  const [fills, setFills] = useState(0);
  const fill = (credentials: Credentials) => {
    goTo('credentials', credentials);
    setFills(fills + 1);
  };
  // The provider sends the browser back to the public address, so it must leave from there.
  const signOnButton = signOn && (
    <PlainButton secondary={hasForm} onClick={() => location.assign(signOn.url + search)}>
      {translate('auth.login.signOn')}
    </PlainButton>
  );
  if (!hasForm) {
    return (
      <AuthCard title="auth.login.title">
        {signOnButton}
        <CardLink text="auth.login.asAdmin" onClick={() => setHasForm(true)} />
      </AuthCard>
    );
  }
  return (
    <AuthCard
      title="auth.login.title"
      intro={signOn?.passwords === 'admins' ? 'auth.login.adminIntro' : 'auth.login.intro'}
    >
      <AuthForm
        key={fills}
        fields={[USERNAME, PASSWORD]}
        initial={login}
        submitLabel="auth.signIn"
        onSubmit={attempt}
      />
      {signOnButton}
      <CardLink text="auth.forgot.title" to="/forgot-password" />
      {demo && <CardLink text="auth.login.quickFill" onClick={() => fill(demo)} />}
    </AuthCard>
  );
}

function ChangeStep(steps: Steps) {
  const translate = useTranslate();
  const [needsCode, setNeedsCode] = useState(false);
  const change = async (values: Credentials & NewPassword) => {
    await updatePassword(values).catch((error: unknown) => {
      if (stepAskedBy(error) === 'authenticator') setNeedsCode(true);
      throw error;
    });
    const renewed = { username: values.username, password: values.newPassword };
    await steps.attempt(renewed).catch((error: unknown) => {
      // The old password is gone, so this form must not be offered again.
      toast.success(translate('auth.change.done'));
      steps.goTo('credentials', renewed);
      throw error;
    });
  };
  return (
    <AuthCard title="auth.change.title" intro="auth.change.intro">
      <AuthForm
        fields={[USERNAME, CURRENT_PASSWORD, ...NEW_PASSWORD, ...(needsCode ? [TOTP] : [])]}
        initial={steps.login}
        submitLabel="auth.change.submit"
        onSubmit={change}
      />
      <BackLink {...steps} />
    </AuthCard>
  );
}

function ConfirmStep(steps: Steps) {
  const translate = useTranslate();
  const resend = () =>
    steps.attempt(steps.login).then(() => toast.info(translate('auth.confirm.resent')), toastError);
  return (
    <AuthCard title="auth.confirm.title" intro="auth.confirm.intro">
      <CodeForm steps={steps} field={OTP} />
      <CardLink text="auth.confirm.resend" onClick={() => void resend()} />
      <BackLink {...steps} />
    </AuthCard>
  );
}

function AuthenticatorStep(steps: Steps) {
  return (
    <AuthCard title="auth.authenticator.title" intro="auth.authenticator.intro">
      <CodeForm steps={steps} field={TOTP} />
      <BackLink {...steps} />
    </AuthCard>
  );
}

const VIEWS = {
  credentials: CredentialsStep,
  change: ChangeStep,
  confirm: ConfirmStep,
  authenticator: AuthenticatorStep,
  enrol: lazy(() => import('./EnrolStep')),
};

function SignInSteps() {
  const steps = useSignInSteps();
  const View = VIEWS[steps.step];
  return (
    <Suspense fallback={<AuthCard title="auth.enrol.title" intro="app.loading" />}>
      <View {...steps} />
    </Suspense>
  );
}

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
