import { act, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { Role } from '../../../core/access';
import { setConfig } from '../../api/config';
import { currentUser } from '../../api/currentUser';
import { answer } from '../../testing/calls';
import { writeFromOtherTab } from '../../testing/otherTab';
import { onRender } from '../../testing/ProbePage';
import { renderConsole } from '../../testing/renderConsole';
import { storeSession } from '../../testing/signedIn';
import { setViewportWidth } from '../../testing/viewport';

vi.mock('../../../resources/catalog', () => import('../../testing/menuCatalog'));
vi.mock('../../crud/ResourcePage', () => import('../../testing/ProbePage'));

async function open(path = '/sources', me = {}) {
  storeSession();
  const view = renderConsole(path, me);
  await screen.findByRole('heading', { level: 1 });
  const click = async (role, name) => view.user.click(await screen.findByRole(role, { name }));
  return { ...view, click };
}

const textsIn = (name: string) =>
  [...screen.getByLabelText(name).querySelectorAll('a')].map((link) => link.textContent);

test('heading, breadcrumb and title come from the route', async () => {
  setConfig({ demo: { username: 'a', password: 'b' } });
  await open();
  const heading = screen.getByRole('heading', { level: 1, name: 'Sources' });
  expect(heading.parentElement).toContainElement(await screen.findByText('Create'));
  expect(screen.getByLabelText('Breadcrumb')).toHaveTextContent('Home/Studio/Sources');
  expect(screen.getByRole('link', { current: 'page' })).toHaveTextContent('Sources');
  expect(screen.getByRole('contentinfo')).toHaveTextContent(`Build ${BUILD_ID}`);
  expect(screen.getByRole('banner')).toHaveTextContent('Demo');
  expect(document.title).toBe('Sources · Pitboss');
});

test('an unknown address says so', async () => {
  await open('/no.such/page');
  expect(screen.getByRole('heading', { name: 'Page not found' })).toBeVisible();
});

test('a page that fails leaves the menu working', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const { click } = await open('/sources?crash');
  const alert = await screen.findByRole('alert');
  expect(alert).toHaveTextContent('This page could not be shown');
  expect(alert).not.toHaveTextContent('The page broke');
  await click('link', 'Users');
  expect(await screen.findByText('users of admin')).toBeVisible();
  logged.mockRestore();
});

test('the clocks tick without rendering the page', async () => {
  await open();
  await screen.findByText('sources of admin');
  onRender.mockClear();
  vi.setSystemTime('2020-03-01T10:20:30Z');
  const clock = screen.getByRole('timer', { name: 'Server time (UTC)' });
  await waitFor(() => expect(clock).toHaveTextContent('2020-03-01 10:20:30'));
  expect(onRender).not.toHaveBeenCalled();
});

test('an entry leads to the first tab that the user may open, and a lone page has its own name', async () => {
  const allowedPages = ['/limits-templates', '/table-limits', '/sources'];
  const { click, address } = await open('/sources', { type: Role.User, allowedPages });
  expect(textsIn('Main menu')).toEqual(['Sources', 'Limits']);
  expect(screen.queryByLabelText('Pages of this section')).toBeNull();
  await click('link', 'Limits');
  expect(address()).toBe('/limits-templates');
  expect(textsIn('Pages of this section')).toEqual(['Limits Templates', 'Table Limits']);
  await click('link', 'Table Limits');
  expect(screen.getByRole('link', { current: true })).toHaveTextContent('Limits');
  expect(screen.getByRole('heading', { name: 'Table Limits' })).toHaveFocus();
});

test('a favourite comes first in the menu, while the user may open it', async () => {
  const allowedPages = ['/limits', '/table-limits', '/sources'];
  const { click, router } = await open('/table-limits', { type: Role.User, allowedPages });
  await click('button', 'Keep in Favourites');
  await act(() => router.navigate('/sources'));
  await click('button', 'Keep in Favourites');
  expect(textsIn('Main menu')).toEqual(['Table Limits', 'Sources', 'Sources', 'Limits']);
  act(() => currentUser.set({ ...currentUser.get(), allowedPages: ['/sources'] }));
  expect(textsIn('Main menu')).toEqual(['Sources', 'Sources']);
  await click('button', 'Keep in Favourites');
  expect(screen.queryByText('Favourites')).toBeNull();
});

test('a job folds, and unfolds when one of its pages opens', async () => {
  const { click, router } = await open();
  await click('button', 'Administrators');
  await waitFor(() => expect(screen.queryByRole('link', { name: 'Users' })).toBeNull());
  await act(() => router.navigate('/users'));
  expect(await screen.findByRole('link', { name: 'Users' })).toBeInTheDocument();
});

test('on a phone the menu covers the page until a choice is made', async () => {
  setViewportWidth(390);
  const { click } = await open();
  expect(screen.queryByLabelText('Main menu')).toBeNull();
  await click('button', 'Toggle menu');
  await click('link', 'Users');
  await waitFor(() => expect(screen.queryByLabelText('Main menu')).toBeNull());
});

test('settings apply at once and outlast the log-out', async () => {
  const revokes = answer('post', '/token/revoke', [204]);
  const { click } = await open();
  await click('button', 'Layout settings');
  await click('switch', 'Dark mode');
  await click('switch', 'Collapse the menu');
  await click('button', 'Green');
  expect(screen.queryByLabelText('Main menu')).toBeNull();
  await click('button', 'Close');
  await click('button', 'Account: admin');
  await click('menuitem', 'Log out');
  await screen.findByRole('button', { name: 'Sign In' });
  await waitFor(() => expect(revokes).toHaveLength(1));
  expect(document.documentElement.dataset.theme).toBe('dark');
  expect(JSON.parse(localStorage.getItem('pitboss.layout'))).toMatchObject({
    darkMode: true,
    menuCollapsed: true,
    accent: 'success',
  });
});

test('the debug language comes with the debug tools', async () => {
  const { click } = await open();
  await click('button', 'Language');
  expect(screen.queryByRole('menuitemradio', { name: 'debug' })).toBeNull();
  await click('menuitemradio', 'Japanese');
  expect(localStorage.getItem('pitboss.locale')).toBe('"ja"');
  await screen.findByRole('button', { name: '言語' });
  await click('button', 'デバッグツール');
  await click('button', '言語');
  await click('menuitemradio', 'debug');
  expect(await screen.findByRole('heading', { name: 'pages.sources' })).toBeVisible();
});

test('only the user named admin has debug tools, whatever storage says', async () => {
  writeFromOtherTab('debug', true);
  writeFromOtherTab('locale', 'debug');
  writeFromOtherTab('layout', { accent: 'pink', closedGroups: 7 });
  await open('/sources', { username: 'root' });
  expect(screen.getByRole('heading', { name: 'Sources' })).toBeVisible();
  expect(screen.queryByRole('button', { name: 'Debug tools' })).toBeNull();
});
