import { screen, waitFor, within } from '@testing-library/react';
import { expect, it } from 'vitest';
import { answer } from '../../../testing/calls';
import { renderWithProviders } from '../../../testing/providers';
import FlagsPage from './page';

const aFlag = (id, kind, message) => ({
  id,
  kind,
  message,
  phrase: 'a phrase',
  tableId: 101,
  tableName: 'Roulette',
  operatorId: 3,
  playerId: '0417',
  playerName: 'Ana',
  at: '2026-03-01T12:00:00.000Z',
});

async function openFlag(row: number) {
  const items = [aFlag(1, 'harm', 'My rent is gone'), aFlag(2, 'abuse', '<b>idiot</b>')];
  answer('get', '/tables', [200, []]);
  answer('get', '/chat-flags', [200, { items, pagination: { totalCount: 2 } }]);
  const closings = answer('post', `/chat-flags/${items[row].id}/close`, [200, {}]);
  const { user } = renderWithProviders(<FlagsPage />, { path: '/admin-chat/flags' });
  await screen.findByText('<b>idiot</b>');
  await user.click(screen.getAllByText('Close flag')[row]);
  const dialog = within(await screen.findByRole('dialog'));
  await dialog.findByLabelText(/other flags too \(1\)/);
  return { user, dialog, closings };
}

it.each([
  ["closes a player's flags together", 0, [2]],
  ['leaves their harm flag open when an insult is closed', 1, []],
])('%s', async (_, row, also) => {
  const { user, dialog, closings } = await openFlag(row);
  expect(screen.getAllByText('Ana')[0].closest('a')?.pathname).toBe('/players/3/0417');
  expect(dialog.getByText('Close flag')).toBeDisabled();
  await user.click(dialog.getByLabelText('Passed to the operator'));
  await user.type(dialog.getByLabelText('Note'), 'Rang');
  await user.click(dialog.getByText('Close flag'));
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(closings.map(({ body }) => body)).toEqual([{ outcome: 'referred', note: 'Rang', also }]);
});
