import { expect, it } from 'vitest';
import { ok } from '../server/testing/client';
import { letPass } from '../server/testing/clock';
import { activeAlarms, watch } from '../server/testing/watch';
import { startDemo } from './testing/startDemo';

const { server, admin, control, tick } = await startDemo();

/** The alarms about tables, once so much time has passed for the engine and for Pitboss. */
async function after(seconds: number) {
  for (let left = seconds; left > 0; left -= 15) {
    await tick(15);
    letPass({ seconds: 15 });
    await watch(server);
  }
  const alarms = (await activeAlarms(admin)).filter(({ page }) => page === '/table-operations');
  return alarms.map(({ kind, tableId }) => `${kind} ${tableId}`).sort();
}

it('gives each troubled table its alarm, and no other table any', async () => {
  await ok(admin.post('/alarm-thresholds', { kind: 'croupier', seconds: 45 }));
  const troubles = { 101: 'stall', 103: 'no-croupier', 104: 'disobey' };
  for (const [id, trouble] of Object.entries(troubles))
    await control('table', { tableId: Number(id), trouble });
  expect(await after(90)).toEqual(['croupier 103', 'mismatch 104', 'stuck 101']);

  await ok(admin.put('/tables/104/closeHand'));
  expect((await tick(0)).tables[104].status).not.toBe('closed');
  await control('table', { trouble: 'none' });
  expect(await after(60)).toEqual([]);
  expect((await tick(0)).tables[104].status).toBe('closed');
});
