import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { catalog } from '../../../../resources/catalog';
import { createDataProvider } from '../../../api/dataProvider';
import { button, saved, serve } from '../../../crud/testing/entityScreen';
import { answer } from '../../../testing/calls';
import { renderWithProviders } from '../../../testing/providers';
import { LIMIT, serveSelects } from '../editor/testing/backEnd';
import CoveragePage from './page';

test("saves a cell's limit, and shows it in the grid", async () => {
  serveSelects();
  serve('/limits', [LIMIT]);
  const cell = { id: 7, tableId: 101, currency: 'EUR', min: 1, templateId: null, warnings: [] };
  const page = {
    tables: [{ tableId: 101, name: 'Wheel' }],
    currencies: [{ code: 'EUR', set: 1 }],
    tableCount: 1,
    pagination: { page: 1, perPage: 100, totalCount: 1 },
  };
  const grid = (max: number): [number, object] => [200, { ...page, cells: [{ ...cell, max }] }];
  answer('get', '/limits/coverage', grid(2000), grid(3000));
  answer('get', '/limits/7', [200, LIMIT]);
  answer('put', '/limits/7', [200, { ...LIMIT, version: 4 }]);
  const { user } = renderWithProviders(<CoveragePage />, {
    path: '/limits/coverage?operator=1',
    dataProvider: createDataProvider(catalog),
  });
  await user.click(await screen.findByText(/2,000/));
  await user.click(button('Save', await screen.findByRole('dialog')));
  await saved();
  expect(await screen.findByText(/3,000/)).toBeVisible();
  expect(screen.queryByRole('dialog')).toBeNull();
});
