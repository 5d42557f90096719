import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { setConfig } from '../../api/config';
import { answer } from '../../testing/calls';
import { renderConsole } from '../../testing/renderConsole';
import { storeSession } from '../../testing/signedIn';
import { submit } from '../../testing/submit';

vi.mock('../../../resources/catalog', () => import('../../testing/menuCatalog'));
vi.mock('../../crud/ResourcePage', () => import('../../testing/ProbePage'));

const TOKENS = [200, { token: 'token-1', refreshToken: 'refresh-1' }];
const MUST_CHANGE = [403, { message: 'Change it', code: 2 }];
const MUST_CONFIRM = [403, { message: 'Confirm it', code: 3 }];
const LOGIN = { Username: ' admin ', Password: ' old one ' };
const STRONG = ' Str0ng&new';
const RENEWAL = { 'New password': STRONG, 'Password confirmation': STRONG };

test.each([
  ['/login', '/users'],
  ['/login?redirect=%2Fsources%3Fpage%3D2', '/sources?page=2'],
  ['/login?redirect=//example.com', '/users'],
])('signing in at %s leads to %s, and trims only the username', async (path, end) => {
  const calls = answer('post', '/token/get', TOKENS);
  const { address } = renderConsole(path);
  await submit('Sign In', LOGIN);
  await screen.findByText(/ of admin$/);
  expect(address()).toBe(end);
  expect(calls.map(({ body }) => body)).toEqual([{ username: 'admin', password: ' old one ' }]);
});

test('someone who is signed in goes straight to Welcome', async () => {
  storeSession();
  renderConsole('/login?redirect=/sources');
  expect(await screen.findByText('users of admin')).toBeVisible();
});

test('an empty form is not sent, and offers no quick-fill', async () => {
  renderConsole('/login');
  await submit('Sign In', { Username: 'admin' });
  expect(screen.getByLabelText('Password')).toHaveAccessibleDescription(
    'The Password field is required',
  );
  expect(screen.getByLabelText('Password')).toHaveFocus();
  expect(screen.queryByText('Fill in the demo account')).toBeNull();
});

test('the demo fills the form in, and again on request', async () => {
  setConfig({ demo: { username: 'demo', password: 'secret' } });
  const { user } = renderConsole('/login');
  expect(screen.getByLabelText('Password')).toHaveValue('secret');
  await user.clear(screen.getByLabelText('Username'));
  await user.click(screen.getByText('Fill in the demo account'));
  expect(screen.getByLabelText('Username')).toHaveValue('demo');
});

test.each([
  [401, { message: 'Wrong username or password' }, 'Wrong username or password'],
  [429, { error: 'Too many attempts' }, 'Too many attempts'],
  [500, undefined, 'The request failed (HTTP 500).'],
  [200, {}, 'The server answered without a token.'],
])('a %i is a toast, and the form stays', async (status, body, text) => {
  answer('post', '/token/get', [status, body]);
  renderConsole('/login');
  await submit('Sign In', LOGIN);
  expect(await screen.findByRole('alert')).toHaveTextContent(text);
  expect(screen.getByLabelText('Password')).toHaveValue(' old one ');
});

test('a forced change, then a confirmation code', async () => {
  const wrong = [401, { message: 'Wrong code' }];
  const logins = answer(
    'post',
    '/token/get',
    MUST_CHANGE,
    MUST_CONFIRM,
    wrong,
    MUST_CONFIRM,
    TOKENS,
  );
  const changes = answer('post', '/users/update-password', [204]);
  renderConsole('/login?redirect=/sources');
  await submit('Sign In', LOGIN);

  await submit('Update Password', { 'New password': 'weak', 'Password confirmation': 'other' });
  expect(screen.getByText(/at least 8 characters\. Password must contain a number/)).toBeVisible();
  expect(screen.getByText('The Password confirmation does not match')).toBeVisible();
  await submit('Update Password', RENEWAL);

  await submit('Confirm', { 'Confirmation code': '111111' });
  await screen.findByText('Wrong code');
  await submit('Send a new code');
  await screen.findByText('A new code has been sent');
  await submit('Confirm', { 'Confirmation code': ' 012345 ' });
  await screen.findByText('sources of admin');

  expect(changes.map(({ body }) => body)).toEqual([
    { username: 'admin', password: ' old one ', newPassword: STRONG, newPasswordConfirm: STRONG },
  ]);
  expect(logins.slice(1).map(({ body }) => [body.password, body.otp])).toEqual(
    [undefined, '111111', undefined, '012345'].map((otp) => [STRONG, otp]),
  );
  expect(screen.queryByText('Wrong code')).toBeNull();
});

test('a refused change shows at its field; a failed sign-in after it goes back', async () => {
  answer('post', '/token/get', MUST_CHANGE, [429, { message: 'Wait' }]);
  const refusal = { message: 'Invalid', errors: { newPassword: 'Used before' } };
  answer('post', '/users/update-password', [400, refusal], [204]);
  renderConsole('/login');
  await submit('Sign In', LOGIN);
  await submit('Update Password', RENEWAL);
  await screen.findByText('Used before');
  await submit('Update Password');
  await screen.findByText('Wait');
  expect(await screen.findByLabelText('Password')).toHaveValue(STRONG);
});

test('the forgot form stays after a failure, and goes after a success', async () => {
  const calls = answer('post', '/users/reset-password', [503, { message: 'No mail' }], [204]);
  renderConsole('/forgot-password');
  await submit('Request new password', { Username: 'ann', Email: 'ann@example.com ' });
  await screen.findByText('No mail');
  await submit('Request new password');
  await screen.findByText(/^Request received\..*If nothing arrives/);
  expect(screen.queryByLabelText('Email')).toBeNull();
  expect(calls[1].body).toEqual({
    username: 'ann',
    email: 'ann@example.com',
    resetUrl: `${location.origin}/reset-password/`,
  });
});

test('a reset link sets the password and leads to /login', async () => {
  const calls = answer('post', '/users/update-password', [400, { message: 'Link expired' }], [204]);
  const { address } = renderConsole('/reset-password/a.b-c');
  await submit('Update Password', RENEWAL);
  await screen.findByText('Link expired');
  await submit('Update Password');
  await screen.findByRole('button', { name: 'Sign In' });
  expect(screen.getByText('Password successfully updated')).toBeVisible();
  expect(address()).toBe('/login');
  expect(calls[1].body).toEqual({
    resetToken: 'a.b-c',
    newPassword: STRONG,
    newPasswordConfirm: STRONG,
  });
});

test('a used reset link offers a new one in place of the form', async () => {
  setConfig({ checksResetLinks: true });
  const checks = answer('post', '/users/check-reset-link', [200, { works: false }]);
  renderConsole('/reset-password/used');
  await screen.findByText('This link has expired or was used.');
  expect(screen.queryByLabelText('New password')).toBeNull();
  expect(screen.getByText('Request a new link')).toHaveAttribute('href', '/forgot-password');
  expect(checks[0].body).toEqual({ resetToken: 'used' });
});

test('a reset link that cannot be checked can still be used', async () => {
  setConfig({ checksResetLinks: true });
  answer('post', '/users/check-reset-link', [503]);
  renderConsole('/reset-password/any');
  expect(await screen.findByLabelText('New password')).toBeVisible();
});

test('the language can be chosen before signing in, and what was typed stays', async () => {
  const { user } = renderConsole('/login');
  await user.type(await screen.findByLabelText('Username'), 'ann');
  await user.selectOptions(screen.getByLabelText('Language'), 'Español');
  expect(await screen.findByLabelText('Usuario')).toHaveValue('ann');
  await user.selectOptions(screen.getByLabelText('Idioma'), 'English');
  await screen.findByLabelText('Username');
});
