import { beforeEach, describe, expect, test } from 'vitest';
import { png } from '../../../core/testing/images';
import { changeAll } from '../../testing/changeSets';
import { ok, refusedAt } from '../../testing/client';
import { addOperator, addTable } from '../../testing/records';
import { startServer } from '../../testing/startServer';
import { trusted, updating } from '../../engine/plan';

let server;
let admin;

beforeEach(async () => {
  server = await startServer();
  ({ admin } = server);
  for (const tableId of [101, 102]) await addTable(admin, tableId);
});

const copyOf = (id) => ok(admin.get(`/engine-operators/${id}`));

describe('a back operator', () => {
  const SETTINGS = {
    settings: { maxCoverage: 30 },
    lobbyOrderTables: [102, 101],
    ssBrand: 'brand',
  };

  test('is made with its operator in one audit entry, and removed with it', async () => {
    const operator = await addOperator(admin, 'Aurora', {
      ...SETTINGS,
      creditUrl: 'https://a.example/c',
    });
    expect(await copyOf(operator.id)).toMatchObject({
      name: 'Aurora',
      secret: operator.secret,
      urls: { credit: 'https://a.example/c' },
      settings: { maxCoverage: 30, ssBrand: 'brand', lobbyRows: { orderTables: [102, 101] } },
    });
    const entries = await server.rows('sys_audit_entries');
    const last = entries.findLast(({ action }) => action !== 'reveal');
    expect(last).toMatchObject({ resource: 'operators', key: '1', itemCount: 2 });
    await ok(admin.delete('/operators/1'));
    expect(await server.rows('engine_operators')).toEqual([]);
  });

  test('is where settings are edited, and its operator shows them', async () => {
    await addOperator(admin, 'Aurora', SETTINGS);
    expect(await admin.multipart('/operators/1', { settings: { maxCoverage: 1 } })).toMatchObject(
      refusedAt('settings', 'after creation'),
    );
    const logo = new File([png(60, 30)], 'logo.png');
    const copy = await ok(
      admin.multipart('/engine-operators/1', { settings: { maxCoverage: 9 }, logo }),
    );
    expect(copy.settings).toEqual({
      maxCoverage: 9,
      logo: expect.stringMatching(/^pictures\/\w+\.png$/),
    });
    const { settings, lobbyOrderTables } = await ok(admin.get('/operators/1'));
    expect([settings, lobbyOrderTables]).toEqual([{ maxCoverage: 9 }, []]);
  });

  test("gets its operator's new token at once, and keeps its other settings", async () => {
    await addOperator(admin, 'Aurora', { ...SETTINGS, ssAuthToken: 'old' });
    const { settings } = await copyOf(1);
    expect(await ok(admin.multipart('/operators/1', { ssAuthToken: 'new' }))).toMatchObject({
      ssAuthToken: 'new',
      version: 2,
    });
    expect((await copyOf(1)).settings).toEqual({ ...settings, ssAuthToken: 'new' });
  });

  test('gets a new name or wallet URL in the same change set, until that is undone', async () => {
    const urls = { creditUrl: 'https://old.example/c', debitUrl: 'https://old.example/d' };
    await addOperator(admin, 'Aurora', { ...SETTINGS, ...urls });
    await ok(admin.post('/engine-operators/1', { urls: { rollback: 'https://own.example' } }));
    const before = await copyOf(1);
    const edit = { name: 'Borealis', creditUrl: 'https://new.example/c', debitUrl: null };
    await ok(admin.multipart('/operators/1', edit));
    expect(await copyOf(1)).toEqual({
      ...before,
      name: 'Borealis',
      urls: { credit: 'https://new.example/c', rollback: 'https://own.example' },
      version: 3,
    });
    const [entry] = (await ok(admin.get('/audit?action=update'))).items;
    expect(entry).toMatchObject({ resource: 'operators', key: '1', itemCount: 2 });

    await ok(admin.multipart('/operators/1', { getBalanceUrl: 'https://later.example' }));
    await ok(admin.post(`/audit/${entry.id}/undo`, {}));
    expect(await ok(admin.get('/operators/1'))).toMatchObject({ name: 'Aurora', ...urls });
    expect(await copyOf(1)).toEqual({
      ...before,
      urls: { ...before.urls, getBalance: 'https://later.example' },
      version: 5,
    });
  });

  test('does not come back by undo with a wallet URL that was replaced meanwhile', async () => {
    await addOperator(admin, 'Aurora', { debitUrl: 'https://old.example' });
    await ok(admin.delete('/engine-operators/1'));
    const [entry] = (await ok(admin.get('/audit'))).items;
    await ok(admin.multipart('/operators/1', { debitUrl: 'https://new.example' }));
    expect(await admin.post(`/audit/${entry.id}/undo`, {})).toHaveProperty('status', 409);
  });

  test('gives its new token to its operator, until that is undone', async () => {
    await addOperator(admin, 'Aurora', { ssBrand: 'brand', ssAuthToken: 'old' });
    await ok(admin.multipart('/engine-operators/1', { settings: { ssAuthToken: 'new' } }));
    const shared = async () => {
      const { ssBrand, ssAuthToken, version } = await ok(admin.get('/operators/1'));
      return [ssBrand, ssAuthToken, version];
    };
    expect(await shared()).toEqual([null, 'new', 2]);

    const [entry] = (await ok(admin.get('/audit?resource=engine-operators'))).items;
    await ok(admin.post(`/audit/${entry.id}/undo`, {}));
    expect(await shared()).toEqual(['brand', 'old', 3]);
    expect((await copyOf(1)).settings).toMatchObject({ ssBrand: 'brand', ssAuthToken: 'old' });
  });

  test('comes back by undo, but not with a token that was replaced meanwhile', async () => {
    await addOperator(admin, 'Aurora', { ssAuthToken: 'old' });
    const removeAndUndo = async (meanwhile) => {
      await ok(admin.delete('/engine-operators/1'));
      const [entry] = (await ok(admin.get('/audit?resource=engine-operators'))).items;
      await ok(admin.multipart('/operators/1', meanwhile));
      return admin.post(`/audit/${entry.id}/undo`, {});
    };
    await ok(removeAndUndo({ apiId: 7 }));
    expect(await removeAndUndo({ ssAuthToken: 'new' })).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining('changed since') },
    });
    await ok(admin.raw('POST', '/operators/sync-all'));
    expect((await copyOf(1)).settings).toMatchObject({ ssAuthToken: 'new' });
  });

  test('lets its operator be edited with empty lists for the settings that it lacks', async () => {
    await addOperator(admin, 'Aurora');
    await ok(admin.multipart('/engine-operators/1', { settings: { maxCoverage: 9 } }));
    const edit = {
      name: 'Borealis',
      settings: { maxCoverage: 9, hideControls: [], maxCoverageMap: {} },
      lobbyOrderTables: [],
      lobbyOrderGroups: [],
    };
    expect(await ok(admin.multipart('/operators/1', edit))).toHaveProperty('name', 'Borealis');
  });

  test.each(['null', 'undefined', '[object Object]'])('takes no logo "%s"', async (logo) => {
    await addOperator(admin, 'Aurora');
    for (const path of ['/operators/1', '/engine-operators/1']) {
      expect(await admin.multipart(path, { logo })).toMatchObject(refusedAt('logo', 'an image'));
    }
  });

  test('is added or refreshed by Sync all, which leaves settings alone', async () => {
    await addOperator(admin, 'Borealis', { creditUrl: 'https://new.example' });
    await addOperator(admin, 'Fjord', SETTINGS);
    const lost = await ok(admin.delete('/engine-operators/2'));
    await ok(admin.multipart('/engine-operators/1', { settings: { ssBrand: 'own' } }));
    const drifted = { name: 'Aurora', urls: { debit: 'https://old.example' } };
    await changeAll(server, 'engine-operators', [trusted(updating(1, drifted))]);

    expect(await ok(admin.raw('POST', '/operators/sync-all'))).toEqual({ created: 1, updated: 1 });
    const { name, urls, settings } = await copyOf(1);
    expect([name, urls, settings]).toEqual([
      'Borealis',
      { credit: 'https://new.example' },
      { ssBrand: 'own' },
    ]);
    expect(await copyOf(2)).toEqual({ ...lost, suspended: false });
    expect(await ok(admin.raw('POST', '/operators/sync-all'))).toEqual({ created: 0, updated: 0 });
  });

  test('made by itself never shares an id with a later operator', async () => {
    await addOperator(admin, 'Aurora');
    const alone = await ok(admin.multipart('/engine-operators', { name: 'Alone', secret: 'abc' }));
    const later = await addOperator(admin, 'Fjord');
    expect([alone.id, later.id]).toEqual([2, 3]);
    expect(await admin.multipart('/engine-operators/2', { urls: '{' })).toMatchObject(
      refusedAt('urls', 'The Urls must be a valid json string'),
    );
  });
});
