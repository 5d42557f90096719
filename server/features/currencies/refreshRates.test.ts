import { expect, onTestFinished, test, vi } from 'vitest';
import { ok } from '../../testing/client';
import { letPass } from '../../testing/clock';
import { startOutside } from '../../testing/startOutside';
import { startServer } from '../../testing/startServer';
import { refreshRates } from './feature';
import { addAll, currency, listOf, multiplier, ratesOf, upload } from './testing/currencies';

const ecb = (day, usd) => `<Envelope><Cube><Cube time="${day}">
  <Cube currency="USD" rate="${usd}"/><Cube currency="GBP" rate="0.5"/><Cube currency="JPY" rate="160"/>
</Cube></Cube></Envelope>`;

async function withFeed() {
  const feed = { text: ecb('2024-03-01', 1.25) };
  const url = await startOutside((_, response) => response.end(feed.text));
  const server = await startServer();
  const auto = currency('USD', 0.9, { updateType: 1, updated: '2024-02-01' });
  await ok(upload(server.admin, '/currencies/import', [auto]));
  await addAll(server, currency('GBP', 1.2), multiplier('USDT', 'USD', 1));
  return { feed, url, server };
}

test('refreshes the Auto rates and their multipliers at start, and then at intervals', async () => {
  const { feed, url, server } = await withFeed();
  const intervals = vi.spyOn(globalThis, 'setInterval');
  onTestFinished(() => intervals.mockRestore());
  await server.restart({ env: { PITBOSS_RATES_URL: url, PITBOSS_RATES_MINUTES: '7' } });
  await expect.poll(() => ratesOf(server)).toEqual({ EUR: 1, GBP: 1.2, USD: 0.8, USDT: 0.8 });

  const [tick] = intervals.mock.calls.find(([, everyMs]) => everyMs === 7 * 60_000);
  feed.text = ecb('2024-03-04', 2);
  tick();
  await expect.poll(() => ratesOf(server)).toMatchObject({ USD: 0.5 });
  feed.text = '';
  tick();
  await expect.poll(() => server.logs.join()).toContain('Auto rates were not refreshed');
});

test('two instances make one audited change', async () => {
  const { url, server } = await withFeed();
  const second = await startServer({ env: server.data });
  await Promise.all([server, second].map(({ context }) => refreshRates(context, url)));
  const audited = (await server.rows('sys_audit_entries')).filter(({ reason }) => reason);
  expect(audited).toMatchObject([{ reason: 'Rates of 2024-03-01 from the feed' }]);
});

test('a broken or outdated feed changes nothing', async () => {
  const { feed, url, server } = await withFeed();
  await refreshRates(server.context, url);
  const before = await listOf(server);
  for (const [text, cause] of [
    [ecb('2024-03-04', 2).slice(0, -20), 'XML'],
    [ecb('2024-03-04', 'N/A'), 'Line 2: The rate "N/A"'],
    [ecb('2024-02-29', 2), 'older than those in use'],
    [ecb('2999-01-01', 2), 'is to come'],
    ['[{"code": "USD", "toEUR": 2}]', 'not in the ECB format'],
  ]) {
    feed.text = text;
    await expect(refreshRates(server.context, url)).rejects.toThrow(cause);
  }
  expect(await listOf(server)).toEqual(before);
});

test('a pegged rate ages only until the feed has a new day', async () => {
  const { feed, url, server } = await withFeed();
  async function updatedAfterRefresh() {
    await refreshRates(server.context, url);
    return (await server.rows('currencies')).find(({ code }) => code === 'USD').updated;
  }
  expect(await updatedAfterRefresh()).toBe('2024-03-01T00:00:00.000Z');
  letPass({ hours: 48 });
  expect(await updatedAfterRefresh()).toBe('2024-03-01T00:00:00.000Z');
  feed.text = ecb('2024-03-04', 1.25);
  expect(await updatedAfterRefresh()).toBe('2024-03-04T00:00:00.000Z');
});

test("a rate that was typed after the feed's day stays, and is named in the log", async () => {
  const { url, server } = await withFeed();
  await ok(server.admin.put('/currencies/USD', { toEUR: 0.7 }));
  await refreshRates(server.context, url);
  expect(await ratesOf(server)).toMatchObject({ USD: 0.7 });
  expect(server.logs.join()).toContain('"skipped":["USD"]');
});
