import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { messageOf } from '../../../core/values';
import { updatePassword, type Credentials, type NewPassword } from '../../api/account';
import { getConfig } from '../../api/config';
import { toast } from '../../ui/toast';
import { AuthCard, CardLink } from './AuthCard';
import { AuthForm } from './AuthForm';
import { NEW_PASSWORD, OTP, PASSWORD, USERNAME } from './fields';
import { useSignInSteps } from './useSignInSteps';

type Steps = ReturnType<typeof useSignInSteps>;

function BackLink({ login, goTo }: Steps) {
  const back = () => goTo('credentials', { ...login, password: '' });
  return <CardLink text="auth.backToLogin" onClick={back} />;
}

function CredentialsStep({ login, goTo, attempt }: Steps) {
  const { demo } = getConfig();
  const [fills, setFills] = useState(0);
  const fill = (credentials: Credentials) => {
    goTo('credentials', credentials);
    setFills(fills + 1);
  };
  return (
    <AuthCard title="auth.login.title" intro="auth.login.intro">
      <AuthForm
        key={fills}
        fields={[USERNAME, PASSWORD]}
        initial={login}
        submitLabel="auth.signIn"
        onSubmit={attempt}
      />
      <CardLink text="auth.login.forgot" to="/forgot-password" />
      {demo && <CardLink text="auth.login.quickFill" onClick={() => fill(demo)} />}
    </AuthCard>
  );
}

function ChangeStep(steps: Steps) {
  const translate = useTranslate();
  const change = async (values: Credentials & NewPassword) => {
    await updatePassword(values);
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
        fields={[USERNAME, { ...PASSWORD, label: 'currentPassword' }, ...NEW_PASSWORD]}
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
  const { login, attempt } = steps;
  const resend = () =>
    attempt(login).then(
      () => toast.info(translate('auth.confirm.resent')),
      (error: unknown) => toast.error(messageOf(error)),
    );
  return (
    <AuthCard title="auth.confirm.title" intro="auth.confirm.intro">
      <AuthForm
        fields={[OTP]}
        submitLabel="auth.confirm.submit"
        onSubmit={({ otp }) => attempt({ ...login, otp })}
      />
      <CardLink text="auth.confirm.resend" onClick={() => void resend()} />
      <BackLink {...steps} />
    </AuthCard>
  );
}

const VIEWS = { credentials: CredentialsStep, change: ChangeStep, confirm: ConfirmStep };

export function SignInSteps() {
  const steps = useSignInSteps();
  const View = VIEWS[steps.step];
  return <View {...steps} />;
}
