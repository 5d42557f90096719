import { act, screen, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
// Loaded here, so that the first test's time is not spent on it.
import '../../AdminApp';
import { answer } from '../../testing/calls';
import { renderConsole } from '../../testing/renderConsole';
import { submit } from '../../testing/submit';

vi.mock('../../../resources/catalog', () => import('../../testing/menuCatalog'));
vi.mock('../../crud/ResourcePage', () => import('../../testing/ProbePage'));

const TOKENS = { token: 'token-1', refreshToken: 'refresh-1' };
const LOGIN = { Username: 'admin', Password: 'old' };
const SENT = { username: 'admin', password: 'old' };
const WRONG = [401, { message: 'Wrong code' }];
const asks = (code, more) => [403, { message: `Step ${code}`, code, ...more }];
const sendCode = (code) => submit('Confirm', { 'Authenticator code': code });

test('asks for a code, and again after a wrong one', async () => {
  const calls = answer('post', '/token/get', asks(4), WRONG, [200, TOKENS]);
  renderConsole('/login?redirect=/sources');
  await submit('Sign In', LOGIN);
  await sendCode('111111');
  await screen.findByText('Wrong code');
  await sendCode(' abcd-efgh ');
  await screen.findByText('sources of admin');
  expect(calls.map(({ body }) => body)).toEqual([
    SENT,
    { ...SENT, totp: '111111' },
    { ...SENT, totp: 'abcd-efgh' },
  ]);
});

test('sets an authenticator up after the mailed code, and enters after the recovery codes', async () => {
  const enrolment = { secret: 'ABCDEFGH', uri: 'otpauth://totp/admin?secret=ABCDEFGH' };
  const recoveryCodes = ['rescue-1', 'rescue-2'];
  const calls = answer('post', '/token/get', asks(3), asks(5, { enrolment }), WRONG, [
    200,
    { ...TOKENS, recoveryCodes },
  ]);
  const { address, router } = renderConsole('/login');
  await submit('Sign In', LOGIN);
  await submit('Confirm', { 'Confirmation code': '012345' });
  await screen.findByText('ABCD EFGH');
  await sendCode('111111');
  await screen.findByText('Wrong code');
  expect(screen.getByRole('img', { name: 'QR code' })).toBeVisible();
  await sendCode('222222');

  const list = await screen.findByRole('list', { name: 'Recovery codes' });
  const shown = within(list).getAllByRole('listitem');
  expect(shown.map((item) => item.textContent)).toEqual(recoveryCodes);
  expect(address()).toBe('/login');
  expect(screen.queryByText('Wrong code')).toBeNull();
  expect(calls[3].body).toEqual({ ...SENT, totp: '222222' });

  await submit('Copy');
  await act(() => router.navigate('/forgot-password'));
  expect(await screen.findByRole('alert')).toHaveTextContent('Leave without saving the codes?');
  expect(list).toBeVisible();

  await submit('I have saved them');
  await screen.findByText('users of admin');
  const stored = JSON.stringify([Object.values(localStorage), Object.values(sessionStorage)]);
  expect(stored).toContain('token-1');
  expect(stored).not.toMatch(/rescue|ABCD/);
});

test('a password change that needs a code keeps what was typed, and spends that code once', async () => {
  const password = 'Str0ng&new';
  const logins = answer('post', '/token/get', asks(2), asks(4));
  const changes = answer('post', '/users/update-password', asks(4), [204]);
  renderConsole('/login');
  await submit('Sign In', LOGIN);
  await submit('Update Password', { 'New password': password, 'Password confirmation': password });
  await screen.findByLabelText('Authenticator code');
  await submit('Update Password', { 'Authenticator code': '123456' });
  await screen.findByRole('heading', { name: 'Enter your code' });
  const change = { ...SENT, newPassword: password, newPasswordConfirm: password };
  expect(changes.map(({ body }) => body)).toEqual([change, { ...change, totp: '123456' }]);
  expect(logins[1].body).toEqual({ ...SENT, password });
});
