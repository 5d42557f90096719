import { screen, waitFor, within } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import { catalog } from '../../../../resources/catalog';
import { createDataProvider } from '../../../api/dataProvider';
import { answer } from '../../../testing/calls';
import { renderWithProviders } from '../../../testing/providers';
import { PLAYER_SCREEN, STORY } from '../testing/story';

const show = () =>
  renderWithProviders(PLAYER_SCREEN, {
    dataProvider: createDataProvider(catalog),
    path: '/players/3/417',
  });

beforeEach(() => void answer('get', '/operators', [200, []]));

test('erases only after its preview, with a reason and the typed id', async () => {
  const erased = { ...STORY, names: [], erasedAt: '2026-03-02T10:00:00.000Z' };
  answer('get', '/players/3/417', [200, STORY], [200, erased]);
  const counts = { messages: 1200, flags: 0 };
  const calls = answer(
    'post',
    '/players/3/417/erase',
    [200, { counts }],
    [200, { isFinished: true }],
  );
  const { user } = show();
  await user.click(await screen.findByText('Erase…'));
  const dialog = within(await screen.findByRole('dialog', { name: 'Erase Ana (417, Aurora)?' }));
  expect(await dialog.findByText('1,200')).toBeVisible();
  expect(dialog.queryByText(/Flags/)).toBeNull();
  await user.type(dialog.getByLabelText(/^Reason/), 'Ticket 7');
  await user.type(dialog.getByLabelText(/player ID/), '41');
  expect(dialog.getByText('Erase for good')).toBeDisabled();
  await user.type(dialog.getByLabelText(/player ID/), '7');
  await user.click(dialog.getByText('Erase for good'));
  expect(await screen.findByText(/up to 2026-03-02 10:00:00 UTC were erased/)).toBeVisible();
  expect(
    calls.map(({ url, headers }) => [url.searchParams.get('dryRun'), headers['x-reason']]),
  ).toEqual([
    ['true', undefined],
    [null, 'Ticket%207'],
  ]);
});

test('offers no erasure until a hold is released', async () => {
  const hold = { heldAt: '2026-03-02T10:00:00.000Z', heldBy: 'eva', reason: '<b>Dispute</b>' };
  answer('get', '/players/3/417', [200, { ...STORY, hold }], [200, STORY]);
  answer('delete', '/players/3/417/hold', [200, {}]);
  const { user } = show();
  expect(await screen.findByText('<b>Dispute</b>')).toBeVisible();
  expect(screen.getByText('Erase…')).toBeDisabled();
  await user.click(screen.getByText('Release hold'));
  await user.click(within(await screen.findByRole('dialog')).getByText('Release hold'));
  await waitFor(() => expect(screen.getByText('Erase…')).toBeEnabled());
});
