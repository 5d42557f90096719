import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { beforeEach, expect, test } from 'vitest';
import { Role } from '../../../core/access';
import { answer } from '../../testing/calls';
import { renderWithProviders } from '../../testing/providers';
import { server } from '../../testing/server';
import { WelcomePage } from '../welcome/WelcomePage';
import OverviewPage from './page';

const TABLES = [1, 2, 3].map((tableId) => ({ tableId, name: `Wheel ${tableId}` }));
const OVERVIEW = {
  steps: [{ name: 'tables', done: true }],
  tables: TABLES,
  unlimited: TABLES.slice(2),
  rates: {
    auto: 2,
    days: 6,
    stale: [{ code: 'USD', fullName: 'Dollar', updated: '2020-01-01T00:00:00Z' }],
  },
  grants: [
    { kind: 'wazdan', delivery: 'unknown', count: 2 },
    { kind: 'chips', delivery: 'pending', count: 1200 },
  ],
  changes: [
    {
      id: 9,
      at: '2020-01-01T00:00:00Z',
      actor: 'ana',
      action: 'update',
      resource: 'dealers',
      key: '4',
      after: { id: 4, name: '<b>Eva</b>' },
    },
  ],
};

const card = (name: string) => screen.getByLabelText(name, { selector: 'section' });
const titles = () => screen.getAllByRole('heading', { level: 2 }).map((each) => each.textContent);
const expectCard = (name: string, text: string | RegExp) =>
  waitFor(() => expect(card(name)).toHaveTextContent(text));
const linksOf = (name: string) =>
  within(card(name))
    .getAllByRole('link')
    .map((link) => decodeURIComponent(link.getAttribute('href')!));
const may = (...allowedPages: string[]) => ({ user: { type: Role.User, allowedPages } });

function answerGame(path: string, body: object, status = 200) {
  server.use(http.all(location.origin + path, () => HttpResponse.json(body, { status })));
}

const NOTE = {
  id: 4,
  text: '<b>Wheel 2</b> wobbles',
  author: 'ana',
  writtenAt: '2020-01-01T06:00:00Z',
};
const HANDOVER = { note: NOTE, others: [], open: { alarms: 3, flags: 2, requests: 0 } };

beforeEach(() => void answer('get', '/overview/handover', [200, HANDOVER]));

function open() {
  answer('get', '/overview', [200, OVERVIEW]);
  answer('get', '/aggregator-admin', [200, { 'https://a': { paused: false }, 'https://b': null }]);
  answerGame('/game-session/table-statuses/', { tables: { 1: 'open', 2: 'closed' } });
  answerGame('/croupier/admin-dealer-names/', { tables: { 1: 'Eva' } });
  return renderWithProviders(<OverviewPage />);
}

test('each card sums up its page and leads to it', async () => {
  open();
  await expectCard('Tables', /1 open1 closed1 unknownWheel 3 3 Unknown.*Wheel 1 1 · Eva Open/);
  expect(linksOf('Tables')).toContain('/table-operations?filter={"tableId":2}');
  await expectCard('Aggregators', /1 of 2 activeb Not Responding.*Half Paused Off/);
  expect(linksOf('Tables without limits')).toEqual([
    '/limits/coverage',
    '/limits?filter={"tableId":3}',
  ]);
  expect(linksOf('Stale rates')).toEqual(['/currencies', '/currencies?open=USD']);
  expect(card('Undelivered grants')).toHaveTextContent('1,202');
  expect(linksOf('Undelivered grants')).toEqual([
    '/wazdan-freespins?wazdan=unknown',
    '/upload-free-chips?chips=pending',
  ]);
  expect(card('Latest changes')).toHaveTextContent('Edit Dealers · <b>Eva</b> #4 ana');
  expect(linksOf('Latest changes')).toEqual(['/audit', '/audit/9']);
  expect(screen.queryByText(/first hour|the guide/)).toBeNull();
});

test('the handover stands beside what is open, and a newer note costs no typing', async () => {
  open();
  await expectCard('Handover', '<b>Wheel 2</b> wobblesana · 2020-01-01 06:00');
  await expectCard('Still open', /Alarms 3Chat flags 2Closed tables 1Waiting requests 0$/);
  expect(linksOf('Still open')).toEqual([
    '/alarms',
    '/admin-chat/flags',
    '/table-operations',
    '/change-requests?view=all',
  ]);

  fireEvent.click(screen.getByRole('button', { name: 'Write a note' }));
  fireEvent.change(screen.getByLabelText('Note'), { target: { value: 'Mine' } });
  const sent = [];
  server.use(
    http.post('*/handover-notes', async ({ request }) =>
      HttpResponse.json(
        { message: 'Newer' },
        { status: sent.push(await request.json()) > 1 ? 200 : 409 },
      ),
    ),
  );
  answer('get', '/overview/handover', [
    200,
    { ...HANDOVER, note: { ...NOTE, id: 5, text: 'Hers' } },
  ]);
  fireEvent.click(screen.getByText('Save'));
  await within(screen.getByRole('dialog')).findByText('Hers');
  fireEvent.click(screen.getByText('Save'));
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(sent).toEqual([4, 5].map((replaces) => ({ text: 'Mine', replaces })));
});

test('a source that fails makes its cards Unknown, and only those', async () => {
  const { queryClient } = open();
  await expectCard('Tables', '1 open');
  answerGame('/game-session/table-statuses/', { message: 'No answer' }, 502);
  await act(() => queryClient.refetchQueries());
  await expectCard('Tables', /^TablesTable OperationsUnknown No answer$/);
  expect(card('Stale rates')).toHaveTextContent('USD');

  answer('get', '/overview', [500, { message: 'Broken' }]);
  await act(() => queryClient.refetchQueries());
  await expectCard('Stale rates', /^Stale ratesCurrenciesUnknown Broken$/);
  expect(screen.getAllByText('Broken')).toHaveLength(5);
  expect(card('Aggregators')).toHaveTextContent('1 of 2 active');
});

test('a card that the answer leaves out reports no all clear', async () => {
  const { queryClient } = open();
  await expectCard('Tables', '1 open');
  answer('get', '/overview', [200, { steps: [] }]);
  await act(() => queryClient.refetchQueries());
  for (const name of titles().filter((title) => !/Aggregators|Handover|Still open/.test(title))) {
    await expectCard(name, /Unknown This could not be read\. You may no longer have its page\.$/);
  }
});

test('the grants card speaks only for the pages that were read', async () => {
  const answering = (allowedPages: string[] | null) => [
    200,
    { steps: [], grants: [], rights: { type: Role.User, allowedPages } },
  ];
  answer('get', '/overview', answering(null), answering(['/wazdan-freespins']));
  const pages = may('/wazdan-freespins', '/altente-freespins');
  const { queryClient } = renderWithProviders(<OverviewPage />, pages);
  await expectCard('Undelivered grants', 'No free spins or chips are waiting.');
  await act(() => queryClient.refetchQueries());
  await expectCard('Undelivered grants', 'Only these are counted: Wazdan');
  expect(card('Undelivered grants')).not.toHaveTextContent('No free spins or chips');
});

test('a card needs the page behind it', async () => {
  answer('get', '/overview', [200, { steps: [], rates: { auto: 0, stale: [] } }]);
  renderWithProviders(<OverviewPage />, may('/overview', '/currencies'));
  await expectCard('Stale rates', 'No currency has an Auto rate.');
  expect(titles()).toEqual(['Handover', 'Still open', 'Stale rates']);
});

test.each([
  [['/overview', '/users'], '/users'],
  [['/overview'], '/overview'],
])('Welcome sends a User with %j to %s', async (pages, path) => {
  const { router } = renderWithProviders(<WelcomePage />, may(...pages));
  await waitFor(() => expect(router.state.location.pathname).toBe(path));
});
