import { screen, waitFor, within } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, test, vi } from 'vitest';
import { catalog } from '../../../../resources/catalog';
import { createDataProvider } from '../../../api/dataProvider';
import { answer } from '../../../testing/calls';
import { renderWithProviders } from '../../../testing/providers';
import { api, server } from '../../../testing/server';
import CoveragePage from './page';

vi.mock('../editor/LimitDialog', () => ({
  default: (props: object) => <pre data-testid="editor">{JSON.stringify(props)}</pre>,
}));

const REASON = 'Table min is €0.01, but the EUR limit has €1';
const limit = (id: number, tableId: number, currency: string, warnings: string[] = []) => ({
  id,
  tableId,
  currency,
  min: 1,
  max: 10_000,
  templateId: null,
  warnings,
});
const CELLS = [
  limit(1, 1, 'EUR'),
  limit(2, 2, 'EUR'),
  limit(3, 1, 'JPY', [REASON]),
  limit(4, 3, 'BTC'),
];

const options = (...rows: [unknown, string][]) => rows.map(([value, label]) => ({ value, label }));

const TABLES = ['A', 'B', 'C'].map((name, at) => ({ tableId: at + 1, name }));

/** Answers as the server does, in pages of so many tables. */
function serveCoverage(cells = CELLS, perPage = 100) {
  const loads: URL[] = [];
  server.use(
    http.get(api('/limits/coverage'), ({ request }) => {
      const url = new URL(request.url);
      loads.push(url);
      const page = Number(url.searchParams.get('page'));
      const codes = ['EUR', 'BTC', 'JPY', ...url.searchParams.getAll('currency[]')];
      return HttpResponse.json({
        tables: TABLES.slice((page - 1) * perPage, page * perPage),
        cells,
        currencies: codes.map((code, at) => ({
          code,
          set: cells.filter(({ currency }) => currency === code).length,
          isAdded: at > 2,
        })),
        tableCount: 3,
        pagination: { page, perPage, totalCount: 3 },
      });
    }),
  );
  return loads;
}

async function open(query = '?operator=7', perPage?: number) {
  answer('get', '/operators', [
    200,
    [
      { id: 7, name: 'Aurora' },
      { id: 8, name: 'Borealis' },
    ],
  ]);
  answer('get', '/limits/types-for-select', [200, options([0, 'Default'], [1, 'VIPlimit1'])]);
  answer('get', '/limits/currencies-for-select', [200, options(['EUR', 'EUR'], ['USD', 'USD'])]);
  answer('get', '/limits-templates', [200, [{ id: 5, name: 'Standard' }]]);
  answer('get', '/tables', [
    200,
    ['A', 'B', 'C'].map((name, at) => ({ id: at + 1, tableId: at + 1, name })),
  ]);
  const loads = serveCoverage(CELLS, perPage);
  const view = renderWithProviders(<CoveragePage />, {
    path: `/limits/coverage${query}`,
    dataProvider: createDataProvider(catalog),
  });
  await screen.findByRole('grid');
  async function choose(name: string, option: string) {
    await view.user.click(screen.getByRole('combobox', { name }));
    await view.user.click(await screen.findByRole('option', { name: option }));
  }
  return {
    ...view,
    loads,
    choose,
    press: (text: string) => view.user.click(screen.getByText(text)),
  };
}

const cell = (place: string) => screen.getByLabelText(new RegExp(`^${place}:`));
const texts = (elements: HTMLElement[]) => elements.map((each) => each.textContent);
const selected = () =>
  [...screen.getByRole('grid').querySelectorAll('td[aria-selected=true]')].map(
    (each) => each.getAttribute('aria-label')?.split(':')[0],
  );

test('shows what is set, suspicious and missing, with totals and reasons', async () => {
  const { user } = await open();
  expect(texts(screen.getAllByRole('columnheader'))).toEqual([
    'Table4 of 9 set',
    'EUR2 of 3 set',
    'BTC1 of 3 set',
    'JPY1 of 3 set',
  ]);
  expect(texts(within(screen.getByLabelText('Totals')).getAllByRole('listitem'))).toEqual([
    '3 in order',
    '1 suspicious',
    '5 missing',
  ]);
  expect(cell('A, EUR')).toHaveTextContent('1–10,000');
  expect(cell('C, EUR')).toHaveTextContent('Missing');
  expect(cell('A, JPY')).toHaveAccessibleName(`A, JPY: Suspicious. 1–10,000. ${REASON}`);
  await user.hover(cell('A, JPY'));
  expect(screen.getByRole('tooltip')).toHaveTextContent(REASON);
});

test('keeps the view in the address, and a selection from passing to another type', async () => {
  const { choose, press, router } = await open();
  await choose('More currencies', 'USD');
  await screen.findByText('8 missing');
  await press('Select missing');
  expect(selected()).toHaveLength(8);
  const loads = serveCoverage([]);
  await choose('Limit Type', 'VIPlimit1');
  await screen.findByText('12 missing');
  expect(router.state.location.search).toBe('?operator=7&currency=USD&limitType=1');
  expect(loads.map(({ search }) => decodeURIComponent(search))).toEqual([
    '?operator=7&limitType=1&currency[]=USD&page=1',
  ]);
  expect(selected()).toEqual([]);
});

test('a click edits the stored limit, or starts the missing one', async () => {
  answer('get', '/limits/3', [200, { id: 3, version: 2 }]);
  const { user } = await open('?operator=7&limitType=1');
  const editor = () => JSON.parse(screen.getByTestId('editor').textContent);
  await user.click(cell('A, JPY'));
  await waitFor(() => expect(editor()).toEqual({ record: { id: 3, version: 2 } }));
  await user.click(cell('B, BTC'));
  expect(editor()).toEqual({
    initial: { partnerId: 7, tableId: 2, currency: 'BTC', limitType: 1 },
  });
});

test('the pointer selects a cell, a range, a row and a column', async () => {
  const { user, press } = await open();
  await user.click(cell('B, BTC').firstElementChild!);
  await user.keyboard('{Shift>}');
  await user.click(cell('C, JPY'));
  expect(selected()).toEqual(['B, BTC', 'B, JPY', 'C, BTC', 'C, JPY']);
  await user.click(cell('B, EUR'));
  await user.keyboard('{/Shift}');
  expect(selected()).toEqual(['B, EUR', 'B, BTC']);
  await press('Clear selection');
  await press('A');
  await press('JPY');
  expect(selected()).toEqual(['A, EUR', 'A, BTC', 'A, JPY', 'B, JPY', 'C, JPY']);
  await press('JPY');
  expect(selected()).toEqual(['A, EUR', 'A, BTC']);
  expect(screen.queryByTestId('editor')).toBeNull();
});

test('so does the keyboard, from one tab stop', async () => {
  const { user } = await open();
  screen.getByText('Select suspicious').focus();
  await user.tab();
  expect(cell('A, EUR')).toHaveFocus();
  await user.keyboard('{ArrowRight}{Shift>}{ArrowUp}{ArrowDown}{ArrowRight}{ArrowRight}{/Shift}');
  expect(selected()).toEqual(['A, BTC', 'A, JPY', 'B, BTC', 'B, JPY']);
  await user.keyboard('{Escape}{Home}{ArrowLeft} {PageDown}{End} ');
  expect(selected()).toEqual(['B, EUR', 'B, BTC', 'B, JPY', 'C, JPY']);
  await user.keyboard('{Enter}');
  expect(await screen.findByTestId('editor')).toHaveTextContent('"tableId":3,"currency":"JPY"');
});

test('fills the selection from one source after a preview, and reads the grid again', async () => {
  const limits = { created: 2, updated: 1, removed: 0, warned: 0, groups: [], unlisted: 0 };
  const fills = answer(
    'post',
    '/limits/fill',
    [200, { digest: 'd1', limits }],
    [200, { message: 'Success' }],
  );
  const { user, press, choose, loads } = await open();
  await press('JPY');
  await press('Fill selected (3)');
  await screen.findByRole('dialog', { name: 'Fill 3 cells' });
  await choose('From operator', 'Borealis');
  await press('A template (Default limits only)');
  expect(screen.getByText('Preview')).toBeDisabled();
  await choose('Template', 'Standard');
  await press('Rewrite existing');
  await press('Preview');
  await user.click(await screen.findByRole('button', { name: /^Apply/ }));

  await waitFor(() => expect(loads).toHaveLength(2));
  expect(fills.map(({ url }) => url.search)).toEqual(['?dryRun=true', '?digest=d1']);
  expect(fills[1]?.body).toEqual({
    operator: 7,
    limitType: 0,
    cells: [1, 2, 3].map((tableId) => ({ tableId, currency: 'JPY' })),
    templateId: 5,
    rewriteExisting: true,
  });
  expect(selected()).toEqual([]);
});

test('counts and selects over all pages, and keeps a selection while they turn', async () => {
  const items = [{ tableId: 3, currencies: ['EUR', 'JPY'] }];
  answer(
    'get',
    '/limits/coverage/gaps',
    [200, { total: 1, items: [] }],
    [200, { total: 2, items }],
  );
  const { user, press, choose, router } = await open('?operator=7', 2);
  for (const total of ['3 in order', '1 suspicious', '5 missing']) await screen.findByText(total);
  await press('Select missing');
  await screen.findByText('Fill selected (2)');
  await press('BTC');
  await user.click(screen.getByLabelText('Next page'));
  await screen.findByText('C');
  expect(selected()).toEqual(['C, EUR', 'C, JPY']);
  expect(screen.getByText('Fill selected (4)')).toBeEnabled();

  await choose('Only tables with', 'Missing limits');
  expect(router.state.location.search).toBe('?operator=7&only=missing');
});

test('keeps the selection when the chosen table has no such cells', async () => {
  answer('get', '/limits/coverage/gaps', [200, { total: 0, items: [] }]);
  const { press } = await open('?operator=7&table=1', 2);
  await press('BTC');
  await press('Select missing');
  await screen.findByText('This table has no such cells.');
  expect(screen.getByText('Fill selected (2)')).toBeEnabled();
});
