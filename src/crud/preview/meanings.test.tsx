import { fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Role } from '../../../core/access';
import { catalog } from '../../../resources/catalog';
import { createDataProvider } from '../../api/dataProvider';
import { renderWithProviders } from '../../testing/providers';
import { serve } from '../testing/entityScreen';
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
