import { useState } from 'react';
import { requestPasswordReset } from '../../api/account';
import { AuthCard, CardLink } from './AuthCard';
import { AuthForm } from './AuthForm';
import { EMAIL, USERNAME } from './fields';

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
