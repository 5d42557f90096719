import { screen, within } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { FAMILY_DEFAULTS } from '../../../../../domain/limits/limit';
import { scale } from '../../../../../domain/limits/scaling';
import { catalog } from '../../../../../resources/catalog';
import { createDataProvider } from '../../../../api/dataProvider';
import { DialogHost } from '../../../../crud/useDialog';
import { answer } from '../../../../testing/calls';
import { renderWithProviders } from '../../../../testing/providers';
import { api, server } from '../../../../testing/server';
import { BulkActions } from '../BulkActions';

export const EXISTING_BACK_END = { capabilities: [] };

const RATES = { EUR: 1, USD: 0.9, JPY: 0.006, IDR: 0.00005 };
const TABLES = [
  { tableId: 11, name: 'Red Wheel', gameType: 1 },
  { tableId: 12, name: 'Fast Wheel', gameType: 6 },
  { tableId: 13, name: 'Card Room', gameType: 9 },
];
const held = (value, limitType = 0) => ({
  value,
  label: value,
  limitType,
  limitTypeName: limitType ? `VIPlimit${limitType}` : 'Default',
});

export const content = (times = 1, more = {}) => ({
  settings: scale(FAMILY_DEFAULTS.poker, times),
  limitName: null,
  templateId: null,
  ...more,
});

export const group = (more = {}) => ({
  currency: 'EUR',
  limitType: 0,
  count: 1,
  operators: [2],
  tables: [13],
  before: null,
  after: content(),
  warnings: [],
  ...more,
});

export const summary = (groups, more = {}) => {
  const total = (wanted) => groups.filter(wanted).reduce((sum, { count }) => sum + count, 0);
  return {
    created: total(({ before }) => !before),
    updated: total(({ before, after }) => before && after),
    removed: total(({ after }) => !after),
    warned: total(({ warnings }) => warnings.length > 0),
    unlisted: 0,
    groups,
    ...more,
  };
};

/** Alpha has limits on every table, but USD only on Red Wheel. Beta has none. */
export function serveChoices() {
  const list = (path, items) => answer('get', path, [200, { items }]);
  const currencies = Object.entries(RATES).map(([code, toEUR]) => ({ code, toEUR }));
  list('/tables', TABLES);
  list('/operators', [
    { id: 1, name: 'Alpha' },
    { id: 2, name: 'Beta' },
  ]);
  list('/game-types', [
    { id: 1, name: 'Roulette', family: 'roulette' },
    { id: 6, name: 'Speed Roulette', family: 'roulette' },
    { id: 9, name: 'Poker', family: 'poker' },
  ]);
  list('/currencies', currencies);
  list('/limits', [{ id: 1, ...content() }]);
  list('/limits-templates/all', [{ id: 5, name: 'Starter' }]);
  list('/limits-templates', [{ id: 5, name: 'Starter' }]);
  list('/limits/types-for-select', []);
  list('/limits/operators-for-select', [
    { value: 1, label: 'Alpha' },
    { value: 2, label: 'Beta' },
  ]);
  list(
    '/limits/currencies-for-select',
    currencies.map(({ code, toEUR }) => ({ value: code, label: code, toEUR })),
  );
  server.use(
    http.get(api('/limits/filter'), ({ request }) => {
      const { operator, tables = '11' } = Object.fromEntries(new URL(request.url).searchParams);
      if (operator !== '1') return HttpResponse.json({ tables: [], currencies: [] });
      const dollars = tables.split(',').includes('11') ? [held('USD')] : [];
      return HttpResponse.json({
        tables: TABLES.map(({ tableId, name, gameType }) => ({
          value: tableId,
          label: name,
          gameType,
        })),
        currencies: [held('EUR'), ...dollars, held('EUR', 1)],
      });
    }),
  );
}

export const field = (label) =>
  screen.getByLabelText(new RegExp(`^${label}\\s*\\*?$`), { selector: 'input' });

export const chipsOf = (label) =>
  [...field(label).parentElement!.querySelectorAll('.MuiChip-label')].map(
    (chip) => chip.textContent,
  );

export const button = (name) => screen.getByText(name, { selector: 'button:not([role=tab])' });

export const findPreview = () => screen.findByRole('dialog', { name: /^Preview/ });

export const countsIn = (parent) =>
  Object.fromEntries(
    [...parent.querySelectorAll('dt')].map((term) => [
      term.textContent,
      term.nextSibling.textContent,
    ]),
  );

export const renderLimits = (ui, user = {}) =>
  renderWithProviders(ui, { user, dataProvider: createDataProvider(catalog) });

export async function openBulk(name, signedIn = {}, serveMore = () => {}) {
  serveChoices();
  serveMore();
  const { user } = renderLimits(
    <DialogHost>
      <BulkActions />
    </DialogHost>,
    signedIn,
  );
  await user.click(await screen.findByRole('button', { name }));
  await screen.findByRole('dialog', { name: new RegExp(name) }, { timeout: 30_000 });
  async function choose(label, ...options) {
    await user.click(field(label));
    for (const option of options) {
      await user.click(await within(await screen.findByRole('listbox')).findByText(option));
    }
    await user.tab();
  }
  return { user, choose };
}
