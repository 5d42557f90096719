import { useState } from 'react';
import { SignInCode, type Enrolment } from '../../../core/wire';
import { signIn, type Credentials, type HeldSignIn } from '../../api/account';
import { ApiError } from '../../api/ApiError';
import { getConfig } from '../../api/config';
import { CardLink } from './AuthCard';
import { AuthForm } from './AuthForm';
import type { AuthField } from './fields';

export type Step = 'credentials' | 'change' | 'confirm' | 'authenticator' | 'enrol';

interface State {
  step: Step;
  login: Credentials;
  enrolment?: Enrolment;
  held?: HeldSignIn;
}

const STEPS = new Map<unknown, Step>([
  [SignInCode.ChangePassword, 'change'],
  [SignInCode.ConfirmByMail, 'confirm'],
  [SignInCode.Authenticator, 'authenticator'],
  [SignInCode.SetUpAuthenticator, 'enrol'],
]);

export const stepAskedBy = (error: unknown): Step | undefined =>
  error instanceof ApiError ? STEPS.get(error.body.code) : undefined;

/** The server decides what a sign-in still needs, and in which order. */
export function useSignInSteps() {
  const [state, setState] = useState<State>({
    step: 'credentials',
    login: getConfig().demo ?? { username: '', password: '' },
  });
  const goTo = (step: Step, { username, password }: Credentials, more?: Partial<State>) =>
    setState({ ...more, step, login: { username, password } });

  const attempt = async (credentials: Credentials) => {
    try {
      const held = await signIn(credentials);
      if (held) goTo('enrol', credentials, { held });
    } catch (error) {
      const step = stepAskedBy(error);
      // Being asked for the code that was just given means that it was wrong.
      const wasWrong = step === state.step && (credentials.otp ?? credentials.totp);
      if (!(error instanceof ApiError) || !step || wasWrong) throw error;
      goTo(step, credentials, { enrolment: error.body.enrolment });
    }
  };
  return { ...state, goTo, attempt };
}

export type Steps = ReturnType<typeof useSignInSteps>;

export function BackLink({ login, goTo }: Steps) {
  const back = () => goTo('credentials', { ...login, password: '' });
  return <CardLink text="auth.backToLogin" onClick={back} />;
}

/** Asks for a code, and tries the sign-in again with it. */
export function CodeForm({ steps, field }: { steps: Steps; field: AuthField<'otp' | 'totp'> }) {
  const onSubmit = (code: object) => steps.attempt({ ...steps.login, ...code });
  return <AuthForm fields={[field]} submitLabel="auth.confirm.submit" onSubmit={onSubmit} />;
}
