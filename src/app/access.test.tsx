import { act, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { Role } from '../../core/access';
import { request } from '../api/http';
import { answer } from '../testing/calls';
import { catalog } from '../testing/menuCatalog';
import { writeFromOtherTab } from '../testing/otherTab';
import { renderConsole } from '../testing/renderConsole';
import { ADMIN, storeSession } from '../testing/signedIn';

vi.mock('../../resources/catalog', () => import('../testing/menuCatalog'));
vi.mock('../crud/ResourcePage', () => import('../testing/ProbePage'));

const ALL = catalog.pages.map(({ path }) => path);

function linksOf(name: string) {
  const place = screen.queryByLabelText(name);
  return [...(place?.querySelectorAll('a') ?? [])].map((link) => link.getAttribute('href'));
}

const menu = () => linksOf('Main menu');

test.each([
  [Role.Admin, [], '/users', ALL],
  [Role.GameProvider, [], '/table-operations', ['/table-operations', '/admin-chat']],
  [Role.Partner, [], '/table-limits', ['/table-limits']],
  [Role.User, ['/limits', '/sources'], '/sources', ['/sources', '/limits']],
  [Role.User, null, '/table-operations', ALL],
  [
    Role.GameProviderExtended,
    [],
    '/table-operations',
    ['/table-operations', '/limits', '/table-limits', '/admin-chat'],
  ],
  [Role.AdminChatManager, [], '/admin-chat', ['/admin-chat']],
])(
  'role %i with pages %j: Welcome, menu, tabs and guard agree',
  async (type, allowedPages, home, open) => {
    storeSession();
    const { router, address } = renderConsole('/', { type, allowedPages });
    expect(screen.getByText('Loading data, you will be redirected soon..')).toBeVisible();
    await screen.findByText(`${home.slice(1)} of admin`);
    const offered = new Set(menu());
    for (const path of ALL) {
      await act(() => router.navigate(path));
      await waitFor(() => expect(address()).toBe(open.includes(path) ? path : home));
      for (const tab of linksOf('Pages of this section')) offered.add(tab);
    }
    expect(offered).toEqual(new Set(open));
  },
);

test('a 403 reloads the rights once, and the menu and the guard follow', async () => {
  storeSession();
  const may = (...allowedPages: string[]) => ({ ...ADMIN, type: Role.User, allowedPages });
  const { address } = renderConsole('/sources', may('/limits', '/sources'));
  await screen.findByText('sources of admin');
  const reloads = answer('get', '/users/me', [200, may('/limits')], [403]);
  answer('get', '/sources', [403]);
  const refused = () => act(() => request('/sources').catch(() => undefined));

  await refused();
  await screen.findByText('limits of admin');
  expect([address(), menu()]).toEqual(['/limits', ['/limits']]);
  expect(screen.getByText('Your rights have been changed.')).toBeVisible();

  // A refusal of the reload itself starts no other, and ends nothing.
  await refused();
  await waitFor(() => expect(reloads).toHaveLength(2));
  await act(() => request('/is-half-paused'));
  expect(reloads).toHaveLength(2);
  expect(address()).toBe('/limits');
});

test('a user without pages stays on Welcome', async () => {
  storeSession();
  const { address } = renderConsole('/users', { type: Role.User, allowedPages: [] });
  await screen.findByText('There is no suitable welcome page for your role yet.');
  expect(address()).toBe('/welcome');
  expect(menu()).toEqual([]);
});

test.each([
  ['/', '/login'],
  ['/sources?page=2', '/login?redirect=%2Fsources%3Fpage%3D2'],
])('without sign-in %s goes to %s', async (path, login) => {
  const { address } = renderConsole(path);
  await screen.findByRole('button', { name: 'Sign In' });
  expect(address()).toBe(login);
});

test('a failed load of the user shows its cause, and can be retried', async () => {
  storeSession();
  answer('get', '/users/me', [503, { message: 'The database is away' }]);
  const { user } = renderConsole('/sources', null);
  await screen.findByText('The database is away');
  answer('get', '/users/me', [200, ADMIN]);
  await user.click(screen.getByRole('button', { name: 'Try again' }));
  expect(await screen.findByText('sources of admin')).toBeVisible();
});

test('a session that is over says so, and comes back to its page', async () => {
  storeSession();
  answer('get', '/users/me', [401]);
  answer('post', '/token/refresh', [401]);
  const { address } = renderConsole('/sources', null);
  await screen.findByText('Your sign-in has ended. Sign in again.');
  expect(address()).toBe('/login?redirect=%2Fsources');
});

test('a log-out in another tab leads to /login', async () => {
  storeSession();
  const { address } = renderConsole('/users');
  await screen.findByText('users of admin');
  act(() => writeFromOtherTab('session', undefined));
  expect(screen.queryByText('users of admin')).toBeNull();
  await screen.findByRole('button', { name: 'Sign In' });
  expect(address()).toBe('/login');
});

test("another user's sign-in drops the data of the first", async () => {
  storeSession();
  renderConsole('/users');
  await screen.findByText('users of admin');
  answer('get', '/users/me', [200, { ...ADMIN, username: 'bo' }]);
  act(() => writeFromOtherTab('session', { id: 'bo', username: 'bo', token: 'bo-1' }));
  expect(screen.queryByText('users of admin')).toBeNull();
  expect(await screen.findByText('users of bo')).toBeVisible();
});
