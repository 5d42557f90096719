import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { setConfig } from '../../api/config';
import { session } from '../../api/session';
import { answer } from '../../testing/calls';
import { renderConsole } from '../../testing/renderConsole';

vi.mock('../../../resources/catalog', () => import('../../testing/menuCatalog'));
vi.mock('../../crud/ResourcePage', () => import('../../testing/ProbePage'));

const BUTTON = { name: 'Sign in with single sign-on' };

function comeBack(redirect) {
  sessionStorage.setItem('pitboss.signOn', JSON.stringify({ pending: 'sealed', redirect }));
  return renderConsole('/sign-on?code=c&state=s');
}

test('there is no button without a provider', async () => {
  renderConsole('/login');
  await screen.findByLabelText('Password');
  expect(screen.queryByRole('button', BUTTON)).toBeNull();
});

test('with passwords for Admins only, the form is one step away', async () => {
  setConfig({ signOn: { url: '/sign-on', passwords: 'admins' } });
  const { user } = renderConsole('/login');
  await screen.findByRole('button', BUTTON);
  expect(screen.queryByLabelText('Password')).toBeNull();
  await user.click(screen.getByText('Admin? Use a password'));
  expect(screen.getByLabelText('Password')).toBeVisible();
});

test.each([
  ['/sources?page=2', '/sources?page=2'],
  ['//example.com', '/users'],
])("the provider's code is used once, and %s leads to %s", async (redirect, end) => {
  const tokens = { username: 'admin', token: 'token-1', refreshToken: 'refresh-1' };
  const calls = answer('post', '/sign-on/finish', [200, tokens]);
  const { address } = comeBack(redirect);
  await screen.findByText(/ of admin$/);
  expect(address()).toBe(end);
  expect(calls.map(({ body }) => body)).toEqual([{ pending: 'sealed', query: '?code=c&state=s' }]);
  expect(sessionStorage.getItem('pitboss.signOn')).toBeNull();
});

test('a refusal is shown with its cause, and so is that of a second try', async () => {
  answer('post', '/sign-on/finish', [403, { message: 'None of your groups has a role' }]);
  answer('post', '/sign-on/start', [502, { message: 'The provider is down' }]);
  const { user } = comeBack('/');
  expect(await screen.findByText('None of your groups has a role')).toHaveRole('alert');
  expect(session.get()).toBeUndefined();
  await user.click(screen.getByRole('button', { name: 'Try again' }));
  expect(await screen.findByText('The provider is down')).toHaveRole('alert');
});
