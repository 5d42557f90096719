import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, test } from 'vitest';
import { heldCalls } from '../../../api/requests';
import { answer } from '../../../testing/calls';
import { api, server } from '../../../testing/server';
import { controlTime, pass, renderChat } from '../testing/chatScreen';

async function compose(backEnd: 'bundled' | 'existing', ids: string, message = ' Back soon ') {
  answer('get', '/admin-chat', [200, { tables: {} }]);
  const view = renderChat('/admin-chat', backEnd);
  await view.user.click(screen.getByLabelText('Table IDs'));
  await view.user.paste(ids);
  await view.user.click(screen.getByLabelText(/^Message/));
  await view.user.paste(message);
  return { ...view, press: async (text: string) => view.user.click(await screen.findByText(text)) };
}

/** Each message waits until the test lets it through. */
function holdMessages() {
  const held: { tableIds: number[]; release: () => void }[] = [];
  server.use(
    http.post(api('/admin-chat'), async ({ request }) => {
      const { tableIds } = (await request.json()) as { tableIds: number[] };
      await new Promise<void>((release) => held.push({ tableIds, release }));
      return HttpResponse.json({});
    }),
  );
  return {
    tables: () => held.flatMap(({ tableIds }) => tableIds),
    release: (index: number) => waitFor(() => held[index].release()),
  };
}

test('sends an existing back end one call a table, clears the form, and resets the bar', async () => {
  controlTime();
  const calls = answer('post', '/admin-chat', [200, {}]);
  const { press } = await compose('existing', '101, x, 0, 102,101');
  expect(screen.getByText('Left out, as no table ID: x, 0')).toBeVisible();
  await press('White');
  await press('Green');
  await press('To dealer · Croupier chat');
  await press('To All · Croupier and player chats');
  await press('Send');
  await screen.findByText('Messages sent successfully to all selected tables');
  const sent = {
    apiKey: 'fixed-key',
    message: 'Back soon',
    color: '#00c853',
    username: 'admin',
    type: 2,
  };
  expect(calls.map(({ body }) => body)).toEqual(
    [101, 102].map((id) => ({ ...sent, tableIds: [id] })),
  );
  expect(calls[0].headers).not.toHaveProperty('idempotency-key');
  expect(screen.getByLabelText(/^Message/)).toHaveValue('');
  expect(screen.getByLabelText('Table IDs')).toHaveValue('');
  expect(screen.getByText('100%')).toBeInTheDocument();
  await pass(3000);
  expect(screen.queryByText('100%')).toBeNull();
});

test('needs tables and a real message, and keeps both when no table got it', async () => {
  const calls = answer('post', '/admin-chat', [503, { message: 'No game back end' }]);
  const { press, user } = await compose('bundled', '0', '  x  ');
  await press('Send');
  expect(screen.getByText('This field is required')).toBeInTheDocument();
  expect(screen.getByText('Write 2 to 1000 characters')).toBeInTheDocument();
  await user.type(screen.getByLabelText('Table IDs'), ',101');
  await user.type(screen.getByLabelText(/^Message/), 'y');
  await press('Send');
  await screen.findByText('Failed to send messages to any table');
  expect(calls).toHaveLength(1);
  expect(screen.getByLabelText(/^Message/)).toHaveValue('  x  y');
});

test('names the failed tables and repeats only those, an unconfirmed one under its old key', async () => {
  const calls = answer(
    'post',
    '/admin-chat',
    [200, {}],
    [502, { message: 'No answer' }],
    [409, { message: 'Closed' }],
    [200, {}],
  );
  const { press } = await compose('bundled', '101,102,103');
  await press('Send');
  await screen.findByText('Messages sent with 2 errors out of 3 tables');
  await screen.findByText('Failed to send message to table 102 (Baccarat): No answer');
  await screen.findByText('Failed to send message to table 103 (Poker): Closed');
  await press('Send again to failed tables');
  await screen.findByText('Messages sent successfully to all selected tables');
  const sent = {
    message: 'Back soon',
    color: 'white',
    username: 'admin',
    type: 1,
    broadcast: true,
  };
  expect(calls.slice(3).map(({ body }) => body)).toEqual(
    [102, 103].map((id) => ({ ...sent, tableIds: [id] })),
  );
  const keys = calls.map(({ headers }) => headers['idempotency-key']);
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 1, 2, 1, 4]);
  expect(screen.queryByText(/Failed to send/)).toBeNull();
});

test('stops after the current message, can go on, and asks before the page is left', async () => {
  const held = holdMessages();
  const { press, router } = await compose('bundled', '101,102,103');
  await press('Send');
  await press('Stop');
  await screen.findByText('Stopping broadcast after current message completes...');
  await held.release(0);
  await screen.findByText('Broadcast stopped after 1 of 3 tables');
  expect(screen.getByText('33%')).toBeInTheDocument();
  expect(held.tables()).toEqual([101]);

  await press('Send to remaining tables');
  await act(() => router.navigate('/elsewhere'));
  await press('Stop and leave');
  await screen.findByText('Elsewhere');
  await held.release(1);
  await screen.findByText('Broadcast stopped after 1 of 2 tables');
  expect(held.tables()).toEqual([101, 102]);
});

test('Send is a new broadcast even with the same text, and an unsent one is not left unasked', async () => {
  const calls = answer('post', '/admin-chat', [502, { message: 'No answer' }], [200, {}]);
  const { press, router } = await compose('bundled', '101');
  await press('Send');
  await screen.findByText('Failed to send messages to any table');
  await press('Send');
  await screen.findByText('Messages sent successfully to all selected tables');
  expect(new Set(calls.map(({ headers }) => headers['idempotency-key'])).size).toBe(2);

  fireEvent.change(screen.getByLabelText(/^Message/), { target: { value: 'Back in' } });
  await act(() => router.navigate('/elsewhere'));
  await press('Discard and leave');
  await screen.findByText('Elsewhere');
});

test('asks once for all the tables that a rule holds, and shows no progress for them', async () => {
  const held: [number, object] = [428, { code: 12, message: 'Held', holds: [] }];
  const stored = { request: { id: 3, state: 'waiting' } };
  const calls = answer('post', '/admin-chat', [200, {}], held, held, [202, stored]);
  const { press } = await compose('bundled', '101,102,103');
  await press('Send');
  await waitFor(() => expect(heldCalls.get()).toHaveLength(1));
  heldCalls.get()[0].answer({});
  await screen.findByText(/Request #3 waits for approval/);
  expect(calls.map(({ body }) => body.tableIds)).toEqual([[101], [102], [102, 103], [102, 103]]);
  await waitFor(() => expect(screen.getByLabelText(/^Message/)).toHaveValue(''));
  expect(screen.queryByRole('progressbar')).toBeNull();
});
