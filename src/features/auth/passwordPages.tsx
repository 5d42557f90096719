import { useEffect, useState } from 'react';
import { useTranslate } from 'react-admin';
import { useNavigate, useParams } from 'react-router';
import {
  requestPasswordReset,
  resetLinkWorks,
  updatePassword,
  type NewPassword,
} from '../../api/account';
import { getConfig } from '../../api/config';
import { toast } from '../../api/toast';
import { AuthCard, CardLink } from './AuthCard';
import { AuthForm } from './AuthForm';
import { EMAIL, NEW_PASSWORD, USERNAME } from './fields';

export function ForgotPasswordPage() {
  const [sent, setSent] = useState(false);
  return (
    <AuthCard title="auth.forgot.title" intro={sent ? 'auth.forgot.sent' : 'auth.forgot.intro'}>
      {!sent && (
        <AuthForm
          fields={[USERNAME, EMAIL]}
          submitLabel="auth.forgot.submit"
          onSubmit={(account) => requestPasswordReset(account).then(() => setSent(true))}
        />
      )}
      <CardLink text="auth.backToLogin" to="/login" />
    </AuthCard>
  );
}

export function ResetPasswordPage() {
  const translate = useTranslate();
  const navigate = useNavigate();
  const { token = '' } = useParams();
  const { checksResetLinks } = getConfig();
  // Undefined while the server is being asked.
  const [works, setWorks] = useState(checksResetLinks ? undefined : true);
  useEffect(() => {
    if (checksResetLinks) void resetLinkWorks(token).then(setWorks);
  }, [checksResetLinks, token]);

  const reset = async (passwords: NewPassword) => {
    await updatePassword({ resetToken: token, ...passwords });
    toast.success(translate('auth.change.done'));
    // Replacing takes the token out of the history.
    await navigate('/login', { replace: true });
  };
  const notice = works === false ? 'auth.spentLink.intro' : 'app.loading';
  return (
    <AuthCard title="auth.change.title" intro={works ? undefined : notice}>
      {works && (
        <AuthForm fields={NEW_PASSWORD} submitLabel="auth.change.submit" onSubmit={reset} />
      )}
      {works === false && <CardLink text="auth.spentLink.again" to="/forgot-password" />}
      <CardLink text="auth.backToLogin" to="/login" />
    </AuthCard>
  );
}
