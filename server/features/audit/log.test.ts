import { expect, it } from 'vitest';
import { Role } from '../../../core/access';
import { decodeText } from '../../../core/files/decodeText';
import { wholeCsv } from '../../../core/testing/wholeCsv';
import { FAMILY_DEFAULTS } from '../../../domain/limits/limit';
import { ok } from '../../testing/client';
import { addOperator } from '../../testing/records';
import { startLive } from '../../testing/startLive';

const { server, admin } = await startLive();
const entries = async (query = {}, client = admin) => (await ok(client.get('/audit', query))).items;

async function exported(query: string) {
  const headers = { authorization: `Bearer ${admin.token}` };
  const response = await fetch(`${server.url}/api/v1/audit/export?${query}`, { headers });
  return Buffer.from(await response.arrayBuffer());
}

const { id, secret } = await addOperator(admin, 'Audited', {
  wazdanSettings: { code: 'a', secret: 'first-key' },
  settings: { ssAuthToken: 'first-key' },
});
await ok(
  admin.multipart(
    `/operators/${id}`,
    { name: '=Renamed', 'wazdanSettings[secret]': 'second-key' },
    { headers: { 'x-reason': 'Asked%20for' } },
  ),
);
const row = { tableId: 1, currency: 'EUR', type: 1, settings: FAMILY_DEFAULTS.roulette };
await ok(admin.post('/limits-templates', { name: 'T', limits: [row, { ...row, tableId: 2 }] }));
await ok(admin.post('/limits', { partnerId: 1, templateId: 1 }));
await ok(admin.put('/limits-templates/1', { limits: [row] }));

it('says who changed what and why, newest first, and shows secrets only as changed', async () => {
  const found = await entries({ resource: 'operators', key: id, actor: 'ADMIN' });
  expect(found).toMatchObject([
    {
      actor: 'admin',
      action: 'update',
      key: String(id),
      reason: 'Asked for',
      before: { name: 'Audited', wazdanSettings: { secret: '(hidden)' } },
      after: {
        name: '=Renamed',
        secret: '(hidden)',
        wazdanSettings: { code: 'a', secret: '(changed)' },
      },
    },
    { action: 'create', before: null, final: null },
  ]);
  const everything = [
    await entries({ limit: 1000 }),
    await ok(admin.get(`/audit/${found[1].id}/items`)),
    await ok(admin.post(`/audit/${found[0].id}/undo?dryRun=true`)),
    String(await exported('')),
  ];
  expect(JSON.stringify(everything)).not.toMatch(new RegExp(`first-key|second-key|${secret}`));
});

it("has a bulk change as one entry, which is also in each of its records' history", async () => {
  const [bulk] = await entries({ resource: 'limits', action: 'create' });
  expect(bulk).toMatchObject({ key: null, after: null, itemCount: 2 });
  expect(await ok(admin.get(`/audit/${bulk.id}/items?limit=1&offset=1`))).toMatchObject({
    items: [{ key: '2', after: { tableId: 2 } }],
    pagination: { totalCount: 2 },
  });
  expect(await entries({ resource: 'limits', key: 2 })).toMatchObject([
    {
      action: 'update',
      resource: 'limits',
      before: { templateId: 1 },
      after: { templateId: null },
    },
    { id: bulk.id, key: '2', after: { tableId: 2 } },
  ]);
});

it('filters by dates', async () => {
  expect(await entries({ endDate: '2020-01-01' })).toEqual([]);
  expect(await entries({ startDate: '2020-01-01', limit: 1 })).toHaveLength(1);
  expect((await admin.get('/audit?startDate=soon')).status).toBe(400);
});

it('exports a line for each changed field, as inert text, and records that', async () => {
  const file = await exported('resource=operators&action=update');
  expect(
    wholeCsv(decodeText(file)).rows.map(({ cells }) => [cells.Field, cells.Before, cells.After]),
  ).toEqual([
    ['name', 'Audited', '=Renamed'],
    ['wazdanSettings.secret', '(hidden)', '(changed)'],
  ]);
  expect(String(file)).toContain(";'=Renamed");
  expect(await entries({ limit: 1 })).toMatchObject([
    { action: 'export', resource: 'audit', after: { action: 'update' } },
  ]);
});

it('holds sign-ins and failures with their address, and not a name that is nobody', async () => {
  await server.anonymous.post('/token/get', { username: 'My-password-1', password: 'x' });
  await server.signIn();
  expect(await entries({ resource: 'users', limit: 2 })).toMatchObject([
    { action: 'sign-in', actor: 'admin', address: '127.0.0.1' },
    { action: 'sign-in-failed', actor: '(unknown name)', address: '127.0.0.1' },
  ]);
});

it('is a page right, and shows only what the viewer may open', async () => {
  expect(
    (await (await server.as(Role.User, { allowedPages: ['/limits'] })).get('/audit')).status,
  ).toBe(403);
  const viewer = await server.as(Role.User, { allowedPages: ['/audit', '/limits'] });
  const seen = await entries({ limit: 1000 }, viewer);
  expect(new Set(seen.map(({ resource }) => resource))).toEqual(new Set(['limits', 'audit']));
  expect(await entries({ resource: 'operators' }, viewer)).toEqual([]);

  const [[hidden], [template]] = [
    await entries({ resource: 'operators' }),
    await entries({ resource: 'limits-templates' }),
  ];
  expect((await viewer.get(`/audit/${hidden.id}/items`)).status).toBe(404);
  expect((await viewer.post(`/audit/${hidden.id}/undo`)).status).toBe(404);
  expect((await ok(viewer.get(`/audit/${template.id}/items`))).items).toMatchObject([
    { resource: 'limits' },
  ]);
  expect((await viewer.post(`/audit/${template.id}/undo`)).status).toBe(403);
});

it("records the console's export of a list, for whoever may open that list", async () => {
  const user = await server.as(Role.User, { allowedPages: ['/dealers'] });
  const details = { rows: 3, columns: 'Name, Uid', filter: '{"name":"a"}' };
  const record = async (resource) =>
    (await user.post('/audit/exports', { resource, ...details })).status;
  expect([await record('dealers'), await record('users'), await record('none')]).toEqual([
    200, 403, 400,
  ]);
  expect(await entries({ limit: 1 })).toMatchObject([
    { actor: user.user.username, action: 'export', resource: 'dealers', after: details },
  ]);
});
