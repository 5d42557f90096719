import { sameValue } from '../../core/values';
import { restartIdleTime } from './activity';
import { currentUser, setCurrentUser, userOf } from './currentUser';
import { request } from './http';
import { forgetEndReason, session, tokensOf } from './session';

export interface Credentials {
  username: string;
  password: string;
  /** The code from the confirmation mail. */
  otp?: string;
}

export interface NewPassword {
  newPassword: string;
  newPasswordConfirm: string;
}

const post = (path: string, body: object) =>
  request(path, { method: 'POST', body, anonymous: true });

export async function signIn(credentials: Credentials): Promise<void> {
  const tokens = tokensOf(await post('/token/get', credentials));
  restartIdleTime();
  forgetEndReason();
  session.set({ id: `${Date.now()}-${Math.random()}`, username: credentials.username, ...tokens });
}

export const updatePassword = (change: NewPassword & (Credentials | { resetToken: string })) =>
  post('/users/update-password', change);

export const requestPasswordReset = (account: { username: string; email: string }) =>
  post('/users/reset-password', { ...account, resetUrl: `${location.origin}/reset-password/` });

export async function loadCurrentUser(): Promise<void> {
  const askedFor = session.get()?.id;
  const user = userOf(await request('/users/me'));
  if (session.get()?.id === askedFor && !sameValue(user, currentUser.get())) setCurrentUser(user);
}
