import { afterEach, describe, expect, test, vi } from 'vitest';
import { Role } from '../../core/access';
import { widgets } from '../../resources/testing/widgets';
import { changeAll, createAll } from '../testing/changeSets';
import { ok, refusedAt } from '../testing/client';
import { letPass } from '../testing/clock';
import { addTable, aProxy, aSource, aWidget } from '../testing/records';
import { startServer } from '../testing/startServer';
import { creating, updating } from './plan';

const server = await startServer({ resources: [widgets] });
const { admin } = server;

const create = (fields?) => ok(admin.post('/widgets', aWidget(fields)));
const statusesOf = async (calls) =>
  (await Promise.all(calls)).map(({ status }) => status).toSorted((a, b) => a - b);
const WRITTEN = [
  'widgets',
  'widgets__gameTypes',
  'sys_counters',
  'sys_audit_entries',
  'sys_idempotency',
];
const everything = () => Promise.all(WRITTEN.map(server.rows));

afterEach(() => vi.restoreAllMocks());

describe('versions', () => {
  test.each([
    ['"2"', 200],
    ['W/"2"', 200],
    ['*', 200],
    ['"1"', 412],
    ['"3"', 412],
    ['two', 400],
  ])('at version 2, If-Match: %s gives %i', async (header, status) => {
    const path = `/widgets/${(await create()).code}`;
    await ok(admin.put(path, { name: 'Second' }));
    expect((await admin.put(path, {}, { 'if-match': header })).status).toBe(status);
    expect((await admin.delete(path, { 'if-match': header })).status).toBe(status);
  });

  test('of several saves from one version, one wins', async () => {
    const path = `/widgets/${(await create()).code}`;
    const saves = ['aa', 'bb', 'cc'].map((name) =>
      admin.put(path, { name }, { 'if-match': '"1"' }),
    );
    expect(await statusesOf(saves)).toEqual([200, 412, 412]);
  });

  test('parallel saves of different fields both last', async () => {
    const path = `/widgets/${(await create()).code}`;
    await Promise.all([admin.put(path, { rate: 1 }), admin.put(path, { count: 2 })]);
    expect(await ok(admin.get(path))).toMatchObject({ rate: 1, count: 2, version: 3 });
  });
});

describe('Idempotency-Key', () => {
  const key = () => ({ 'idempotency-key': crypto.randomUUID() });

  test('repeats, parallel ones too, make one record and get the first answer', async () => {
    const [body, headers] = [aSource(), key()];
    const send = () => ok(admin.post('/sources', body, headers));
    const [first, ...repeats] = [...(await Promise.all([send(), send(), send()])), await send()];
    expect(repeats).toEqual([first, first, first]);
    expect((await ok(admin.get('/sources', { name: body.name }))).items).toEqual([first]);
  });

  test('a repeated removal is not a 404', async () => {
    const [path, headers] = [`/widgets/${(await create()).code}`, key()];
    expect(await ok(admin.delete(path, headers))).toEqual(await ok(admin.delete(path, headers)));
  });

  test('another body, or another record, is a 409', async () => {
    const [first, second, headers] = [await create(), await create(), key()];
    await ok(admin.put(`/widgets/${first.code}`, { rate: 1 }, headers));
    expect(await admin.put(`/widgets/${first.code}`, { rate: 2 }, headers)).toMatchObject({
      status: 409,
      body: { code: 11 },
    });
    expect((await admin.put(`/widgets/${second.code}`, { rate: 1 }, headers)).status).toBe(409);
  });

  test('failures and dry runs store none, and each user and route has its own', async () => {
    const headers = key();
    expect((await admin.post('/widgets', {}, headers)).status).toBe(400);
    await ok(admin.post('/widgets?dryRun=true', aWidget(), headers));
    await ok(admin.post('/widgets', aWidget(), headers));
    await ok(admin.post('/proxies', aProxy(), headers));
    await ok(
      (await server.as(Role.User, { allowedPages: null })).post('/widgets', aWidget(), headers),
    );
  });

  test('lapses after 24 hours', async () => {
    const headers = key();
    await ok(admin.post('/widgets', aWidget(), headers));
    const send = async () => (await server.signIn()).post('/widgets', aWidget(), headers);
    letPass({ hours: 23 });
    expect((await send()).status).toBe(409);
    letPass({ hours: 1, seconds: 1 });
    expect((await send()).status).toBe(200);
  });
});

describe('a dry run', () => {
  test('answers with counts and differences, and writes nothing', async () => {
    const { code } = await create();
    const before = await everything();
    const path = `/widgets/${code}?dryRun=true`;
    const none = { created: 0, updated: 0, removed: 0 };
    expect(await ok(admin.post('/widgets?dryRun=true', aWidget()))).toMatchObject({
      ...none,
      created: 1,
    });
    expect(await ok(admin.put(path, { rate: 2 }))).toMatchObject({
      ...none,
      updated: 1,
      items: [{ key: code, before: { rate: null }, after: { rate: 2 } }],
    });
    expect(await ok(admin.delete(path))).toMatchObject({ ...none, removed: 1 });
    expect(await admin.put(path, { name: '' })).toMatchObject(refusedAt('name'));
    expect(await admin.delete(`/widgets/${code}?dryRun=yes`)).toMatchObject(refusedAt('dryRun'));
    expect(await everything()).toEqual(before);
  });

  test('has a digest that holds until the outcome would differ', async () => {
    const path = `/widgets/${(await create()).code}`;
    const digestOf = async () => (await ok(admin.put(`${path}?dryRun=true`, { rate: 2 }))).digest;
    const stale = await digestOf();
    await ok(admin.put(path, { name: 'Meanwhile' }));
    expect((await admin.put(`${path}?digest=${stale}`, { rate: 2 })).status).toBe(412);
    await ok(admin.put(`${path}?digest=${await digestOf()}`, { rate: 2 }));
  });
});

describe('nothing is half-written', () => {
  test.each(['review', 'applied'])('when the %s hook fails', async (hook) => {
    const before = await everything();
    const hooks = { [hook]: () => Promise.reject(new Error('inner detail')) };
    vi.spyOn(server.context, 'hooksOf').mockReturnValue(hooks);
    const body = aWidget({ gameTypes: [1] });
    const answer = await admin.post('/widgets', body, { 'idempotency-key': hook });
    expect(answer.status).toBe(500);
    expect(answer.body.message).not.toContain('inner detail');
    expect(server.logs.join('')).toContain('inner detail');
    expect(await everything()).toEqual(before);
  });

  test.each([
    ['is invalid', { name: 'x' }, '1.name', 400],
    ['refers to nothing', { tableId: 404 }, '1.tableId', 400],
    ['repeats an earlier key', { code: 'FIRST' }, '1.code', 409],
  ])('when a later row %s', async (_, fields, path, status) => {
    const before = await everything();
    await expect(
      createAll(server, 'widgets', [aWidget({ code: 'first' }), aWidget(fields)]),
    ).rejects.toMatchObject({ status, details: { errors: { [path]: expect.anything() } } });
    expect(await everything()).toEqual(before);
  });
});

test('one set mixes verbs, over more rows than one statement takes', async () => {
  const [kept, gone] = [await create(), await create()];
  const many = Array.from({ length: 1500 }, () => aWidget({ name: 'Bulk', gameTypes: [2, 1] }));
  await changeAll(server, 'widgets', [
    updating(kept.code, { name: 'Bulk' }),
    { verb: 'remove', key: gone.code },
    ...many.map(creating),
  ]);
  expect(await ok(admin.get('/widgets', { name: 'Bulk', offset: 1500 }))).toMatchObject({
    items: [many.at(-1)],
    pagination: { totalCount: 1501 },
  });
  expect((await admin.get(`/widgets/${gone.code}`)).status).toBe(404);
});

describe('integrity', () => {
  test('a duplicate is a 409 at the field, in any case and in a race', async () => {
    const sends = ['Ёлка', 'ёЛКА', 'ёлка'].map((code) => admin.post('/widgets', aWidget({ code })));
    expect(await statusesOf(sends)).toEqual([200, 409, 409]);
    expect(await admin.put('/game-types/2', { name: 'POKER' })).toMatchObject(
      refusedAt('name', 'Another game type already has Name POKER', 409),
    );
    await ok(admin.put('/game-types/9', { name: 'POKER' }));
  });

  test('a record in use stays, and the 409 says what uses it', async () => {
    await addTable(admin, 7);
    const source = await ok(admin.post('/sources', aSource({ name: 'Feed', tables: [7] })));
    const widget = await create({ name: 'Holder', tableId: 7 });
    expect(await admin.delete('/tables/7')).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining('Sources (1: Feed) and Widgets (1: Holder)') },
    });
    await ok(admin.delete(`/sources/${source.id}`));
    await ok(admin.put(`/widgets/${widget.code}`, { tableId: null }));
    await ok(admin.delete('/tables/7'));
  });

  test('an id is never reused', async () => {
    const { id, code } = await create();
    await ok(admin.delete(`/widgets/${code}`));
    await server.restart();
    expect((await create({ code })).id).toBe(id + 1);
  });
});
