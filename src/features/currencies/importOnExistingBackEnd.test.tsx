import { fireEvent, screen } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, test } from 'vitest';
import { button, renderEntity, rowOf, serve } from '../../crud/testing/entityScreen';
import { api, server } from '../../testing/server';
import aggregatorSlots from '../softswiss-currencies/slots';
import slots from './slots';

const existing = { capabilities: [] };
const usd = { _id: 'a1', code: 'USD', fullName: 'Dollar', toEUR: '0.9', type: 3, updateType: 0 };

async function choose(user, label, text) {
  await user.click(await screen.findByRole('button', { name: label }));
  const input = await screen.findByLabelText('Choose a file');
  await user.upload(input, new File([text], 'list.json'));
}

test('sends POST and PUT, says where it stopped, and goes on from there', async () => {
  const rows = [{ ...usd, region: 'Americas' }];
  const calls = serve('/currencies', rows);
  serve('/softswiss-currencies');
  const refusal = () => HttpResponse.json({ message: 'Busy' }, { status: 503 });
  server.use(http.post(api('/currencies'), refusal, { once: true }));
  const { user } = renderEntity('currencies', { slots, user: existing });
  const list = [
    { code: 'mBTC', parentCode: 'BTC', parentMultiplier: 0.001 },
    { code: 'usd', toEUR: 0.95 },
    { code: 'BTC', name: 'Bitcoin', toEUR: 61_000.7, type: 'Crypto' },
  ];
  await choose(user, 'Import xml/json', JSON.stringify(list));
  await screen.findByRole('tab', { name: 'Changed (1)' });
  rows[0] = { ...usd, toEUR: '0.95', region: 'Americas' };
  await user.click(button('Import'));

  await screen.findByText(/stopped at BTC: Busy \(1 of 3 saved\)/);
  await screen.findByRole('tab', { name: 'Unchanged (1)' });
  await user.click(button('Import'));
  await screen.findByText('Import completed');
  expect(calls.writes).toMatchObject([
    { call: 'PUT /api/v1/currencies/USD', body: { toEUR: 0.95, region: 'Americas' } },
    { call: 'POST /api/v1/currencies', body: { code: 'BTC', type: 2, fractionDigits: 2 } },
    { call: 'POST /api/v1/currencies', body: { code: 'mBTC', toEUR: 61.0007, updateType: 2 } },
  ]);
  expect(calls.writes.some(({ headers }) => headers.has('Idempotency-Key'))).toBe(false);
});

test('skips and lists a rate that is older than the stored one, and sends only the others', async () => {
  const calls = serve('/currencies', [
    { ...usd, updated: Date.parse('2020-05-01T10:00:00Z') },
    { ...usd, _id: 'a2', code: 'GBP', updated: '2018-01-01T10:00:00Z' },
    { ...usd, _id: 'a3', code: 'CHF', toEUR: '1', updated: '2018-01-01T10:00:00Z' },
  ]);
  serve('/softswiss-currencies');
  const { user } = renderEntity('currencies', { slots, user: existing });
  const rates = { USD: 2, GBP: 0.8, CHF: 1 };
  await choose(user, 'Import xml/json', JSON.stringify({ base: 'EUR', date: '2019-03-01', rates }));
  await user.click(await screen.findByRole('tab', { name: 'Skipped (1)' }));
  await screen.findByText('Its rate of 2019-03-01 is older than the stored one of 2020-05-01');
  await user.click(button('Import'));
  await screen.findByText('Import completed');
  expect(calls.writes).toMatchObject([
    { call: 'PUT /api/v1/currencies/GBP', body: { toEUR: 1.25 } },
  ]);
});

test('hands the aggregator a file that only its own server can read', async () => {
  const calls = serve('/softswiss-currencies');
  const { user } = renderEntity('softswiss-currencies', { slots: aggregatorSlots, user: existing });
  await screen.findByText('Empty results');
  expect(calls.lists[0]).toEqual({ limit: '25', offset: '0', orderBy: 'code', direction: 'ASC' });
  await choose(user, 'Import xml/json file', '{"USD": 840}');
  await screen.findByText(/lists no currencies/);
  await user.click(button('Import'));
  await screen.findByText('Import completed');
  expect(calls.writes).toMatchObject([{ call: 'POST /api/v1/softswiss-currencies/import' }]);
});

test('flags an old Auto rate, and offers no aggregator entry without that right', async () => {
  const updated = new Date(Date.now() - 9.5 * 24 * 3_600_000).toISOString();
  serve('/currencies', [{ ...usd, updateType: 1, updated }]);
  const aggregator = serve('/softswiss-currencies');
  renderEntity('currencies', { slots, user: { type: 4, allowedPages: ['/currencies'] } });
  expect(await rowOf('Dollar')).toHaveTextContent(/9 days ago.*more than 6 days old/);
  await screen.findByRole('button', { name: 'Edit' });
  expect(screen.queryByRole('button', { name: 'Add to SoftSwiss Currencies' })).toBeNull();
  expect(aggregator.lists).toEqual([]);
});

test('takes a file that is dropped on the dialog', async () => {
  serve('/currencies', [usd]);
  serve('/softswiss-currencies');
  const { user } = renderEntity('currencies', { slots, user: existing });
  await user.click(await screen.findByText('Import xml/json'));
  const files = [new File(['[{ "code": "USD", "toEUR": 0.95 }]'], 'list.json')];
  const dataTransfer = { types: ['Files'], items: [], files };
  fireEvent.drop(await screen.findByLabelText('Choose a file'), { dataTransfer });
  expect(await screen.findByText('Changed (1)')).toBeInTheDocument();
});
