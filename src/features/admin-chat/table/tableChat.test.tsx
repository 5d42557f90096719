import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { answer } from '../../../testing/calls';
import { controlTime, hoursAskedFor, pass, renderChat } from '../testing/chatScreen';

const player = (userName: string, uid: string, more = {}) => ({
  userName,
  uid,
  partnerId: 3,
  chatBlock: 0,
  generalOperatorId: 'g',
  ...more,
});

const chat = (texts: string[], more = {}) => ({
  name: 'Roulette',
  messages: texts.map((message) => ({
    message,
    userName: 'Ana',
    type: 'user',
    timestamp: '2026-03-01 12:00:00',
  })),
  users: [player('Ana', '0/417')],
  ...more,
});

const button = (name: string) => screen.findByRole('button', { name });

let dealerCalls: ReturnType<typeof answer>;
beforeEach(() => {
  controlTime();
  dealerCalls = answer('post', '/admin-chat/get-dealer-tables', [200, { dealerName: 'Ilze' }]);
});

test('shows HTML as text, keeps messages through an outage, and stops polling when left', async () => {
  const html = '<img src=x onerror=alert(1)>';
  const calls = answer(
    'get',
    '/admin-chat-by-id',
    [200, chat([html], { messageCount: 1500 })],
    [500, { message: 'Down' }],
    [200, chat([html, 'Again'])],
  );
  const { router } = renderChat('/admin-chat/101', 'existing');
  await screen.findByText(html);
  expect(screen.getByText('Only the newest 1 of 1,500 messages are shown.')).toBeInTheDocument();
  expect(hoursAskedFor(calls[0])).toBe(24);

  await pass(10_000);
  expect(await screen.findByRole('alert')).toHaveTextContent(/Out of date.*Down/);
  expect(screen.getByText(html)).toBeInTheDocument();
  await screen.findByText('Dealer: Ilze');
  expect(dealerCalls[0].body).toEqual({ apiKey: 'fixed-key', tableId: 101 });
  await pass(10_000);
  await screen.findByText('Again');
  expect(screen.queryByRole('alert')).toBeNull();

  await act(() => router.navigate('/elsewhere'));
  const sent = vi.spyOn(globalThis, 'fetch');
  await pass(60_000);
  expect(sent).not.toHaveBeenCalled();
  sent.mockRestore();
});

test('follows new messages, unless the moderator has scrolled up', async () => {
  answer(
    'get',
    '/admin-chat-by-id',
    [200, chat(['a'])],
    [200, chat(['a', 'b'])],
    [200, chat(['b', 'c', 'd'])],
  );
  const { user } = renderChat('/admin-chat/101', 'bundled');
  const log = await screen.findByRole('log');
  await pass(300);
  Object.defineProperties(log, { scrollHeight: { value: 1000 }, clientHeight: { value: 400 } });
  const scrollTo = (log.scrollTo = vi.fn());
  await pass(10_000);
  await screen.findByText('b');
  await waitFor(() => expect(scrollTo).toHaveBeenCalledWith({ top: 1000 }));

  scrollTo.mockClear();
  for (const scrollTop of [600, 200]) fireEvent.scroll(log, { target: { scrollTop } });
  await pass(10_000);
  const offer = await button('2 new messages');
  await pass(1000);
  expect(scrollTo).not.toHaveBeenCalled();
  await user.click(offer);
  expect(scrollTo).toHaveBeenCalled();
  expect(offer).not.toBeInTheDocument();
});

test('Enter sends to the dealer, but not in a conversion; a failed send keeps the text', async () => {
  answer('get', '/admin-chat-by-id', [200, chat([])]);
  const calls = answer('post', '/admin-chat', [409, { message: 'Closed' }], [200, {}]);
  const { user } = renderChat('/admin-chat/101', 'bundled');
  const input = await screen.findByLabelText('Message');
  for (const value of ['   ', 'x', 'x'.repeat(251)]) {
    fireEvent.change(input, { target: { value } });
    fireEvent.keyDown(input, { key: 'Enter' });
    expect(input).toHaveAccessibleDescription('Write 2 to 250 characters');
  }
  fireEvent.change(input, { target: { value: '今日' } });
  fireEvent.keyDown(input, { key: 'Enter', isComposing: true });
  fireEvent.keyDown(input, { key: 'Enter', keyCode: 229 });
  await user.type(input, 'は{Enter}');
  await screen.findByText('Failed to send message to table 101: Closed');
  expect(input).toHaveValue('今日は');
  await user.click(await button('To All'));
  await waitFor(() => expect(input).toHaveValue(''));
  const sent = { message: '今日は', color: 'white', username: 'admin', tableIds: [101] };
  expect(calls.map(({ body }) => body)).toEqual([1, 2].map((type) => ({ ...sent, type })));
});

async function openComposer(...replies) {
  answer('get', '/admin-chat-by-id', [200, chat([])]);
  const calls = answer('post', '/admin-chat', ...replies);
  const view = renderChat('/admin-chat/101', 'bundled');
  const input = await screen.findByLabelText('Message');
  const write = (value: string) => fireEvent.change(input, { target: { value } });
  async function send() {
    const before = calls.length;
    fireEvent.keyDown(input, { key: 'Enter' });
    await waitFor(() => expect(calls).toHaveLength(before + 1));
    await waitFor(() => expect(screen.getByText('To All')).toBeEnabled());
  }
  return { ...view, calls, input, write, send };
}

test('only a prompt retry of the untouched text keeps its key', async () => {
  const { calls, write, send } = await openComposer([502, { message: 'No answer' }]);
  write('Hello');
  await send();
  await send();
  write('');
  write('Hello');
  await send();
  await pass(61_000);
  await send();
  const keys = calls.map(({ headers }) => headers['idempotency-key']);
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 0, 2, 3]);
});

test('counts characters as people do, and takes a lone emoji', async () => {
  const { calls, write, send } = await openComposer([200, {}]);
  const texts = ['👍', '❤', '👍🏽'.repeat(250)];
  for (const text of texts) {
    write(text);
    await send();
  }
  expect(calls.map(({ body }) => body.message)).toEqual(texts);
});

test('asks before a half-typed answer is left behind', async () => {
  const { user, router, input, write } = await openComposer([200, {}]);
  write('One mom');
  await act(() => router.navigate('/elsewhere'));
  await screen.findByText('Leave without sending?');
  await user.click(screen.getByText('Cancel'));
  expect(input).toHaveValue('One mom');
  write('');
  await act(() => router.navigate('/elsewhere'));
  await screen.findByText('Elsewhere');
});

test.each([
  ['bundled', 'admin', true],
  ['existing', 'user', true],
  ['existing', 'admin', false],
] as const)('on the %s back end, "admin" with a message of type %s', async (backEnd, type, has) => {
  const messages = [{ message: 'Hi', userName: 'admin', type }];
  answer('get', '/admin-chat-by-id', [200, chat([], { messages, users: [player('admin', '1')] })]);
  renderChat('/admin-chat/101', backEnd);
  await screen.findByText('Hi');
  expect(screen.queryByLabelText('Block admin') !== null).toBe(has);
});

test("links a player to Chat History where there is no player's page", async () => {
  answer('get', '/admin-chat-by-id', [200, chat([], { users: [player('Иван', '0/417')] })]);
  renderChat('/admin-chat/101', 'existing');
  expect(await screen.findByText('Иван')).toHaveAttribute(
    'href',
    '/chat-history/?playerId=0%2F417&partner_id=3',
  );
});

test('lists players with links and search, and without Block where the rule hides it', async () => {
  const users = [player('Иван', '0/417'), player('Bo', '2', { generalOperatorId: null })];
  answer('get', '/admin-chat-by-id', [200, chat([], { users })]);
  const { user } = renderChat('/admin-chat/101', 'bundled');
  expect(await screen.findByText('Иван')).toHaveAttribute('href', '/players/3/0%2F417');
  expect(screen.getAllByText('Block')).toEqual([await button('Block Иван')]);
  await user.type(screen.getByLabelText('Search players'), 'ива');
  expect(screen.getAllByRole('listitem')).toHaveLength(1);
});

test('Block shows a failure, and then what an existing back end returns', async () => {
  answer('get', '/admin-chat-by-id', [200, chat([])]);
  const calls = answer(
    'post',
    '/chat-history/block-user',
    [500, { message: 'Broken' }],
    [200, { chatBlock: 0 }],
    [200, { chatBlock: 1 }],
  );
  const { user } = renderChat('/admin-chat/101', 'existing');
  for (const outcome of ['Broken', 'Ana is not blocked', 'Ana is blocked']) {
    await user.click(await button('Block Ana'));
    await screen.findByText(outcome);
  }
  await button('Unblock Ana');
  expect(calls[2].body).toEqual({ playerId: '0/417', partnerId: 3, key: 'fixed-key' });
});

test('Block does not undo a colleague who was quicker', async () => {
  const users = [player('Ana', '0/417', { chatBlock: '1' })];
  answer('get', '/admin-chat-by-id', [200, chat([])], [200, chat([], { users })]);
  const calls = answer('post', '/chat-history/block-user', [200, { chatBlock: 0 }]);
  const { user } = renderChat('/admin-chat/101', 'existing');
  await user.click(await button('Block Ana'));
  await button('Unblock Ana');
  expect(calls).toEqual([]);
});
