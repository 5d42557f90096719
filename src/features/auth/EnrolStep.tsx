import { useTranslate } from 'react-admin';
import { PlainButton } from '../../ui/PlainButton';
import { AuthCard } from './AuthCard';
import { AuthForm } from './AuthForm';
import { BackLink } from './BackLink';
import { EnrolmentKey } from './EnrolmentKey';
import { FIRST_TOTP } from './fields';
import { RecoveryCodes } from './RecoveryCodes';
import type { Steps } from './useSignInSteps';

/** The QR code and then the recovery codes: one download, so that none can fail between them. */
export default function EnrolStep(steps: Steps) {
  const translate = useTranslate();
  const { login, enrolment, held, attempt } = steps;
  if (held) {
    return (
      <AuthCard title="auth.recovery.title" intro="auth.recovery.intro">
        <RecoveryCodes codes={held.recoveryCodes} username={login.username} />
        <PlainButton onClick={held.enter}>{translate('auth.recovery.saved')}</PlainButton>
      </AuthCard>
    );
  }
  return (
    <AuthCard title="auth.enrol.title" intro="auth.enrol.required">
      {enrolment && <EnrolmentKey {...enrolment} />}
      <AuthForm
        fields={[FIRST_TOTP]}
        submitLabel="auth.confirm.submit"
        onSubmit={({ totp }) => attempt({ ...login, totp })}
      />
      <BackLink {...steps} />
    </AuthCard>
  );
}
