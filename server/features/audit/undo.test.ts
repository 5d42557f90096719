import { describe, expect, it } from 'vitest';
import { Role } from '../../../core/access';
import { SYSTEM } from '../../context';
import { readAll } from '../../store/query';
import { ok } from '../../testing/client';
import { aProxy, aSource } from '../../testing/records';
import { PASSWORD, startServer } from '../../testing/startServer';

const server = await startServer({ demo: true });
const { admin } = server;

const lastEntry = async () => (await ok(admin.get('/audit?limit=1'))).items[0];
const undo = (id, query = '', client = admin) => client.post(`/audit/${id}/undo${query}`);

async function entryOf(call) {
  await ok(call);
  return lastEntry();
}

/** Every record of every resource, without the versions, which only grow. */
async function everything() {
  const { context } = server;
  const work = { context, db: context.database.reader, actor: SYSTEM };
  const all = new Map();
  for (const resource of context.catalog.resources) {
    for (const record of await readAll(work, resource))
      all.set(`${resource.name} ${String(record.id)}`, { ...record, version: 0 });
  }
  return all;
}

const tables = [101, 102, 104, 201];
const copy = {
  fromOperator: 1,
  fromTables: tables,
  toTables: tables,
  fromCurrencies: ['NOK'],
  toOperators: [2, 3, 4],
};

it.each([
  ['a creation', () => admin.post('/proxies', aProxy())],
  ['an operator with its back operator', () => admin.multipart('/operators', { name: 'Brief' })],
  ['the removal of those two', () => admin.delete('/operators/20')],
  [
    'a nested edit',
    () => admin.multipart('/operators/1', { 'wazdanSettings[url]': 'x', ssBrand: '' }),
  ],
  [
    "a back operator's settings",
    () => admin.multipart('/engine-operators/1', { 'settings[maxCoverage]': '20' }),
  ],
  ['a removal with links', () => admin.delete('/sources/10')],
  ["a partner's operators", () => admin.put('/partners/1', { partners: [1, 5] })],
  ['a rate that others follow', () => admin.put('/currencies/BTC', { toEUR: 50_000 })],
  [
    'a dealer with all tables',
    () => admin.put('/dealers/1', { alltables: true, shortName: 'All' }),
  ],
  ['a removed user', () => admin.delete('/users/3')],
  ['a removed term with its translations', () => admin.delete('/localization/terms/1')],
  ['a removed file', () => admin.delete('/files/1')],
  [
    'a template edit that unlinks',
    () =>
      admin.put('/limits-templates/1', { limits: [{ tableId: 101, currency: 'EUR', type: 1 }] }),
  ],
  [
    'a Copy that creates, overwrites and removes',
    () =>
      admin.post('/limits/copy', {
        ...copy,
        toCurrencies: ['USD'],
        rewriteExisting: true,
        removeExtraLimits: true,
      }),
  ],
  ['Remove All', () => admin.post('/limits/delete-all', { partnerId: [1, 3] })],
  ['a block', () => admin.post('/chat-history/block-user', { playerId: 'p', partnerId: 1 })],
])('takes back %s, and nothing else', async (_, change) => {
  const before = await everything();
  const { id } = await entryOf(change());
  const changed = await everything();
  const { digest } = await ok(undo(id, '?dryRun=true'));
  expect(await everything()).toEqual(changed);
  expect(await entryOf(undo(id, `?digest=${digest}`))).toMatchObject({
    action: 'undo',
    undoes: id,
  });
  expect(await everything()).toEqual(before);
  expect((await undo(id)).status).toBe(409);
});

describe('after a later change', () => {
  it('keeps one to another field, refuses to overwrite one, and can itself be undone', async () => {
    const created = await entryOf(admin.post('/sources', aSource({ name: 'One' })));
    const path = `/sources/${created.key}`;
    const renamed = await entryOf(admin.put(path, { name: 'Two' }));
    const again = await entryOf(admin.put(path, { name: 'Three' }));
    await ok(admin.put(path, { order: 9 }));
    expect((await undo(renamed.id)).body.message).toContain('was changed since (Name)');
    expect((await undo(created.id)).status).toBe(409);

    const undone = await entryOf(undo(again.id));
    expect(await ok(admin.get(path))).toMatchObject({ name: 'Two', order: 9 });
    expect(await ok(admin.get(`/audit/${again.id}`))).toMatchObject({ undoneBy: undone.id });
    await ok(undo(undone.id));
    expect(await ok(admin.get(path))).toMatchObject({ name: 'Three' });
  });

  it('keeps one to another amount of the same limit', async () => {
    const { settings } = await ok(admin.get('/limits/1'));
    const save = (max) =>
      admin.put('/limits/1', { settings: { ...settings, max: { ...settings.max, ...max } } });
    const first = await entryOf(save({ straight: 90 }));
    await ok(save({ straight: 90, split: 190 }));
    await ok(undo(first.id));
    expect((await ok(admin.get('/limits/1'))).settings.max).toMatchObject({
      straight: 100,
      split: 190,
    });
    expect((await undo(first.id)).body.message).toContain('already undone');
  });

  it('leaves alone a record that followed then, and was detached since', async () => {
    const { id } = await entryOf(admin.put('/currencies/IDR', { toEUR: 0.0001 }));
    await ok(admin.put('/currencies/kIDR', { updateType: 0 }));
    expect((await undo(id)).body.message).toContain('currency kIDR was changed since');
  });

  it('does not take a later translation away with its term', async () => {
    const created = await entryOf(admin.post('/localization/terms', { key: 'brief.hello' }));
    await ok(admin.put(`/localization/terms/${created.key}/texts/es`, { text: 'Hola' }));
    expect((await undo(created.id)).body.message).toContain(
      'would also remove what was added since',
    );
  });

  it('passes the same validation as a save', async () => {
    const proxy = aProxy();
    const created = await entryOf(admin.post('/proxies', proxy));
    await ok(admin.post('/sources', aSource({ proxy: proxy.proxyId, proxyPort: 1 })));
    expect((await undo(created.id)).body.message).toContain('It is used by Sources');

    const { id } = await ok(admin.post('/game-types', { name: 'Dice' }));
    const removed = await entryOf(admin.delete(`/game-types/${id}`));
    await ok(admin.post('/game-types', { name: 'dice' }));
    expect((await undo(removed.id)).body.message).toContain('already has Name');
  });
});

it.each([
  ['A command', () => admin.put('/tables/101/closeHand')],
  ['A command', () => admin.post('/half-paused-switch')],
  ['A password change', () => admin.put('/users/2', { password: `${PASSWORD}!` })],
  [
    'This is an event',
    () => server.anonymous.post('/token/get', { username: 'admin', password: PASSWORD }),
  ],
])('says "%s" cannot be undone', async (text, act) => {
  const { id, final } = await entryOf(act());
  expect(final).toContain(text);
  expect(await undo(id)).toMatchObject({ status: 409, body: { message: final } });
});

it('is for an Admin alone where a save is', async () => {
  const user = await server.as(Role.User, { allowedPages: null });
  const { id } = await entryOf(admin.put('/users/2', { email: 'new@example.com' }));
  expect((await undo(id, '', user)).status).toBe(403);
});
