import { screen, waitFor, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { Role } from '../../../core/access';
import { plain } from '../../../core/faults/fault';
import { catalog } from '../../../resources/catalog';
import { createDataProvider } from '../../api/dataProvider';
import * as http from '../../api/http';
import { EntityContext, entityOf } from '../../crud/entity';
import { EntityList } from '../../crud/list/EntityList';
import { HistoryContext } from '../../crud/list/RowActions';
import { DialogHost } from '../../crud/useDialog';
import { answer } from '../../testing/calls';
import { renderWithProviders } from '../../testing/providers';
import HistoryDialog from './HistoryDialog';
import AuditPage from './page';

const riga = { id: 1, proxyId: 7, source: 'wss://riga.example', version: 1 };
const moved = { ...riga, source: 'wss://malta.example', version: 2 };
const EDIT = { resource: 'proxies', key: '7', before: riga, after: moved };

const entry = (more = {}) => ({
  id: 12,
  at: '2026-03-01T12:00:00.000Z',
  actor: 'maria',
  address: '192.0.2.8',
  action: 'update',
  reason: null,
  itemCount: 1,
  final: null,
  undoneBy: null,
  undoes: null,
  ...EDIT,
  ...more,
});
const BULK = entry({ action: 'import', key: null, before: null, after: null, itemCount: 30 });

const list = (items, totalCount = items.length): [number, object] => [
  200,
  { items, pagination: { totalCount } },
];
const preview = (more = {}): [number, object] => [
  200,
  {
    created: 0,
    updated: 1,
    removed: 0,
    digest: 'first',
    notes: [],
    items: [{ ...EDIT, before: moved, after: riga }],
    ...more,
  },
];

const queryOf = ({ url }) => Object.fromEntries(url.searchParams);
const linesIn = (parent) =>
  [...parent.querySelectorAll('tr:has(> th[scope=row])')].map((row) =>
    [...row.children].map((cell) => cell.textContent),
  );
const button = (name, parent = document.body) => within(parent).findByRole('button', { name });

function openLog(entries, path = '/audit') {
  const resources = [{ value: 'proxies', label: 'Proxy' }];
  answer('get', '/audit/filters', [200, { resources, actions: ['update', 'sign-in-failed'] }]);
  const calls = answer('get', '/audit', list(entries, 60));
  const view = renderWithProviders(<AuditPage />, {
    path,
    dataProvider: createDataProvider(catalog),
  });
  async function expand(id = 12) {
    await view.user.click(await button(`Details of entry ${id}`));
    return screen.getByRole('region', { name: `Details of entry ${id}` });
  }
  async function startUndo() {
    await view.user.click(await button('Undo', await expand()));
    return screen.findByRole('dialog');
  }
  return { ...view, calls, expand, startUndo };
}

test('filters and page live in the address, and the export takes the filters alone', async () => {
  const { user, router, calls } = openLog(
    [entry()],
    '/audit?actor=maria&endDate=2026-03-01&page=2',
  );
  const given = { actor: 'maria', endDate: '2026-03-01' };
  await screen.findByText('192.0.2.8');
  expect(queryOf(calls[0])).toEqual({ ...given, limit: '25', offset: '25' });

  await user.click(screen.getByLabelText('Action'));
  await user.click(await screen.findByRole('option', { name: 'Failed sign-in' }));
  await user.click(screen.getByText('Search'));
  const query = { ...given, action: 'sign-in-failed' };
  await waitFor(() =>
    expect(queryOf(calls.at(-1)!)).toEqual({ ...query, limit: '25', offset: '0' }),
  );
  expect(router.state.location.search).toBe(
    '?actor=maria&action=sign-in-failed&endDate=2026-03-01',
  );

  const download = vi.spyOn(http, 'download').mockResolvedValue();
  await user.click(screen.getByText('Export CSV'));
  expect(vi.mocked(download).mock.lastCall?.[2]?.query).toEqual({ ...query, format: 'csv' });

  await user.type(screen.getByDisplayValue('maria'), 'n');
  await user.click(screen.getByText('Export CSV'));
  await waitFor(() =>
    expect(vi.mocked(download).mock.lastCall?.[2]?.query).toEqual({
      ...query,
      actor: 'marian',
      format: 'csv',
    }),
  );
});

test('an unconfirmed command is marked, names its table, and says why it is final', async () => {
  answer('get', '/tables', list([{ id: 1, tableId: 101, name: 'Gold wheel' }]));
  const after = {
    tableId: 101,
    confirmed: false,
    error: 'Stored words',
    errorFaults: [plain('No answer')],
  };
  const command = { action: 'cancel-round', resource: 'tables', key: '101', before: null, after };
  const { expand } = openLog([
    entry({ ...command, via: 'command line', final: 'A command cannot be undone' }),
  ]);
  const row = (await screen.findByText(/Gold wheel/)).closest('tr');
  expect(row).toHaveTextContent('Cancel round Not confirmed');

  const details = await expand();
  expect(linesIn(details)).toEqual([
    ['Table ID', '101 · Gold wheel'],
    ['Confirmed', 'No'],
    ['Error', 'No answer'],
  ]);
  expect(details).toHaveTextContent('Made on the command line.');
  expect(details).toHaveTextContent('A command cannot be undone.');
  expect(within(details).queryByRole('button')).toBeNull();
});

test('a bulk change pages through its records, and links to its undo', async () => {
  const items = answer('get', '/audit/12/items', list([EDIT], 30));
  const { user, expand } = openLog([{ ...BULK, undoneBy: 15 }]);
  const details = await expand();
  await user.click(await button('Next page', details));
  await waitFor(() => expect(items.map((call) => queryOf(call).offset)).toEqual(['0', '10']));
  expect(linesIn(details)).toEqual([['Source', riga.source, moved.source]]);
  expect(screen.getByText('Undone by #15')).toHaveAttribute('href', '/audit/15');
});

test('undo applies what was previewed with its reason, and reloads the list', async () => {
  const undos = answer('post', '/audit/12/undo', preview({ notes: ['Mind this'] }), [200, {}]);
  const { user, calls, startUndo } = openLog([entry()]);
  const dialog = await startUndo();
  await within(dialog).findByText('Mind this');
  expect(linesIn(dialog)).toEqual([['Source', moved.source, riga.source]]);

  await user.click(within(dialog).getByLabelText(/^Reason/));
  await user.paste('Ошибка 5%');
  await user.click(await button('Undo', dialog));
  await screen.findByText('The change was undone');
  expect(undos.map(queryOf)).toEqual([{ dryRun: 'true' }, { digest: 'first' }]);
  expect(undos[1]?.headers['x-reason']).toBe(encodeURIComponent('Ошибка 5%'));
  await waitFor(() => expect(calls).toHaveLength(2));
});

test('a bulk removal needs its count typed, and again when the preview went stale', async () => {
  answer('get', '/audit/12/items', list([EDIT]));
  const removal = (digest) => preview({ updated: 0, removed: 30, digest });
  answer('post', '/audit/12/undo', removal('first'), [412, { message: 'Stale' }], removal('next'));
  const { user, startUndo } = openLog([BULK]);
  const dialog = await startUndo();
  const count = await within(dialog).findByLabelText('Type 30 to confirm');
  expect(await button('Undo', dialog)).toBeDisabled();

  await user.type(count, '30');
  await user.click(await button('Undo', dialog));
  await within(dialog).findByText(/Here is the new preview/);
  expect(screen.queryByText('Stale')).toBeNull();
  expect(within(dialog).getByLabelText('Type 30 to confirm')).toHaveValue('');
  expect(await button('Undo', dialog)).toBeDisabled();
});

test('a refused undo shows its cause', async () => {
  answer('post', '/audit/12/undo', [409, { message: 'proxy 7 was changed since' }]);
  const dialog = await openLog([entry()]).startUndo();
  expect(await within(dialog).findByRole('alert')).toHaveTextContent('proxy 7 was changed since');
  expect(await button('Undo', dialog)).toBeDisabled();
});

function openReadOnlyList(user = {}) {
  answer('get', '/proxies', list([moved]));
  return renderWithProviders(
    <HistoryContext value={HistoryDialog}>
      {/* In this order on Table Operations. */}
      <DialogHost>
        <EntityContext value={entityOf('proxies')}>
          <EntityList />
        </EntityContext>
      </DialogHost>
    </HistoryContext>,
    { user, dataProvider: createDataProvider(catalog) },
  );
}

test("a row's History goes by its key, and warns that undo takes a whole bulk change", async () => {
  const calls = answer('get', '/audit', list([entry({ itemCount: 30 })]));
  answer('post', '/audit/12/undo', preview({ updated: 30 }));
  const { user } = openReadOnlyList();
  await user.click(await button('History'));
  const details = await screen.findByRole('region', { name: 'Details of entry 12' });
  expect(queryOf(calls[0])).toMatchObject({ resource: 'proxies', key: '7' });
  expect(linesIn(details)).toEqual([['Source', riga.source, moved.source]]);

  await user.click(await button('Undo', details));
  expect(await screen.findByText(/undoes the whole change, with all its 30 records/)).toBeVisible();
});

test.for([
  ['an existing back end', { capabilities: [] }],
  ['a user without the right', { type: Role.User, allowedPages: ['/proxies'] }],
] as const)('there is no History for %s', async ([, user]) => {
  openReadOnlyList(user);
  await screen.findByText(moved.source);
  expect(screen.queryByLabelText('History')).toBeNull();
  expect(screen.queryByText('History')).toBeNull();
});
