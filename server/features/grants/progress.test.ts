import { expect, it } from 'vitest';
import { ok } from '../../testing/client';
import { ledger } from './ledger';
import { startGrants } from './testing/startGrants';

const { server, admin, aRow } = await startGrants();

it('names the same cause of waiting, whichever grant has it', async () => {
  const { batch } = await ok(admin.post('/wazdan-freespins/import', [aRow('a'), aRow('b')]));
  const waiting = async () => (await ok(admin.get(`/grants/batches/${batch}`))).waiting;
  expect(await waiting()).toBeNull();

  for (const reasons of [
    ['Busy', 'Down'],
    ['Down', 'Busy'],
    [null, 'Busy'],
  ]) {
    for (const [index, { id }] of (await server.rows('grants')).entries()) {
      await ledger(server.context.database.writer)
        .updateTable('grants')
        .set({ status: 'pending', reason: reasons[index] })
        .where('id', '=', id)
        .execute();
    }
    expect(await waiting(), reasons.join()).toBe('Busy');
  }
});
