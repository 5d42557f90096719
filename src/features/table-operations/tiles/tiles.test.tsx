import { act, screen, waitFor, within } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, test } from 'vitest';
import { button } from '../../../crud/testing/entityScreen';
import { answer } from '../../../testing/calls';
import { renderWithProviders } from '../../../testing/providers';
import { api, server } from '../../../testing/server';
import { serveFloor } from '../../tables/testing/floor';
import Page from '../page';

const minutesAgo = (minutes) => new Date(Date.now() - minutes * 60_000 - 5000).toISOString();
const table = (tableId, name, status, more = {}) => ({
  id: tableId - 100,
  tableId,
  name,
  status,
  since: minutesAgo(30),
  round: null,
  roundSince: null,
  croupier: null,
  ...more,
});
const stuck = (tableId) => ({
  id: 7,
  kind: 'stuck',
  state: 'open',
  tableId,
  canAcknowledge: true,
});

async function open(options = {}) {
  const state = {
    floor: serveFloor(),
    alarms: [stuck(102)],
    isDown: false,
    statusFailure: undefined,
  };
  const items = [
    table(101, 'Riga', 'betting', { croupier: 'Ilze' }),
    table(102, 'Malta', 'playing', { round: 'r9', roundSince: minutesAgo(4) }),
    table(103, 'Lima', 'closed'),
    table(104, 'Oslo', null, { since: null }),
  ];
  server.use(
    http.get(api('/floor'), () =>
      state.isDown
        ? HttpResponse.json({ message: 'Away' }, { status: 503 })
        : HttpResponse.json({ items, hasRounds: true, statusFailure: state.statusFailure }),
    ),
    http.get(api('/alarms'), () => HttpResponse.json({ items: state.alarms, pagination: {} })),
    http.get(api('/chat-queue/counts'), () =>
      HttpResponse.json({ tables: { 101: { waiting: 3, since: minutesAgo(6) } } }),
    ),
  );
  const view = renderWithProviders(<Page />, { path: '/table-operations?view=tiles', ...options });
  await screen.findByText('Stuck round');
  await screen.findByText('Ilze');
  return { ...view, state, readAgain: () => act(() => view.queryClient.invalidateQueries()) };
}

const tile = (name) => screen.getByRole('listitem', { name });
const order = () =>
  screen.getAllByRole('heading', { level: 2 }).map(({ textContent }) => textContent);

test('tiles show trouble first, with what each table is doing and for how long', async () => {
  await open();
  expect(order()).toEqual(['Malta', 'Oslo', 'Riga', 'Lima']);
  expect(tile('Malta')).toHaveTextContent(/Open30 min.*Round4 min · r9.*Stuck round/);
  expect(await within(tile('Riga')).findByRole('link')).toHaveAccessibleName(
    /waiting for an answer: 3/,
  );
  expect(tile('Oslo')).toHaveTextContent('Unknown');
});

test('the commands are at hand, with the same warnings as in the list', async () => {
  const { user } = await open();
  const cancels = answer('post', '/tables/cancel-round/102', [200, {}]);
  await user.click(button('Cancel round', tile('Malta')));
  await user.click(button('Cancel round', screen.getByRole('dialog')));
  await waitFor(() => expect(cancels).toMatchObject([{ body: { roundId: 'r9' } }]));

  answer('get', '/tables/103', [200, { id: 3, tableId: 103, sourceIds: [1], hasLimits: false }]);
  await user.click(await screen.findByRole('switch', { name: 'Closed: Lima' }));
  expect(await screen.findByRole('dialog')).toHaveTextContent('It has no limits.');
});

test('they keep their places under the pointer, and show no old state', async () => {
  const { user, state, readAgain } = await open();
  await user.hover(tile('Riga'));
  Object.assign(state, { alarms: [stuck(103)], isDown: true });
  await readAgain();
  await within(tile('Lima')).findByText('Stuck round');
  expect(order()).toEqual(['Malta', 'Oslo', 'Riga', 'Lima']);
  expect(await screen.findByText('Table statuses are unknown: Away')).toBeVisible();
  expect(tile('Riga')).not.toHaveTextContent(/Ilze|Open/);
});

test("they word the server's own cause when the game back end is away", async () => {
  const { state, readAgain } = await open();
  state.statusFailure = { message: 'It hung up', fault: { key: 'outside.dropped', params: {} } };
  await readAgain();
  expect(await screen.findByText('Table statuses are unknown: It hung up')).toBeVisible();
});

test('a viewer has no commands', async () => {
  await open({ user: { type: 4, allowedPages: [], rights: ['/table-operations:view'] } });
  expect(screen.queryByRole('switch')).toBeNull();
  expect(within(tile('Riga')).queryByRole('button')).toBeNull();
  expect(screen.queryByRole('link')).toBeNull();
});

test('an existing back end has only the list', async () => {
  serveFloor();
  renderWithProviders(<Page />, {
    path: '/table-operations?view=tiles',
    user: { capabilities: [] },
  });
  expect(await screen.findByRole('table')).toBeVisible();
  expect(screen.queryByRole('button', { name: 'Tiles' })).toBeNull();
});
