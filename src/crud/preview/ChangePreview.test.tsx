import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { createDataProvider } from '../../api/dataProvider';
import { answer } from '../../testing/calls';
import { renderWithProviders } from '../../testing/providers';
import { catalog } from '../../../resources/catalog';
import { ChangePreview } from './ChangePreview';

const proxy = { id: 1, proxyId: 7, source: 'wss://riga.example' };
const EMPTY = { created: 0, updated: 0, removed: 0, items: [], effects: [], effectCount: 0 };

function show(plan) {
  renderWithProviders(<ChangePreview plan={{ ...EMPTY, ...plan }} />, {
    dataProvider: createDataProvider(catalog),
  });
}

test('shows a plan from its JSON alone: counts, warnings, records and what would be sent', async () => {
  const after = { ...proxy, source: 'wss://malta.example' };
  show({
    updated: 120,
    warnings: ['Players are seated'],
    items: [{ resource: 'proxies', key: '7', before: proxy, after }],
    effects: [
      { kind: 'close', payload: { tableId: 101 } },
      { kind: 'ring-bell', payload: {} },
    ],
    effectCount: 2,
  });
  expect(await screen.findByRole('alert')).toHaveTextContent('Players are seated');
  expect(document.querySelector('dl')).toHaveTextContent(
    'To create0To change120To remove0To send2',
  );
  expect(screen.getByText('Source').closest('tr')).toHaveTextContent(proxy.source + after.source);
  expect(screen.getByLabelText('Would be sent')).toHaveTextContent(/Close table.*101Ring bell/i);
  screen.getByText(/Only the first records are listed/);
});

test('a plan that only sends something is not an empty one', async () => {
  show({ effects: [{ kind: 'pause', payload: { tableId: 101 } }], effectCount: 1 });
  await screen.findByText('Pause');
  expect(screen.queryByText(/Nothing would change|Only the first/)).toBeNull();
});

test('a record without a name goes by the fields that tell it apart', async () => {
  answer('get', '/tables', [200, { items: [{ tableId: 13, name: 'Card Room' }] }]);
  answer('get', '/currencies', [200, { items: [{ code: 'EUR', name: 'Euro' }] }]);
  answer('get', '/operators', [200, { items: [{ id: 2, name: 'Beta' }] }]);
  const after = { id: 9, partnerId: 2, tableId: 13, currency: 'EUR', limitType: 0 };
  show({ created: 1, items: [{ resource: 'limits', key: '9', before: null, after }] });
  await waitFor(() =>
    expect(document.querySelector('summary')).toHaveTextContent(
      'Beta · Card Room · EUR · Default #9',
    ),
  );
});
