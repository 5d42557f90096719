import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { answer } from '../../testing/calls';
import { DELIVERED, ledgerPage, renderGrants } from '../grants/testing/grantScreen';
import TomHornPage from './page';

const PATH = '/tomhorn-freespins';
const DATES = { startDate: '2093-03-01T00:00:00.000Z', endDate: '2093-03-02T00:00:00.000Z' };
const CAMPAIGN = {
  ...DATES,
  id: 3,
  operatorId: 7,
  code: 'C3',
  name: 'Spring',
  games: ['VS1'],
  coinSize: 0.1,
  currencies: ['EUR'],
  state: 'Upcoming',
  type: 'regular',
  count: 30,
};
const OVER = { ...CAMPAIGN, id: 2, name: 'Over', state: 'Cancelled', type: 'variable' };

it.each([
  ['existing', {}, {}],
  ['bundled', { operatorId: 7 }, { campaignId: 3 }],
] as const)('copies, assigns and cancels with the %s back end', async (backEnd, operator, id) => {
  if (backEnd === 'bundled') answer('get', '/grants', [200, ledgerPage([])]);
  answer('get', PATH, [200, ledgerPage([CAMPAIGN, OVER])]);
  answer('get', '/game-modules', [200, { items: ['VS1'] }]);
  const calls = ['add', 'assign', 'cancel'].map((name) =>
    answer('post', `${PATH}/${name}`, [200, DELIVERED]),
  );
  const { row, copy, press, choose, fill, user } = renderGrants(TomHornPage, backEnd);
  const closed = () =>
    expect.poll(() => document.querySelector('[role=dialog]'), { timeout: 10_000 }).toBeNull();
  expect((await row('Over')).queryByLabelText('Cancel')).toBeNull();
  expect((await row('Over')).queryByText('30')).toBeNull();

  await copy('Spring');
  await press('Save');
  await closed();

  await press('Assign player');
  await user.click(await screen.findByText('Save'));
  expect(screen.getAllByText(/field is required$/)).toHaveLength(3);
  await choose('Campaign', 'Spring');
  await fill({ Players: '007, b\n007' });
  expect(screen.getByText('Total cost: 6 EUR')).toBeVisible();
  await press('Save');
  await closed();

  await user.click((await row('Spring')).getByLabelText('Cancel'));
  await press('Cancel campaign');
  await closed();
  const terms = { module: 'VS1', gamesPerPlayer: 30, coinSize: 0.1, currency: 'EUR' };
  expect(calls.flat().map(({ body }) => body)).toEqual([
    { ...operator, campaignName: 'Spring', ...terms, ...DATES },
    { ...id, players: ['007', 'b'], campaign: 'C3', currency: 'EUR' },
    { ...id, campaignCode: 'C3' },
  ]);
});
