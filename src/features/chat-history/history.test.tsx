import { screen, waitFor, within } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { afterEach, expect, test, vi } from 'vitest';
import { writeCsv } from '../../../core/files/writeCsv';
import { catalog } from '../../../resources/catalog';
import { createDataProvider } from '../../api/dataProvider';
import { saveFile } from '../../api/download';
import { rowOf, serve } from '../../crud/testing/entityScreen';
import { answer } from '../../testing/calls';
import { renderWithProviders } from '../../testing/providers';
import { api, server } from '../../testing/server';
import ChatHistoryPage from './page';

vi.mock('../../api/download');
afterEach(() => {
  vi.unstubAllEnvs();
  vi.clearAllMocks();
});

const row = (id: number, more = {}) => ({
  id,
  date: '2026-03-01 00:30:00',
  tableId: 101,
  partnerId: 3,
  partnerName: 'Aurora',
  playerId: '000417',
  uid: '000417',
  playerName: 'Ana',
  chatBlock: 0,
  message: `Message ${id}`,
  ...more,
});

const PAGE = { limit: '100', offset: '0', orderBy: 'date', direction: 'DESC' };

function open(backEnd: 'bundled' | 'existing', path = '/chat-history') {
  answer('get', '/operators', [200, [{ id: 3, name: 'Aurora' }]]);
  answer('get', '/tables', [200, [{ id: 1, tableId: 101, name: 'Roulette' }]]);
  const { user } = renderWithProviders(<ChatHistoryPage />, {
    path,
    user: backEnd === 'existing' ? { capabilities: [] } : {},
    dataProvider: createDataProvider(catalog),
  });
  return {
    user,
    press: async (text: string) => user.click(await screen.findByText(text)),
    typeDate: async (label: string, digits: string) => {
      const field = screen.getByRole('group', { name: `${label} (UTC)` });
      await user.click(within(field).getByRole('spinbutton', { name: 'Year' }));
      await user.keyboard(digits);
    },
  };
}

test('a link filters; on an existing back end there is no message filter; system is blank', async () => {
  vi.stubEnv('TZ', 'America/Los_Angeles');
  const calls = serve('/chat-history', [row(1, { playerName: 'system', message: '<b>Hi</b>' })]);
  open('existing', '/chat-history/?playerId=000417&partner_id=3');
  const system = await rowOf('<b>Hi</b>');
  expect(system).toHaveTextContent('2026-03-01 00:30:00');
  expect(system).not.toHaveTextContent(/system|Block/);
  expect(calls.lists).toEqual([{ ...PAGE, playerId: '000417', 'partners[]': '3' }]);
  expect(screen.getByLabelText('Player ID')).toHaveValue('000417');
  expect(screen.queryByLabelText('Message')).toBeNull();
});

test('sends its filters, and a UTC time that the clocks skip in Berlin', async () => {
  vi.stubEnv('TZ', 'Europe/Berlin');
  const calls = serve('/chat-history');
  const { user, press, typeDate } = open('bundled');
  await user.click(screen.getByLabelText('Tables'));
  await press('Roulette');
  await user.type(screen.getByLabelText('Message'), '%');
  await press('Hide system messages');
  await typeDate('To', '202603290230');
  await press('Search');
  await waitFor(() => expect(calls.lists).toHaveLength(2));
  expect(calls.lists[1]).toEqual({
    ...PAGE,
    'tableIds[]': '101',
    endDate: '2026-03-29T02:30:59.999Z',
    message: '%',
    hideSystemMessages: 'true',
  });
});

test('keeps 1 March in Los Angeles, and refuses a half-typed or backwards period', async () => {
  vi.stubEnv('TZ', 'America/Los_Angeles');
  const calls = serve('/chat-history');
  const period = { startDate: '2026-03-01T00:00:00.000Z', endDate: '2026-02-01T00:00:59.999Z' };
  const { user, press, typeDate } = open(
    'existing',
    `/chat-history?filter=${JSON.stringify(period)}`,
  );
  expect(screen.getByDisplayValue('2026-03-01 00:00')).toBeInTheDocument();
  await press('Search');
  await screen.findByText('This is before the start');
  await typeDate('To', '{Delete}');
  await user.tab();
  await press('Search');
  await screen.findByText(/The To field must be a date and time/);
  await waitFor(() => expect(calls.lists).toEqual([{ ...PAGE, ...period }]));
});

const WHOLE_DAY = { startDate: '2026-03-01T00:00:00.000Z', endDate: '2026-03-01T23:59:59.999Z' };

test('from and to one day is that whole day', async () => {
  const calls = serve('/chat-history');
  const { press, typeDate } = open('existing');
  await typeDate('From', '20260301');
  await typeDate('To', '20260301');
  await press('Search');
  await waitFor(() => expect(calls.lists.at(-1)).toEqual({ ...PAGE, ...WHOLE_DAY }));
  expect(screen.getByDisplayValue('2026-03-01 23:59')).toBeInTheDocument();
});

test.each(['2026-03-01', '2026-03-01T23:59:00.000Z'])('a link to %s loses nothing', async (end) => {
  const calls = serve('/chat-history');
  open('existing', `/chat-history?filter={"startDate":"2026-03-01","endDate":"${end}"}`);
  await waitFor(() => expect(calls.lists).toEqual([{ ...PAGE, ...WHOLE_DAY }]));
  expect(screen.getByDisplayValue('2026-03-01 23:59')).toBeInTheDocument();
});

test('says who a message was for', async () => {
  serve('/chat-history', [row(1, { type: 'admin', playerId: null, audience: 1 })]);
  open('bundled');
  expect(await rowOf('Message 1')).toHaveTextContent('To dealer');
});

test('the export follows the filters on screen, and waits while one is wrong', async () => {
  const { lists } = serve('/chat-history');
  const calls = answer('get', '/chat-history/export', [404]);
  const { user, press, typeDate } = open('bundled', '/chat-history?playerId=7');
  await user.type(await screen.findByLabelText('Player ID'), '1 ');
  await press('Export to CSV');
  await screen.findByText('No data to export');
  expect(calls.map(({ url }) => url.search)).toEqual(['?playerId=71&format=csv']);
  expect(lists.at(-1)).toMatchObject({ playerId: '71' });

  await typeDate('To', '2026');
  await press('Export to CSV');
  await screen.findByText('Nothing was exported. Correct the filters first.');
  expect(calls).toHaveLength(1);
});

test("Block reads the player again, and marks all their rows but no namesake's", async () => {
  const calls = serve('/chat-history', [row(1), row(2), row(3, { partnerId: 4 })]);
  const blocks = answer('post', '/chat-history/block-user', [200, { chatBlock: 1 }]);
  const { user } = open('existing');
  await user.click(within(await rowOf('Message 1')).getByText('Block'));
  await waitFor(() => expect(screen.getAllByText('Unblock')).toHaveLength(2));
  expect(calls.lists[1]).toMatchObject({ playerId: '000417', 'partners[]': '3' });
  expect(blocks.map(({ body }) => body)).toEqual([{ playerId: '000417', partnerId: 3 }]);
});

test('exports all 1,500 rows of an existing back end, with formulas made inert', async () => {
  const rows = Array.from({ length: 1499 }, (_, index) => row(index + 1));
  serve('/chat-history', [...rows, row(1500, { message: '=2+3', playerId: -5 })]);
  const filter = JSON.stringify({
    tableIds: [101],
    partners: [3],
    startDate: '2026-03-01T00:00:00.000Z',
  });
  await open('existing', `/chat-history?filter=${filter}`).press('Export to CSV');
  await screen.findByText('Exported 1500 records to CSV');
  const [name, file] = vi.mocked(saveFile).mock.lastCall!;
  expect(name).toMatch(
    /^chat_history_[\d-]{10}_[\d-]{8}_table_101_operator_3_from_2026-03-01\.csv$/,
  );
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(await file.arrayBuffer());
  const lines = text.trimEnd().split('\r\n');
  expect(lines).toHaveLength(1501);
  expect(lines[0]).toMatch(/^\uFEFFID;/);
  expect(lines[1]).toBe("1500;2026-03-01 00:30:00;101;3;Aurora;;-5;000417;Ana;0;'=2+3;");
});

test('the bundled export: nothing, a failure, and then a file whose rows are counted', async () => {
  serve('/chat-history');
  const calls = answer('get', '/chat-history/export', [404], [500, { message: 'Broken' }]);
  const { press } = open('bundled', '/chat-history?playerId=7');
  for (const outcome of ['No data to export', 'Broken']) {
    await press('Export to CSV');
    await screen.findByText(outcome);
  }
  expect(calls[0].url.search).toBe('?playerId=7&format=csv');
  expect(saveFile).not.toHaveBeenCalled();

  const csv = writeCsv(['Message'], [['two\r\n"lines"'], ['one']]);
  server.use(http.get(api('/chat-history/export'), () => HttpResponse.text(csv)));
  await press('Export to CSV');
  await screen.findByText('Exported 2 records to CSV');
});
