import { screen, within } from '@testing-library/react';
import { beforeEach, expect, it, vi } from 'vitest';
import { Role } from '../../../core/access';
import { saveFile } from '../../api/download';
import { findConflict, STALE } from '../../crud/testing/conflicts';
import { button, openEdit, renderEntity, saved, serve } from '../../crud/testing/entityScreen';
import { answer } from '../../testing/calls';
import slots from './slots';

vi.mock('../../api/download');

const TECH = { id: 3, version: 1, username: 'tech', type: Role.User, allowedPages: ['/sources'] };
let calls;

beforeEach(() => {
  calls = serve('/users', [
    TECH,
    { id: 4, username: 'all', type: Role.User, allowedPages: null },
    { id: 5, username: 'none', type: Role.User, allowedPages: [] },
    { id: 6, username: 'chat', type: Role.AdminChatManager, allowedPages: null },
  ]);
});

async function editing(theirs?: object) {
  if (theirs) {
    answer('get', '/users/3', [200, { ...TECH, version: 2, ...theirs }]);
    answer('put', '/users/3', STALE);
  }
  const { user } = renderEntity('users', { slots });
  const form = await openEdit(user, 'tech');
  async function set(page: string, state: 'Enabled' | 'Disabled') {
    await form.tab('Access');
    const toggle = await screen.findByLabelText(page);
    await user.click(toggle);
    expect(toggle.closest('div')).toHaveTextContent(page + state);
  }
  return { user, form, set };
}

it('keeps the pages while another role is tried', async () => {
  const { form, set } = await editing();
  await set('Dealers', 'Enabled');
  await form.tab('Details');
  await form.choose('Role', 'Admin');
  await form.choose('Role', 'User');
  await form.save();
  await saved();
  expect(calls.writes[0].body.allowedPages).toEqual(['/sources', '/dealers']);
});

it('says in a conflict that my pages no longer apply to their role', async () => {
  const { user, form, set } = await editing({ type: Role.Admin, allowedPages: null });
  await set('Dealers', 'Enabled');
  await form.save();
  const { dialog, taken } = await findConflict(user);
  expect(within(dialog).getByRole('alert')).toHaveTextContent(
    /^“Pages” no longer applies.*Role: AdminYour value: Sources, Dealers$/,
  );
  expect(within(dialog).queryByRole('radio')).toBeNull();
  expect(taken()).toEqual(['RoleUserAdmin']);
});

it('says in a conflict that their pages no longer apply to my role', async () => {
  const { user, form } = await editing({ allowedPages: null });
  await form.choose('Role', 'Admin');
  await form.save();
  const { dialog, taken } = await findConflict(user);
  expect(within(dialog).getByRole('alert')).toHaveTextContent(
    /no longer applies.*Their value: All pages/,
  );
  expect(taken()).toEqual([]);
});

it('tells all pages from none in a conflict', async () => {
  const { user, form, set } = await editing({ allowedPages: null });
  await set('Sources', 'Disabled');
  await form.save();
  expect((await findConflict(user)).group('Pages')).toHaveTextContent(
    'OriginalSourcesTheirs All pagesMine No pages',
  );
});

it('lists and exports the pages in words', async () => {
  answer('post', '/audit/exports', [200, {}]);
  const { user } = renderEntity('users', { slots });
  await user.click(await screen.findByRole('button', { name: 'Columns' }));
  await user.click(await screen.findByRole('checkbox', { name: 'Pages' }));
  await user.keyboard('{Escape}');
  expect(await screen.findByText('No pages')).toBeVisible();
  await user.click(button('Export CSV'));
  await screen.findByText('Rows exported: 4');
  const lines = (await vi.mocked(saveFile).mock.lastCall[1].text()).trim().split('\r\n');
  expect(lines.map((line) => line.split(';').at(-1))).toEqual([
    'Pages',
    'Sources',
    'All pages',
    'No pages',
    '',
  ]);
});
