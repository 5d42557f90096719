import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { answer } from '../../../testing/calls';
import { renderChat } from '../testing/chatScreen';

const inMinutes = (minutes: number) => new Date(Date.now() + minutes * 60_000).toISOString();
const entry = (id: number, playerName: string, more = {}) => ({
  id,
  playerName,
  tableId: 101,
  since: inMinutes(-5.5),
  lastMessage: { id: id * 10, message: `<b>${playerName}</b>?` },
  ...more,
});
const page = (...items): [number, object] => [
  200,
  { items, pagination: { totalCount: items.length } },
];
const [ANA, BO] = [entry(1, 'Ana'), entry(2, 'Bo', { takenBy: 'eva', takenUntil: inMinutes(5) })];

test('a reply takes the player, and answers what was on screen with a saved text', async () => {
  answer('get', '/chat-queue', page(ANA));
  const later = { id: 11, message: 'Anyone?' };
  answer('get', '/chat-queue/1', [
    200,
    { lastMessage: later, messages: [ANA.lastMessage, later], hasHarmFlag: true, takenBy: 'eva' },
  ]);
  answer('get', '/saved-replies', page({ id: 1, name: 'Wait', message: 'One moment' }));
  const [takes, replies] = ['take', 'reply'].map((step) =>
    answer('post', `/chat-queue/1/${step}`, [200, {}]),
  );
  const { user } = renderChat('/admin-chat/queue', 'bundled');
  await screen.findByText('Queue (2)');
  expect((await screen.findByText('<b>Ana</b>?')).closest('tr')).toHaveTextContent('5 min. ago');
  await user.click(screen.getByLabelText('Reply: Ana'));
  await screen.findByText('Anyone?');
  expect(takes).toHaveLength(1);
  expect(screen.getByRole('dialog')).toHaveTextContent(/Harm.*Taken by: eva/);
  await user.keyboard('{Enter}');
  await screen.findByText('Write 2 to 250 characters');
  await user.click(screen.getByLabelText('Saved replies'));
  await user.click(await screen.findByText('Wait'));
  await user.click(screen.getByText('Send'));
  await waitFor(() => expect(screen.queryByText('Anyone?')).toBeNull());
  expect(replies.map(({ body }) => body)).toEqual([{ message: '@Ana One moment', messageId: 11 }]);
});

test('a row that leaves keeps its place under the mouse, and a refusal names the taker', async () => {
  answer('get', '/chat-queue', page(ANA, BO), page(BO));
  const skips = answer('post', '/chat-queue/1/skip', [200, {}]);
  const takes = answer('post', '/chat-queue/2/take', [409, { message: 'ivo has taken it' }]);
  const { user } = renderChat('/admin-chat/queue', 'bundled');
  await user.click(await screen.findByLabelText('No answer needed: Ana'));
  await screen.findByText('Done');
  expect(skips[0].body).toEqual({ messageId: 10 });
  expect(screen.getByLabelText('Reply: Ana')).toBeDisabled();
  fireEvent.pointerLeave(screen.getByText('Done'));
  expect(screen.queryByText('Ana')).toBeNull();
  expect(screen.queryByLabelText('Reply: Bo')).toBeNull();
  await user.click(screen.getByLabelText('Take over: Bo'));
  await screen.findByText('ivo has taken it');
  expect(takes[0].body).toEqual({ from: 'eva' });
});

test('a block asks for a reason and an end, and keeps them through a failure', async () => {
  const users = [{ userName: 'Ana', uid: '417', partnerId: 3, generalOperatorId: 'g' }];
  answer('get', '/admin-chat-by-id', [200, { messages: [], users }]);
  answer('post', '/admin-chat/get-dealer-tables', [200, {}]);
  const calls = answer(
    'post',
    '/chat-history/block-user',
    [500, { message: 'Broken' }],
    [200, { chatBlock: 1 }],
  );
  const { user } = renderChat('/admin-chat/101', 'bundled');
  await user.click(await screen.findByLabelText('Block Ana'));
  const dialog = within(await screen.findByRole('dialog', {}, { timeout: 10_000 }));
  expect(dialog.getByText('Block')).toBeDisabled();
  fireEvent.change(dialog.getByLabelText(/Reason/), { target: { value: 'Insults' } });
  await user.click(dialog.getByText('1 hour'));
  for (const outcome of ['Broken', 'Ana is blocked']) {
    await user.click(dialog.getByText('Block'));
    await screen.findByText(outcome);
  }
  const { until, ...body } = calls[1].body;
  expect(body).toEqual({ playerId: '417', partnerId: 3, chatBlock: 1, reason: 'Insults' });
  expect(Date.parse(until) - Date.parse(inMinutes(60))).toSatisfy((ms) => Math.abs(ms) < 60_000);
  expect(screen.getByLabelText('Edit block: Ana').closest('li')).toHaveTextContent(
    `Until ${until.slice(0, 16).replace('T', ' ')} UTCInsults`,
  );
});
