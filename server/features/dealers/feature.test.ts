import { expect, it } from 'vitest';
import { Role } from '../../../core/access';
import { ok, refusedAt } from '../../testing/client';
import { startLive } from '../../testing/startLive';

const { server, admin } = await startLive();
const aDealer = (fields = {}) => ({ name: 'Ilze Kalna', password: '0042', manager: 1, ...fields });

it.each([
  [{ name: 'Ana' }, 'name'],
  [{ password: '123' }, 'password'],
  [{ authCode: 'Код-1' }, 'authCode'],
  [{ viewer: 1 }, 'manager'],
  [{ manager: 0 }, 'manager'],
  [{ tables: [9] }, 'tables'],
])('refuses %j', async (fields, path) => {
  expect(await admin.post('/dealers', aDealer(fields))).toMatchObject(refusedAt(path));
});

it('makes a uid, keeps barcodes unique, and clears the tables of one who has all', async () => {
  const dealer = await ok(
    admin.post('/dealers', aDealer({ manager: true, authCode: '0-11', tables: [2] })),
  );
  expect(dealer).toMatchObject({
    uid: expect.stringMatching(/^\w{8}$/),
    manager: 1,
    password: '0042',
  });
  expect((await admin.post('/dealers', aDealer({ authCode: '0-11' }))).status).toBe(409);
  expect((await ok(admin.put(`/dealers/${dealer.id}`, { alltables: 1 }))).tables).toEqual([]);
});

it('gives a manager only the dealers who work at none but their tables', async () => {
  const manager = await server.as(Role.GameProviderExtended, { tables: [1] });
  const own = await ok(manager.post('/dealers', aDealer({ tables: [1] })));
  const shared = await ok(admin.post('/dealers', aDealer({ tables: [1, 2] })));
  expect((await ok(manager.get('/dealers'))).items).toMatchObject([{ id: own.id }]);
  expect((await manager.delete(`/dealers/${shared.id}`)).status).toBe(404);
  for (const fields of [{ tables: [1, 2] }, { tables: [] }, { alltables: true }]) {
    expect((await manager.put(`/dealers/${own.id}`, fields)).status).toBe(403);
  }
});

it('stores a photo, and nothing that is no picture', async () => {
  const upload = (content) =>
    admin.multipart('/dealers/upload-photo', { file: new File([content], 'a.png') });
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  const { url } = await ok(upload(svg));
  expect(await (await fetch(`${server.url}/uploads${url}`)).text()).toBe(svg);
  expect(await upload('<html>')).toMatchObject(refusedAt('file', 'Photo'));
});
