import { CardLink } from './AuthCard';
import type { Steps } from './useSignInSteps';

export function BackLink({ login, goTo }: Steps) {
  const back = () => goTo('credentials', { ...login, password: '' });
  return <CardLink text="auth.backToLogin" onClick={back} />;
}
