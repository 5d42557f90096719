import { fireEvent, screen, waitFor } from '@testing-library/react';
import { http } from 'msw';
import { expect, test } from 'vitest';
import { Role } from '../../../core/access';
import { catalog } from '../../../resources/catalog';
import { createDataProvider } from '../../api/dataProvider';
import { answer } from '../../testing/calls';
import { renderWithProviders } from '../../testing/providers';
import { api, server } from '../../testing/server';
import { Modal } from '../../ui/LargeDialog';
import { PaletteButton } from './PaletteButton';
import './Palette';

const list = (items: object[], totalCount = items.length): [number, object] => [
  200,
  { items, pagination: { totalCount } },
];
const TABLES = [
  { id: 1, tableId: 101, name: 'Auto Riga' },
  { id: 2, tableId: 102, name: 'Riga' },
  { id: 3, tableId: 201, name: 'Malta' },
];
const may = (...allowedPages: string[]) => ({ type: Role.User, allowedPages });
const options = () => screen.queryAllByRole('option').map((each) => each.textContent.trim());
const expectOptions = (texts: string[]) => waitFor(() => expect(options()).toEqual(texts));

async function open(me = {}) {
  const dataProvider = createDataProvider(catalog);
  const view = renderWithProviders(<PaletteButton />, { user: me, dataProvider });
  await view.user.click(screen.getByRole('button', { name: 'Go to…' }));
  const input = await screen.findByRole('combobox');
  return {
    ...view,
    input,
    enter: (value: string) => fireEvent.change(input, { target: { value } }),
    address: () => {
      const { pathname, search } = view.router.state.location;
      return decodeURIComponent(pathname + search);
    },
  };
}

test('keeps what is typed while it loads, and gives the focus back', async () => {
  const { user } = renderWithProviders(<PaletteButton />, { user: may('/sources') });
  await user.tab();
  fireEvent.keyDown(window, { key: 'л', code: 'KeyK', ctrlKey: true });
  for (const key of ['s', 'o', 'x', 'Backspace']) fireEvent.keyDown(window, { key });
  expect(await screen.findByRole('combobox')).toHaveValue('so');
  await user.keyboard('{Meta>}k{/Meta}');
  expect(screen.getByRole('button', { name: 'Go to…' })).toHaveFocus();
});

test('stays shut over another dialog', async () => {
  const { user } = renderWithProviders(
    <>
      <PaletteButton />
      <Modal title="Edit" width={300} onClose={() => {}}>
        <input aria-label="Name" />
      </Modal>
    </>,
  );
  await user.type(screen.getByLabelText('Name'), '{Control>}k{/Control}a');
  expect(screen.getByLabelText('Name')).toHaveValue('a');
  expect(screen.queryByRole('combobox')).toBeNull();
});

test('offers the allowed pages, and is worked from the input', async () => {
  const { user, input, address } = await open(may('/limits'));
  expect(options()).toEqual(['Limits', 'Coverage Limits', 'Profile']);
  await user.keyboard('{ArrowUp}{ArrowUp}');
  const chosen = screen.getByRole('option', { selected: true });
  expect(input).toHaveAttribute('aria-activedescendant', chosen.id);
  fireEvent.keyDown(input, { key: 'Enter', isComposing: true });
  expect(address()).toBe('/');
  await user.keyboard('{Enter}');
  expect(address()).toBe('/limits/coverage');
  expect(screen.queryByRole('dialog')).toBeNull();
});

test('finds a page by its address too', async () => {
  const { user } = await open(may('/proxies'));
  await user.keyboard('proxies');
  expect(options()).toEqual(['Proxy Studio']);
});

test('puts the best record first, and tells of a search that failed', async () => {
  answer('get', '/tables', list(TABLES.slice(0, 2)));
  answer('get', '/dealers', [503, { message: 'Down' }]);
  const { user, enter, address } = await open(may('/tables', '/dealers'));
  enter('riga');
  await expectOptions(['Riga 102', 'Auto Riga 101']);
  expect(await screen.findByRole('alert')).toHaveTextContent('Could not search Dealers: Down');
  await user.keyboard('{Enter}');
  expect(address()).toBe('/tables?open=102');
});

test('finds a record without its accents', async () => {
  answer('get', '/tables', list([{ id: 1, tableId: 101, name: 'Rīga' }]));
  const { enter } = await open(may('/tables'));
  enter('riga');
  await expectOptions(['Rīga 101']);
});

test('leads to the list when there are more matches than it shows', async () => {
  answer('get', '/operators', list([{ id: 1, name: 'Casa Dorada' }], 40));
  const { user, enter, address } = await open(may('/operators'));
  enter('casa');
  await user.click(await screen.findByRole('option', { name: 'More in Operators' }));
  expect(address()).toBe('/operators?filter={"name":"casa"}');
});

test.for([
  [{}, '/operators/1'],
  [{ capabilities: [] }, '/operators?open=1'],
] as const)('marks a suspended operator, and with %j opens %s', async ([backEnd, path]) => {
  answer('get', '/operators', list([{ id: 1, name: 'Casa Dorada', suspended: true }]));
  const { user, enter, address } = await open({ ...may('/operators'), ...backEnd });
  enter('casa');
  await user.click(await screen.findByRole('option', { name: 'Casa Dorada (Suspended)' }));
  expect(address()).toBe(path);
});

test('sends the floor to its own page, and asks for nothing else', async () => {
  answer('get', '/tables', list([]), list(TABLES.slice(2)));
  const { user, enter, address } = await open({ type: Role.GameProvider, allowedPages: [] });
  enter('201');
  await expectOptions(['Malta 201']);
  await user.keyboard('{Enter}');
  expect(address()).toBe('/table-operations?filter={"tableId":201}');
});

test('aborts a search that further typing has outdated', async () => {
  const signals: AbortSignal[] = [];
  server.use(
    http.get(api('/operators'), ({ request }) => {
      signals.push(request.signal);
      return new Promise<never>(() => {});
    }),
  );
  const { enter } = await open(may('/operators'));
  enter('xy');
  await waitFor(() => expect(signals).toHaveLength(1));
  answer('get', '/operators', list([]));
  enter('xyz');
  expect(await screen.findByText('Nothing matches')).toBeVisible();
  expect(signals[0].aborted).toBe(true);
});

test('an existing back end gets only its own parameters', async () => {
  const tables = answer('get', '/tables', list(TABLES));
  const users = answer('get', '/users', list([]));
  const { enter } = await open({ ...may('/tables', '/users', '/overview'), capabilities: [] });
  expect(options()).toEqual(['Tables', 'Users Users & access']);
  enter('malta');
  await expectOptions(['Malta 201']);
  enter('101');
  await screen.findByText('1 result');
  expect(options()).toEqual(['Auto Riga 101']);
  expect(tables.map(({ url }) => url.search)).toEqual(['?limit=200&offset=0']);
  expect(new Set(users.flatMap(({ url }) => [...url.searchParams.keys()]))).toEqual(
    new Set(['username', 'email', 'limit', 'offset', 'orderBy', 'direction']),
  );
});
