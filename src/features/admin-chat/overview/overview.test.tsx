import { act, screen, waitFor, within } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { getConfig, setConfig } from '../../../api/config';
import { answer } from '../../../testing/calls';
import { controlTime, hoursAskedFor, pass, renderChat } from '../testing/chatScreen';

beforeEach(() => void controlTime());

const expectCard = (name: string, facts: string[]) =>
  waitFor(() => {
    const values = within(screen.getByRole('article', { name })).getAllByRole('definition');
    expect(values.map((value) => value.textContent)).toEqual(facts);
  });

test('polls summaries, says when they are stale, recovers, and stops on leaving', async () => {
  const counts = (messageCount: number) => ({
    tables: { 101: { tableId: 101, name: 'Roulette', userCount: 4, messageCount } },
  });
  const calls = answer(
    'get',
    '/admin-chat',
    [200, counts(1200)],
    [503, { message: 'Down' }],
    [200, counts(1201)],
  );
  const { router } = renderChat('/admin-chat', 'bundled');
  await expectCard('Roulette', ['4', '1,200', 'Ilze']);
  await pass(10_000);
  expect(await screen.findByRole('alert')).toHaveTextContent(/Out of date.*Down/);
  await pass(10_000);
  await expectCard('Roulette', ['4', '1,201', 'Ilze']);
  expect(screen.queryByRole('alert')).toBeNull();
  expect(calls.map(hoursAskedFor)).toEqual([720, 720, 720]);
  expect(calls.every(({ url }) => url.searchParams.get('summary') === 'true')).toBe(true);

  await act(() => router.navigate('/elsewhere'));
  const sent = vi.spyOn(globalThis, 'fetch');
  await pass(60_000);
  expect(sent).not.toHaveBeenCalled();
  sent.mockRestore();
});

test("merges an existing back end's last hour, and loads everything again after a gap", async () => {
  const said = (userName: string, timestamp: number) => ({
    userName,
    timestamp,
    message: 'hi',
    type: 'user',
  });
  const chat = (...messages: unknown[]) => ({
    tables: { 102: { name: 'Baccarat', messages }, 7: null },
  });
  const calls = answer(
    'get',
    '/admin-chat',
    [200, chat(said('Ana', 1), said('Bo', 2))],
    [200, chat(said('Bo', 2), said('Bo', 2), said('Cy', 3), null)],
    [200, chat(said('Ana', 1), said('Cy', 3), said('Di', 4))],
  );
  renderChat('/admin-chat', 'existing');
  await expectCard('Baccarat', ['2', '2', 'None']);
  await pass(10_000);
  await expectCard('Baccarat', ['3', '4', 'None']);
  expect(calls.map(hoursAskedFor)).toEqual([720, 1]);
  expect(calls.flatMap(({ url }) => [...url.searchParams.keys()])).toEqual([
    'dateFrom',
    'dateFrom',
  ]);

  // The gap would otherwise end the sign-in as idle.
  setConfig({ ...getConfig(), idleSeconds: 100_000 });
  vi.setSystemTime(Date.now() + 2 * 3_600_000);
  await pass(10_000);
  await waitFor(() => expect(calls).toHaveLength(3));
  expect(hoursAskedFor(calls[2])).toBeGreaterThanOrEqual(720);
  await expectCard('Baccarat', ['4', '5', 'None']);
});

test('the picker opens a chat, though the overview makes no sense', async () => {
  answer('get', '/admin-chat', [200, 'what']);
  answer('get', '/admin-chat-by-id', [200, { name: 'Poker', messages: [] }]);
  const { user, router } = renderChat('/admin-chat', 'existing');
  await screen.findByText(/could not be loaded.*makes no sense/);
  await user.click(screen.getByRole('combobox', { name: 'Table' }));
  await user.click(await screen.findByRole('option', { name: /Poker/ }));
  await user.click(screen.getByText('Show Selected Table Chat'));
  await screen.findByText('No messages in the last 24 hours');
  expect(router.state.location.pathname).toBe('/admin-chat/103');
});
