import { fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Role } from '../../../core/access';
import { DETAILS } from '../../../core/audit/wire';
import { catalog } from '../../../resources/catalog';
import { createDataProvider } from '../../api/dataProvider';
import { renderWithProviders } from '../../testing/providers';
import { serve, serveOptions } from '../testing/entityScreen';
import { ItemList } from './ItemList';

const user = (allowedPages, type: number = Role.User) => ({ type, allowedPages });

// History and the undo's preview both show their records with this list.
test.each([
  ['users', user(null), user([]), ['Pages|All pages|No pages']],
  ['users', user([]), user(['/engine-operators', '/a/*']), ['Pages|No pages|Back Operators, /a/*']],
  ['users', user([]), user(null, Role.Partner), ['Role|User|Partner', 'Pages|No pages|—']],
  ['users', user(null, Role.Partner), user(null), ['Role|Partner|User', 'Pages|—|All pages']],
  [
    'operators',
    { lobbyOrderGroups: ['Poker'] },
    { lobbyOrderGroups: null },
    ['Lobby table types|Poker|All table types'],
  ],
  ['dealers', { uid: null }, { uid: '(generated)' }, ['Uid|—|(made on saving)']],
  ['roles', { rights: ['a', 'b'] }, { rights: ['b', 'c'] }, [expect.stringMatching(/\+ c, − a$/)]],
  ['config', { value: null }, { value: [] }, ['Value|null|[]']],
  [
    'config',
    { value: { a: null, b: [] } },
    { value: { b: {} } },
    ['Value › b|[]|{}', 'Value › a|null|—'],
  ],
])('%s from %j to %j', async (resource, before, after, lines) => {
  serve('/tables');
  const stored = (values) => ({ id: 1, version: 1, ...values });
  const item = { resource, key: '1', before: stored(before), after: stored(after) };
  renderWithProviders(<ItemList items={[item]} />, { dataProvider: createDataProvider(catalog) });
  await screen.findByText('Changed');
  const rows = [...document.querySelectorAll('tbody tr')];
  expect(rows.map((row) => [...row.children].map((cell) => cell.textContent).join('|'))).toEqual(
    lines,
  );
});

test('a former logo that is no longer served does not read as no logo', async () => {
  const [before, after] = ['pictures/old.png', null].map((logo) => ({ id: 1, version: 1, logo }));
  renderWithProviders(<ItemList items={[{ resource: 'operators', key: '1', before, after }]} />, {
    dataProvider: createDataProvider(catalog),
  });
  fireEvent.error(await screen.findByAltText(''));
  expect(screen.getAllByRole('img', { name: /cannot be shown/ })).toHaveLength(1);
});

test('a grant and a message name their operator, tables and audience', async () => {
  serveOptions('operators', [{ id: 1, name: 'Aurora' }]);
  serveOptions('tables', [{ id: 5, tableId: 101, name: 'Roulette' }]);
  const terms = { operatorId: 1, playerId: '007', count: 50, stake: 2, currency: 'EUR' };
  const items = [
    { resource: 'wazdan-grants', key: '', before: null, after: terms },
    { resource: DETAILS, key: '', before: null, after: { tableIds: [101], audience: 2 } },
  ];
  renderWithProviders(<ItemList items={items} />, { dataProvider: createDataProvider(catalog) });
  for (const text of [/Aurora/, /Roulette/, 'To All']) await screen.findByText(text);
  expect(document.querySelector('summary')).toHaveTextContent(/007 · 50 × 2 EUR$/);
});
