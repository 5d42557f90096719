import { act, screen, within } from '@testing-library/react';
import { useParams } from 'react-router';
import { expect, test, vi } from 'vitest';
import { Role } from '../../core/access';
import { renderConsole } from '../testing/renderConsole';
import { storeSession } from '../testing/signedIn';

vi.mock('../../resources/catalog', async () => {
  const { menuCatalogWith } = await import('../testing/menuCatalog');
  return {
    catalog: menuCatalogWith([
      { path: '/limits/coverage', label: 'Coverage', group: 'limits', order: 0, needs: 'limits' },
      { path: '/localization', label: 'Localization', group: 'catalogue', param: 'term' },
    ]),
  };
});
vi.mock('../crud/ResourcePage', () => import('../testing/ProbePage'));
vi.mock('../features/limits/coverage/page', () => ({ default: () => 'The grid' }));
vi.mock('../features/localization/page', () => ({
  default: function TermPage() {
    return `Term ${useParams().term ?? 'list'}`;
  },
}));

function open(path: string, me = {}) {
  storeSession();
  return renderConsole(path, { type: Role.User, allowedPages: ['/limits'], ...me });
}

const menu = (current?: 'page', name = 'Main menu') =>
  within(screen.getByRole('navigation', { name }))
    .getAllByRole('link', { current })
    .map((link) => link.textContent);

test("a sub-page comes with its parent's right, but Welcome leads to the parent", async () => {
  const { user } = open('/');
  await screen.findByText('limits of admin');
  await user.click(screen.getByRole('link', { name: 'Coverage' }));
  await screen.findByText('The grid');
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Coverage');
  expect(menu('page', 'Pages of this section')).toEqual(['Coverage']);
});

test('a sub-page stays shut without its parent', async () => {
  open('/limits/coverage', { allowedPages: ['/limits/coverage', '/sources'] });
  await screen.findByText('sources of admin');
  expect(menu()).toEqual(['Sources']);
});

test('a page that the back end cannot serve has no entry and no route', async () => {
  open('/limits/coverage', { capabilities: [] });
  await screen.findByRole('heading', { level: 1, name: 'Page not found' });
  expect(screen.queryByText('The grid')).toBeNull();
  expect(menu()).toEqual(['Limits']);
});

test('a page with a parameter opens with one further segment, and no more', async () => {
  const { router } = open('/localization', { allowedPages: null });
  await screen.findByText('Term list');
  await act(() => router.navigate('/localization/17'));
  await screen.findByText('Term 17');
  expect(menu('page')).toEqual(['Localization']);
  await act(() => router.navigate('/localization/17/18'));
  await screen.findByRole('heading', { level: 1, name: 'Page not found' });
});
