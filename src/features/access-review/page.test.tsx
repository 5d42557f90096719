import { screen, within } from '@testing-library/react';
import { beforeEach, expect, it, vi } from 'vitest';
import { Role } from '../../../core/access';
import { button, rowOf, serve } from '../../crud/testing/entityScreen';
import { answer } from '../../testing/calls';
import { renderWithProviders } from '../../testing/providers';
import AccessReviewPage from './page';

vi.mock('../../api/download');

const TOKEN = { id: 't', name: 'Nightly', rights: ['/limits:view'], expiresAt: '2099-01-01' };
const ILZE = {
  id: 2,
  username: 'ilze',
  type: Role.User,
  roles: ['Risk'],
  signOnRoles: ['Risk'],
  rights: ['/limits:view', '/limits:edit', '/dealers:view'],
  tables: null,
  sources: [{ role: 'Risk', rights: ['/limits:view'] }],
  operators: [{ id: 7, name: 'Aurora' }],
  lastSignIn: null,
  secondFactor: 'none',
  tokens: [TOKEN],
};
let calls;

beforeEach(() => {
  calls = serve('/access-review', [ILZE]);
});

it('asks who can do something, keeps that in the address, and exports the same', async () => {
  const exports = answer('get', '/access-review/export', [200, {}]);
  const { user, router } = renderWithProviders(<AccessReviewPage />, { path: '/?on=/limits' });
  expect(await rowOf('ilze')).toHaveTextContent(
    /Risk \(by group\)View, EditOnly operators: Aurora \(7\)Never/,
  );
  await user.click(screen.getByLabelText('Can'));
  await user.click(await screen.findByRole('option', { name: 'Edit' }));
  await expect.poll(() => calls.lists.at(-1)).toMatchObject({ page: '/limits', verb: 'edit' });
  expect(router.state.location.search).toBe('?can=edit&on=%2Flimits');
  await user.click(button('Export CSV'));
  await expect.poll(() => exports[0]?.url.search).toBe('?verb=edit&page=%2Flimits&format=csv');
  await user.click(button('Formats for “Export CSV”'));
  await user.click(screen.getByText('Excel workbook (.xlsx)'));
  await expect.poll(() => exports[1]?.url.search).toBe('?verb=edit&page=%2Flimits&format=xlsx');
});

it.each([
  [{}, true],
  [{ type: Role.User, allowedPages: [], rights: ['*:view'] }, false],
])('shows %j what a person and their tokens can do', async (reviewer, isAdmin) => {
  const { user } = renderWithProviders(<AccessReviewPage />, { user: reviewer });
  await rowOf('ilze');
  expect(Boolean(screen.queryByRole('button', { name: 'Export CSV' }))).toBe(isAdmin);
  await user.click(button('Show: What ilze can do'));
  const dialog = within(await screen.findByRole('dialog'));
  const ticks = (page) =>
    within(dialog.getByText(page, { selector: '[scope=row]' }).parentElement).queryAllByTitle(
      'Yes',
    );
  expect([ticks('Limits').length, ticks('Dealers').length]).toEqual([2, 1]);
  expect(dialog.getByText('Given by the role Risk').parentElement).toHaveTextContent(
    'View: Limits',
  );
  expect(dialog.getByRole('listitem')).toHaveTextContent(/NightlyView: Limits/);
  expect(Boolean(dialog.queryByRole('button', { name: 'End the token Nightly' }))).toBe(isAdmin);
});
