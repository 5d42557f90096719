import path from 'node:path';
import { expect, it } from 'vitest';
import { ALREADY_GRANTED } from '../../../domain/grants/wire';
import { backUp, restore } from '../../maintenance';
import { readSettings } from '../../settings';
import { ok } from '../../testing/client';
import { letPass } from '../../testing/clock';
import { temporaryData, temporaryFolder } from '../../testing/temporaryData';
import { ledger } from './ledger';
import { inDays, startGrants } from './testing/startGrants';

it('a restored server sends a queued grant again only where a repeat is safe', async () => {
  const { server, admin, provider, aWazdan, anIssue } = await startGrants();
  for (const body of [aWazdan(), aWazdan(), aWazdan()])
    await ok(admin.post('/wazdan-freespins/add', body));
  await ok(admin.post('/softswiss/freespins/add', anIssue()));
  // As a backup would have found them just before their delivery. Outside the outbox, this server lets them rest.
  const grants = ledger(server.context.database.writer).updateTable('grants');
  await grants.set({ status: 'pending' }).where('id', 'in', [2, 3, 4]).execute();
  const file = path.join(await temporaryFolder(), 'backup.tar.gz');
  await backUp(file, server.context.settings);

  const data = await temporaryData();
  expect(await restore(file, readSettings(data))).toMatch(/now Unknown.*: 2\./);
  provider.calls = [];
  const allowed = { PITBOSS_OUTBOUND_ALLOW: provider.url };
  await server.restart({ env: { ...data, ...allowed } });
  const statuses = async () => (await server.rows('grants')).map(({ status }) => status);
  await expect.poll(statuses).toEqual(['delivered', 'unknown', 'unknown', 'delivered']);
  expect(provider.calls.map(({ body }) => Object.keys(body))).toEqual([
    expect.arrayContaining(['issue_id']),
  ]);
  await ok((await server.signIn()).post('/grants/2/settle', { as: 'delivered' }));
  await server.app.close();
});

it('for a day after a restore, a grant that the ledger may have lost needs a confirmation', async () => {
  const { server, admin, provider, aWazdan, aRow } = await startGrants();
  const [form, kept, lost] = [aWazdan({ endDate: inDays(5) }), aRow(1), aRow(2)];
  const [ADD, IMPORT] = ['/wazdan-freespins/add', '/wazdan-freespins/import'];
  await ok(admin.post(IMPORT, [kept]));
  const file = path.join(await temporaryFolder(), 'backup.tar.gz');
  await backUp(file, server.context.settings);
  await ok(admin.post(ADD, form));
  await ok(admin.post(IMPORT, [lost]));

  const data = await temporaryData();
  await restore(file, readSettings(data));
  await server.restart({ env: { ...data, PITBOSS_OUTBOUND_ALLOW: provider.url } });
  provider.calls = [];
  const staff = await server.signIn();
  const message = expect.stringContaining('restored from a backup');
  const held = { status: 409, body: { code: ALREADY_GRANTED, message } };
  expect(await staff.post(ADD, form)).toMatchObject(held);
  expect(await staff.post(IMPORT, [lost])).toMatchObject(held);
  expect(await ok(staff.post(`${IMPORT}?dryRun=true`, [kept, lost]))).toMatchObject({
    repeats: [{ id: 1 }],
    errors: [{ id: 2, message }],
  });
  expect(provider.calls).toEqual([]);

  await ok(staff.post(`${IMPORT}?repeat=true`, [lost]));
  expect(provider.calls).toHaveLength(1);
  letPass({ hours: 25 });
  await ok((await server.signIn()).post(ADD, { ...form, startDate: inDays(1) }));
});
