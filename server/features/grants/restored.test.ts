import path from 'node:path';
import { expect, it } from 'vitest';
import { backUp, restore } from '../../maintenance';
import { readSettings } from '../../settings';
import { ok } from '../../testing/client';
import { temporaryData, temporaryFolder } from '../../testing/temporaryData';
import { ledger } from './ledger';
import { startGrants } from './testing/startGrants';

const { server, admin, provider, aWazdan, anIssue } = await startGrants();

it('a restored server sends a queued grant again only where a repeat is safe', async () => {
  for (const body of [aWazdan(), aWazdan(), aWazdan()])
    await ok(admin.post('/wazdan-freespins/add', body));
  await ok(admin.post('/softswiss/freespins/add', anIssue()));
  // As a backup would have found them just before their delivery. Not due, so this server rests.
  const grants = ledger(server.context.database.writer).updateTable('grants');
  const dueAt = Date.now() + 3_600_000;
  await grants.set({ status: 'pending', dueAt }).where('id', 'in', [2, 4]).execute();
  await grants.set({ status: 'sending', dueAt }).where('id', '=', 3).execute();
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
  await ok(admin.post('/grants/2/settle', { as: 'delivered' }));
  await server.app.close();
});
