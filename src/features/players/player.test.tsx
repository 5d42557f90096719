import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Role } from '../../../core/access';
import { catalog } from '../../../resources/catalog';
import { createDataProvider } from '../../api/dataProvider';
import { answer } from '../../testing/calls';
import { renderWithProviders } from '../../testing/providers';
import { Palette } from '../palette/Palette';
import { PlayerLink, RoundLink } from './PlayerLink';
import { PlayerSearch } from './PlayerSearch';
import { PLAYER_SCREEN, SAID, STORY } from './testing/story';

const show = (ui, more = {}) => {
  const view = renderWithProviders(ui, { dataProvider: createDataProvider(catalog), ...more });
  return { ...view, path: () => view.router.state.location.pathname };
};
const entry = {
  id: 'l1',
  timestamp: SAID.at,
  operatorId: 3,
  uid: '417',
  roundId: 'r/7',
  message: 'Debit',
  details: { request: { amount: 5, currency: 'EUR' } },
};
const part = (next, ...items): [number, object] => [
  200,
  { ...STORY, leftOut: ['wazdan'], timeline: { items, next } },
];

test('shows the timeline in parts, with the way to each round and table', async () => {
  const debit = { kind: 'transaction', id: 'l1', at: SAID.at, entry };
  const calls = answer(
    'get',
    '/players/3/*',
    part('c1', { ...SAID, message: '<b>Hi</b>' }),
    part(null, debit),
  );
  const { user } = show(PLAYER_SCREEN, {
    path: '/players/3/a%252Fb?from=2026-03-02&to=2026-03-01',
  });
  await user.click(await screen.findByText('Show older'));
  expect(await screen.findByText('Round r/7')).toHaveAttribute('href', '/rounds/r%2F7');
  expect(screen.getByText('Riga')).toHaveAttribute('href', '/admin-chat/101');
  for (const text of [
    '<b>Hi</b>',
    /5 EUR/,
    /may not open: Wazdan Freespins/,
    'This is before the start',
  ])
    expect(screen.getByText(text)).toBeVisible();
  expect(screen.queryByText('Show older')).toBeNull();
  expect(calls.at(-1)?.url.href).toMatch(/players\/3\/a%252Fb\?from=2026-03-02&cursor=c1$/);

  await user.click(screen.getByLabelText('Show'));
  expect(within(await screen.findByRole('dialog')).getByText(/"amount": 5/)).toBeVisible();
});

test('unblocks, and shows the new state', async () => {
  const blocked: [number, object] = [
    200,
    { ...STORY, block: { chatBlock: 1, blockReason: 'Rude' } },
  ];
  answer('get', '/players/3/417', blocked);
  const calls = answer('post', '/chat-history/block-user', [200, { chatBlock: 0 }]);
  const { user } = show(PLAYER_SCREEN, { path: '/players/3/417' });
  await screen.findByText('Rude');
  answer('get', '/players/3/417', blocked, [200, STORY]);
  await user.click(screen.getByLabelText('Unblock Ana'));
  await screen.findByText('Not blocked');
  expect(calls).toMatchObject([{ body: { partnerId: 3, playerId: '417', chatBlock: 0 } }]);
});

test.each([
  [{}, ['/players/3/417', '/rounds/r7']],
  [{ type: Role.AdminChatManager, allowedPages: [] }, ['/players/3/417']],
  [{ type: Role.User, allowedPages: ['/tables'] }, []],
  [{ capabilities: [] }, []],
])('for %j the links are %j', (user, paths) => {
  const links = (
    <p>
      <PlayerLink operatorId={3} playerId="417" /> <PlayerLink operatorId={3} playerId=".." />{' '}
      <RoundLink roundId="r7" />
    </p>
  );
  const { container } = show(links, { user });
  expect(container).toHaveTextContent('417 .. r7');
  expect([...container.querySelectorAll('a')].map(({ pathname }) => pathname)).toEqual(paths);
});

const FOUND = {
  rounds: [{ roundId: 'log' }],
  players: [{ operatorId: 3, operatorName: 'Aurora', playerId: '417', name: 'Olog' }],
};
const user = { type: Role.User, allowedPages: ['/logs'] };
const palette = (text: string) => <Palette text={text} onText={() => {}} onClose={() => {}} />;

test('the palette puts a round first, and names the operator of a player', async () => {
  answer('get', '/players', [200, FOUND]);
  show(palette(' log '), { user });
  await screen.findByText('Olog');
  expect(screen.getAllByRole('option').map((each) => each.textContent.trim())).toEqual([
    'Round log',
    'Logs Players & logs',
    'Olog 417 · Aurora',
  ]);
});

test('Enter right after pasting an id opens its round', async () => {
  answer('get', '/players', [200, { rounds: [{ roundId: '17-300' }], players: [] }]);
  const { path } = show(palette('17-300'), { user });
  fireEvent.keyDown(screen.getByRole('combobox'), { key: 'Enter' });
  await waitFor(() => expect(path()).toBe('/rounds/17-300'));
});

test('the search field lists its hits, and says why it failed', async () => {
  answer('get', '/players', [200, FOUND], [500, { message: 'Broken' }]);
  show(<PlayerSearch />, { user });
  const type = (value) => fireEvent.change(screen.getByRole('searchbox'), { target: { value } });
  type('log');
  expect((await screen.findByText('Olog')).closest('a')?.pathname).toBe('/players/3/417');
  type('other');
  await screen.findByText(/Broken/);
  expect(screen.queryByRole('link')).toBeNull();
});
