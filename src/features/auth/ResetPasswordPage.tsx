import { useTranslate } from 'react-admin';
import { useNavigate, useParams } from 'react-router';
import { updatePassword, type NewPassword } from '../../api/account';
import { toast } from '../../ui/toast';
import { AuthCard, CardLink } from './AuthCard';
import { AuthForm } from './AuthForm';
import { NEW_PASSWORD } from './fields';

export function ResetPasswordPage() {
  const translate = useTranslate();
  const navigate = useNavigate();
  const { token = '' } = useParams();
  const reset = async (passwords: NewPassword) => {
    await updatePassword({ resetToken: token, ...passwords });
    toast.success(translate('auth.change.done'));
    // Replacing takes the token out of the history.
    await navigate('/login', { replace: true });
  };
  return (
    <AuthCard title="auth.change.title">
      <AuthForm fields={NEW_PASSWORD} submitLabel="auth.change.submit" onSubmit={reset} />
      <CardLink text="auth.backToLogin" to="/login" />
    </AuthCard>
  );
}
