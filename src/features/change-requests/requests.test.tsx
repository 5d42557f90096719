import { screen, within } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, it } from 'vitest';
import { button, openEdit, serve } from '../../crud/testing/entityScreen';
import { answer } from '../../testing/calls';
import { renderConsole } from '../../testing/renderConsole';
import { api, server } from '../../testing/server';
import { storeSession } from '../../testing/signedIn';

const said = (message) => ({ message, fault: { key: 'none', params: {} } });
const HOLDS = [{ page: '/partners', ...said('Approval rule 1 holds this') }];
const item = {
  resource: 'partners',
  key: '1',
  before: { id: 1, displayName: 'Old' },
  after: { id: 1, displayName: 'New' },
};
const PREVIEW = {
  created: 0,
  updated: 1,
  removed: 0,
  items: [item],
  effects: [],
  effectCount: 0,
  digest: 'd1',
};

const aRequest = (fields = {}) => ({
  ...PREVIEW,
  id: 3,
  state: 'waiting',
  action: 'update',
  resource: 'partners',
  key: '1',
  item,
  author: 'ana',
  reason: 'A new brand',
  createdAt: '2030-03-01T10:00:00.000Z',
  runAt: null,
  revertAt: null,
  next: null,
  costEUR: null,
  maximumEUR: null,
  holds: HOLDS,
  steps: [],
  skipped: [],
  skippedCount: 0,
  renewedAs: null,
  entry: null,
  can: [],
  possibleApprovers: ['admin'],
  preview: PREVIEW,
  ...fields,
});

function open(path, me = {}) {
  storeSession();
  return renderConsole(path, me);
}

function openRequest(fields) {
  answer('get', '/change-requests/:id', [200, aRequest(fields)]);
  return open('/change-requests/3');
}

const press = async (user, name) => user.click(await screen.findByRole('button', { name }));
const pressInDialog = async (user, name) =>
  user.click(button(name, await screen.findByRole('dialog')));

it('shows a save that turns out to be held, and keeps the form if the person goes back', async () => {
  serve('/partners', [{ id: 1, displayName: 'Old', version: 1 }]);
  serve('/operators');
  answer('get', '/operators/groups', [200, { items: [] }]);
  const held = [428, { code: 12, message: 'Held', holds: HOLDS }];
  const stored = [202, { request: aRequest() }];
  const calls = answer('put', '/partners/1', held, held, stored);
  server.use(
    http.put(api('/partners/1'), ({ request }) =>
      request.url.includes('dryRun') ? HttpResponse.json(PREVIEW) : undefined,
    ),
  );
  const { user } = open('/partners');
  const form = await openEdit(user, 'Old');
  await form.fill({ 'Display name': 'New' });
  await form.save();
  await screen.findByText('Approval rule 1 holds this');
  await screen.findByRole('cell', { name: 'New' });
  await press(user, 'Back');
  await screen.findByText('Canceled. Nothing was saved.');
  expect(form.field('Display name')).toHaveValue('New');

  await form.save();
  await screen.findByRole('cell', { name: 'New' });
  await user.keyboard('Why');
  await press(user, 'Ask for approval');
  await screen.findByText(/Request #3 waits for approval/);
  expect([calls[2].url.search, calls[2].headers['x-reason']]).toEqual([
    '?digest=d1&propose=true',
    'Why',
  ]);
  expect(screen.queryByRole('dialog')).toBeNull();
});

it('counts the inbox in the top bar, and lists what is upcoming in both times', async () => {
  answer('get', '/change-requests/summary', [
    200,
    { inbox: 2, overrides: 0, isInUse: true, alwaysHeld: [], marked: [] },
  ]);
  const times = { runAt: '2030-03-02T00:00:00.000Z', revertAt: '2030-03-04T00:00:00.000Z' };
  const items = [aRequest({ state: 'applied', next: 'revert', can: ['withdraw'], ...times })];
  const lists = answer('get', '/change-requests', [200, { items, pagination: { totalCount: 1 } }]);
  const withdrawals = answer('post', '/change-requests/3/withdraw', [200, {}]);
  const { user } = open('/nowhere');
  await user.click(await screen.findByRole('link', { name: 'Requests: 2 for you' }));
  await user.click(await screen.findByRole('tab', { name: 'Upcoming' }));
  await press(user, 'Withdraw the revert');
  expect(document.querySelector('tbody')).toHaveTextContent(
    /anaReverts: 2030-03-04 00:00 UTC \(\w{3},? \d Mar, \d\d:\d\d /,
  );
  expect(lists.at(-1).url.searchParams.get('view')).toBe('upcoming');
  await pressInDialog(user, 'Withdraw the revert');
  await screen.findByText('The change stays');
  expect(withdrawals).toHaveLength(1);
});

it('approves the digest that is on screen', async () => {
  const calls = answer('post', '/change-requests/3/approve', [
    409,
    { message: 'This request is stale' },
  ]);
  const { user } = openRequest({ can: ['approve', 'reject'] });
  await screen.findByRole('cell', { name: 'New' });
  await press(user, 'Approve');
  await pressInDialog(user, 'Approve');
  await screen.findByText('This request is stale');
  expect(calls[0].url.search).toBe('?digest=d1');
  expect(screen.queryByText('The request was approved')).toBeNull();
});

it('has an approver read the warnings, the value and the times', async () => {
  const preview = { ...PREVIEW, largeMoves: [{ code: 'AUD', move: -0.463 }] };
  const { user } = openRequest({
    can: ['approve'],
    preview,
    costEUR: 1200,
    runAt: '2030-03-02T00:00:00.000Z',
  });
  await press(user, 'Approve');
  const dialog = await screen.findByRole('dialog');
  expect(dialog).toHaveTextContent(
    /2030-03-02 00:00 UTC.*1,200 EUR.*1 rate moves by more than 20%. AUD -46.3%/,
  );
  expect(button('Approve', dialog)).toBeDisabled();
  await user.click(within(dialog).getByRole('checkbox'));
  expect(button('Approve', dialog)).toBeEnabled();
});

it('rejects only with a reason', async () => {
  const calls = answer('post', '/change-requests/3/reject', [200, {}]);
  const { user } = openRequest({ can: ['approve', 'reject'] });
  await press(user, 'Reject');
  expect(button('Reject', await screen.findByRole('dialog'))).toBeDisabled();
  await user.keyboard('No');
  await pressInDialog(user, 'Reject');
  await screen.findByText('The request was rejected');
  expect(calls[0].headers['x-reason']).toBe('No');
});

it('proposes a stale one afresh in one click', async () => {
  answer('post', '/change-requests/3/renew', [202, { request: { id: 9 } }]);
  const { user, address } = openRequest({
    state: 'stale',
    cause: said('The records have changed'),
    can: ['renew'],
  });
  await screen.findByText('The records have changed');
  await press(user, 'Propose afresh');
  await expect.poll(address).toBe('/change-requests/9');
});

it('asks for a new time where the old one has passed', async () => {
  const { user } = openRequest({
    state: 'missed',
    runAt: '2020-01-01T00:00:00.000Z',
    can: ['renew'],
  });
  await press(user, 'Propose afresh');
  const dialog = await screen.findByRole('dialog');
  await within(dialog).findByText(/This time has passed/);
  expect(button('Propose afresh', dialog)).toBeDisabled();
});

it('has neither the page nor the rules before an existing back end', async () => {
  const summaries = answer('get', '/change-requests/summary', [200, {}]);
  open('/change-requests', { capabilities: [] });
  await screen.findByRole('heading', { level: 1, name: /not found/i });
  expect([screen.queryByText('Approval Rules'), summaries]).toEqual([null, []]);
});
