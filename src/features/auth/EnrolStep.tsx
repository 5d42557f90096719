import { useTranslate } from 'react-admin';
import { useBeforeUnload } from 'react-router';
import type { HeldSignIn } from '../../api/account';
import { session } from '../../api/session';
import { useLeaveGuard } from '../../ui/navigation';
import { PlainButton } from '../../ui/PlainButton';
import { AuthCard } from './AuthCard';
import { EnrolmentKey, RecoveryCodes } from './authenticator';
import styles from './authenticator.module.css';
import { FIRST_TOTP } from './fields';
import { BackLink, CodeForm, type Steps } from './steps';

/** The codes cannot be shown again, so leaving asks first. */
function CodesStep({ recoveryCodes, enter, username }: HeldSignIn & { username: string }) {
  const translate = useTranslate();
  const leaving = useLeaveGuard(() => !session.get());
  useBeforeUnload((event) => event.preventDefault());
  return (
    <AuthCard title="auth.recovery.title" intro="auth.recovery.intro">
      <RecoveryCodes codes={recoveryCodes} username={username} />
      <PlainButton onClick={enter}>{translate('auth.recovery.saved')}</PlainButton>
      {leaving.isHeld && (
        <>
          <strong role="alert">{translate('auth.recovery.leaveTitle')}</strong>
          <div className={styles.actions}>
            <PlainButton secondary onClick={leaving.stay}>
              {translate('ui.cancel')}
            </PlainButton>
            <PlainButton secondary onClick={leaving.proceed}>
              {translate('auth.recovery.leave')}
            </PlainButton>
          </div>
        </>
      )}
    </AuthCard>
  );
}

/** The QR code and then the recovery codes: one download, so that none can fail between them. */
export default function EnrolStep(steps: Steps) {
  const { login, enrolment, held } = steps;
  if (held) return <CodesStep {...held} username={login.username} />;
  return (
    <AuthCard title="auth.enrol.title" intro="auth.enrol.required">
      {enrolment && <EnrolmentKey {...enrolment} />}
      <CodeForm steps={steps} field={FIRST_TOTP} />
      <BackLink {...steps} />
    </AuthCard>
  );
}
