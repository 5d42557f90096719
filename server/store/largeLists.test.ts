// Kept counts, search indexes and the short cuts of paging must give what plain filtering gives.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Role } from '../../core/access';
import { matchesSearch, sortForm } from '../../core/dictionary';
import { retentionJob } from '../engine/sideWrite';
import { removingOldMessages } from '../features/chat/retention';
import { startFloor } from '../features/limits/testing/floor';
import { ok } from '../testing/client';
import { startLive } from '../testing/startLive';

const RUNS = { seed: 8, numRuns: 120 };

const compare = (a, b) => Number(a > b) - Number(a < b);
const sometimes = (values) => fc.option(values, { nil: undefined, freq: 2 });
const oneOf = (...values) => sometimes(fc.constantFrom(...values));

const pages = (...sorts: string[]) =>
  fc.record({
    orderBy: fc.constantFrom(...sorts),
    direction: fc.constantFrom('ASC', 'DESC'),
    limit: fc.constantFrom(1, 3, 25),
    offset: fc.constantFrom(0, 0, 2, 40, 700),
  });

async function expectPage(client, path, filter, page, matching) {
  const { orderBy, direction, offset, limit } = page;
  const key = (row) => (typeof row[orderBy] === 'string' ? sortForm(row[orderBy]) : row[orderBy]);
  const sorted = matching.toSorted((a, b) => compare(key(a), key(b)) || a.id - b.id);
  if (direction === 'DESC') sorted.reverse();
  const given = Object.entries(filter).filter(([, value]) => value !== undefined);
  const list = await ok(client.get(path, { ...Object.fromEntries(given), ...page }));
  expect(list.pagination.totalCount).toBe(matching.length);
  expect(list.items.map(({ id }) => id)).toEqual(
    sorted.slice(offset, offset + limit).map(({ id }) => id),
  );
}

describe('chat', async () => {
  const { server, admin, platform } = await startLive({ PITBOSS_RETENTION_DAYS: '90' });
  const partner = await server.as(Role.Partner, { partners: [2] });
  const today = Math.floor(Date.now() / 86_400_000) * 86_400_000;
  const hours = fc.noBias(fc.integer({ min: -24 * 4, max: 24 * 4 }));
  // Around the end of the retention, so that the job takes about half.
  const moment = fc
    .tuple(hours, fc.constantFrom(0, 0, -1, 1, 1_800_000))
    .map(([hour, ms]) => new Date(today + (hour - 90 * 24) * 3_600_000 + ms).toISOString());
  const messages = fc.record({
    at: moment,
    tableId: fc.constantFrom(1, 2),
    operatorId: fc.constantFrom(1, 2),
    type: fc.constantFrom('user', 'user', 'system'),
    playerId: fc.constantFrom('7', '70'),
    dealerName: fc.constantFrom('Ilze', 'Līga', 'Ольга'),
    playerName: fc.constantFrom('anna', 'bo', 'carl'),
    message: fc.constantFrom('Good LUCK', '50% off', 'a_b "c"', 'Привет Иван', 'こんにちは'),
  });
  for (const seed of [1, 2, 3]) {
    const batch = fc.sample(messages, { seed, numRuns: 500 });
    const numbered = batch.map((message, index) => ({ ...message, id: `${seed} ${index}` }));
    await ok(platform('/chat-messages', { messages: numbered }));
  }

  const filters = fc.record({
    tableIds: oneOf(undefined, undefined, 1, 2),
    startDate: sometimes(moment),
    endDate: sometimes(moment),
    playerId: oneOf(undefined, undefined, undefined, '7'),
    message: oneOf(
      undefined,
      undefined,
      undefined,
      'luck',
      '0% o',
      '_b "',
      'ИВАН',
      'んにち',
      'o',
      'ann',
      'luck good',
    ),
    dealerName: oneOf(undefined, 'L', 'ОЛЬ', 'nobody'),
    hideSystemMessages: oneOf(true, false),
  });
  const meets = (row, { tableIds, startDate, endDate, playerId, hideSystemMessages, ...texts }) =>
    (!tableIds || row.tableId === tableIds) &&
    (!startDate || row.date >= Date.parse(startDate)) &&
    (!endDate || row.date <= Date.parse(endDate)) &&
    (!playerId || row.playerId === playerId) &&
    Object.entries(texts).every(([name, part]) => !part || matchesSearch(row[name], part)) &&
    (!hideSystemMessages || row.type !== 'system');

  async function expectPlainResults() {
    const rows = await server.rows('chat_history');
    const sorts = pages('date', 'tableId', 'playerName');
    const property = fc.asyncProperty(filters, sorts, fc.boolean(), (filter, page, isAdmin) => {
      const matching = rows.filter((row) => (isAdmin || row.partnerId === 2) && meets(row, filter));
      return expectPage(isAdmin ? admin : partner, '/chat-history', filter, page, matching);
    });
    await fc.assert(property, RUNS);
    return rows.length;
  }

  it('is counted, searched and paged exactly, before and after the retention job', async () => {
    expect(await expectPlainResults()).toBe(1500);
    await retentionJob(server.context, 'chat', removingOldMessages).run();
    expect(await expectPlainResults()).toSatisfy((left) => left > 400 && left < 900);
  });
});

it('limits are counted and paged exactly, after a copy, an edit, raises, a removal and its undo', async () => {
  const { server, admin, add } = await startFloor();
  const floor = await server.as(Role.GameProviderExtended, { tables: [1, 3] });
  for (const limitType of [0, 1, 2]) await ok(add({ limitType }));
  await ok(
    admin.post('/limits/copy', {
      fromOperator: 1,
      fromTables: [1],
      fromCurrencies: ['EUR'],
      fromLimitTypes: [0, 1, 2],
      toOperators: [1, 2, 3],
      toTables: [1, 2, 3],
      toCurrencies: ['EUR', 'USD', 'JPY', 'KWD', 'IDR'],
    }),
  );
  await ok(admin.put('/limits/2', { limitType: 3 }));
  for (const filter of [{ partnerId: [2] }, { tableId: 3 }, { limitType: 1, currency: 'USD' }])
    await ok(admin.post('/limits/adjust', { filter, amounts: ['table.max'], multiply: 3 }));
  await ok(admin.post('/limits/delete-all', { partnerId: [2], currency: 'USD' }));
  await ok(admin.post('/limits/delete-all', { partnerId: [3] }));
  const { items } = await ok(admin.get('/audit', { limit: 1 }));
  await ok(admin.post(`/audit/${items[0].id}/undo`, {}));

  const rows = await server.rows('limits');
  expect(rows).toHaveLength(126);
  const { items: currencies } = await ok(admin.get('/currencies'));
  const worth = ({ settings, currency }) =>
    JSON.parse(settings).table.max * currencies.find(({ code }) => code === currency).toEUR;
  const meets = (row, { tableMaxFrom = 0, tableMaxTo = Infinity, ...same }) =>
    worth(row) >= tableMaxFrom &&
    worth(row) <= tableMaxTo &&
    Object.entries(same).every(([name, value]) => value === undefined || row[name] === value);
  const byWorth = { tableMaxFrom: oneOf(1, 100, 20_000, 80_000), tableMaxTo: oneOf(85_000) };
  const filters = fc.record({
    ...byWorth,
    type: oneOf(undefined, 1, 2),
    partnerId: oneOf(undefined, 1, 2, 3),
    tableId: oneOf(undefined, undefined, 1, 3),
    currency: oneOf(undefined, 'USD', 'JPY'),
    limitType: oneOf(0, 1, 3),
  });
  const sorts = pages('id', 'tableId', 'currency', 'limitType');
  async function expectPlainResults(filter, page, isAdmin) {
    const matching = rows.filter((row) => (isAdmin || row.tableId !== 2) && meets(row, filter));
    await expectPage(isAdmin ? admin : floor, '/limits', filter, page, matching);
  }
  await fc.assert(fc.asyncProperty(filters, sorts, fc.boolean(), expectPlainResults), RUNS);
  // Broad filters in the usual order, which have short cuts of their own.
  const broad = fc.record({ ...byWorth, tableId: oneOf(undefined, 1, 3) });
  await fc.assert(fc.asyncProperty(broad, pages('id'), fc.boolean(), expectPlainResults), RUNS);
});
