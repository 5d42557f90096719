import { screen, within } from '@testing-library/react';
import { beforeEach, expect, it } from 'vitest';
import { endReason } from '../../api/session';
import {
  button,
  openCreate,
  openEdit,
  renderEntity,
  rowOf,
  saved,
  serve,
} from '../../crud/testing/entityScreen';
import slots from './slots';

let calls;

beforeEach(() => {
  calls = serve('/users', [
    { id: 2, username: 'floor', type: 2, tables: [101], allowedPages: null },
    { id: 4, username: 'boss', type: 1, allowedPages: null },
    { id: 5, username: 'agent', type: 3, allowedPages: ['/logs'] },
    { id: 3, username: 'tech', type: 4, allowedPages: ['/sources', '/custom/*'] },
  ]);
  serve('/tables', [
    { id: 1, tableId: 101, name: 'Riga', gameType: 1 },
    { id: 2, tableId: 102, name: 'Malta', gameType: 4 },
    { id: 3, tableId: 103, name: 'Lima', gameType: 4 },
  ]);
  serve('/game-types', [
    { id: 1, name: 'Roulette' },
    { id: 4, name: 'Baccarat' },
  ]);
});

const tabs = () => screen.queryAllByRole('tab').map((tab) => tab.textContent);

it("leads to the sign-in, with the reason, after a change of one's own password", async () => {
  const { user } = renderEntity('users', { slots, user: { username: 'tech' } });
  const form = await openEdit(user, 'tech');
  await form.fill({ Password: 'Other-one-2', 'Password confirmation': 'Other-one-2' });
  await form.save();
  await saved();
  expect(endReason()).toBe('password');
});

it('does not narrow a User with an existing back end, which would ignore it', async () => {
  await openCreate(renderEntity('users', { slots, user: { capabilities: [] } }).user);
  expect(tabs()).toEqual(['Details', 'Access']);
});

it('lists the roles that an Admin gave beside those of groups', async () => {
  serve('/roles', [{ id: 1, name: 'Risk' }]);
  serve('/users', [{ id: 7, username: 'ilze', type: 4, roles: [1], signOnRoles: ['Support'] }]);
  renderEntity('users', { slots });
  const row = within(await rowOf('ilze'));
  expect(await row.findByText('Risk')).toBeVisible();
  expect(row.getByText('Support (by group)')).toBeVisible();
});

it('gives each role its tab', async () => {
  const form = await openCreate(renderEntity('users', { slots }).user);
  expect(tabs()).toEqual(['Details', 'Access', 'Tables', 'Partners']);
  for (const [role, ...own] of [
    ['Admin'],
    ['Game Provider', 'Tables'],
    ['Partner', 'Partners'],
    ['Game Provider Extended', 'Tables'],
    ['Admin Chat Manager'],
  ]) {
    await form.choose('Role', role);
    expect(tabs()).toEqual(own.length > 0 ? ['Details', ...own] : []);
  }
});

it('wants a strong, confirmed password on create, and does not trim it', async () => {
  const form = await openCreate(renderEntity('users', { slots }).user);
  await form.fill({ Username: 'ann', Password: 'lowercase1!' });
  await form.save();
  await screen.findByText(
    'The Password field has no capital letter. Password must contain a number, at least one special character, one capital and one lowercase letter.',
  );
  expect(form.field('Password confirmation')).toBeInvalid();
  await form.fill({ Password: ' Strong-pass1 ', 'Password confirmation': ' Strong-pass1 ' });
  await form.save();
  await saved();
  expect(calls.writes[0].body).toMatchObject({
    username: 'ann',
    type: 4,
    allowedPages: [],
    password: ' Strong-pass1 ',
  });
});

it('ticks a whole branch of tables, and keeps those that the search hides', async () => {
  const { user } = renderEntity('users', { slots });
  const form = await openEdit(user, 'floor');
  await form.tab('Tables');
  await user.type(await screen.findByLabelText('Find'), 'bacc');
  const branch = await screen.findByRole('treeitem', { name: /Baccarat/ });
  expect(branch).toHaveAttribute('aria-expanded', 'true');
  await user.click(branch.querySelector('input'));
  await form.save();
  await saved();
  expect(calls.writes[0].body.tables).toEqual([101, 103, 102]);
  expect(calls.writes[0].body).not.toHaveProperty('password');
});

it('enables and disables pages, and keeps a pattern that is not in the menu', async () => {
  const { user } = renderEntity('users', { slots });
  const form = await openEdit(user, 'tech');
  await form.tab('Access');
  await user.click(await screen.findByRole('switch', { name: 'Proxy', checked: false }));
  await user.click(screen.getByRole('switch', { name: 'Sources', checked: true }));
  // A sub-page is no right of its own.
  expect(screen.queryByRole('switch', { name: 'Coverage' })).toBeNull();
  await form.save();
  await saved();
  expect(calls.writes[0].body.allowedPages).toEqual(['/custom/*', '/proxies']);
});

it('sends null for all pages', async () => {
  const { user } = renderEntity('users', { slots });
  const form = await openEdit(user, 'tech');
  await form.tab('Access');
  await user.click(await screen.findByLabelText('All pages'));
  await form.save();
  await saved();
  expect(calls.writes[0].body.allowedPages).toBeNull();
});

it.each([
  ['boss', {}],
  ['agent', {}],
  ['boss', { capabilities: [] }],
])('gives %s no pages on becoming a User (%j)', async (name, signedIn) => {
  const form = await openEdit(renderEntity('users', { slots, user: signedIn }).user, name);
  await form.choose('Role', 'User');
  await form.save();
  await saved();
  expect(calls.writes[0].body).toMatchObject({ type: 4, allowedPages: [] });
});

it("gives a User who began as an Admin's copy no pages", async () => {
  const { user } = renderEntity('users', { slots });
  await user.click(button('Duplicate', await rowOf('boss')));
  await user.click(await within(await screen.findByRole('dialog')).findByLabelText(/^Role/));
  await user.click(await screen.findByRole('option', { name: 'User' }));
  await user.click(await screen.findByRole('tab', { name: 'Access' }));
  expect(await screen.findByLabelText('Only the pages enabled below')).toBeChecked();
});

it('gives a new User all pages only when that is chosen', async () => {
  const { user } = renderEntity('users', { slots });
  const form = await openCreate(user);
  await form.fill({ Username: 'ann', Password: 'Strong-1', 'Password confirmation': 'Strong-1' });
  await form.tab('Access');
  await user.click(await screen.findByLabelText('All pages'));
  await form.save();
  await saved();
  expect(calls.writes[0].body.allowedPages).toBeNull();
});
