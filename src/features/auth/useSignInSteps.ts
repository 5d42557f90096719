import { useState } from 'react';
import { SignInCode } from '../../../core/wire';
import { signIn, type Credentials } from '../../api/account';
import { getConfig } from '../../api/config';
import { ApiError } from '../../api/http';

export type Step = 'credentials' | 'change' | 'confirm';

function stepAskedBy(error: unknown): Step | undefined {
  const code = error instanceof ApiError ? error.body.code : undefined;
  if (code === SignInCode.ChangePassword) return 'change';
  return code === SignInCode.ConfirmByMail ? 'confirm' : undefined;
}

/** The server decides what a sign-in still needs, and in which order. */
export function useSignInSteps() {
  const [state, setState] = useState<{ step: Step; login: Credentials }>({
    step: 'credentials',
    login: getConfig().demo ?? { username: '', password: '' },
  });
  const goTo = (step: Step, { username, password }: Credentials) =>
    setState({ step, login: { username, password } });

  const attempt = async (credentials: Credentials) => {
    try {
      await signIn(credentials);
    } catch (error) {
      const step = stepAskedBy(error);
      // Being asked for the code that was just given means that it was wrong.
      if (!step || (step === 'confirm' && credentials.otp)) throw error;
      goTo(step, credentials);
    }
  };
  return { ...state, goTo, attempt };
}
