import { expect } from 'vitest';
import { ok } from '../../testing/client';
import { at } from './walker';

export async function expectPlayerOperations(live, expectOperation) {
  const { server, admin } = live;
  async function waiting(id: string) {
    const said = { id, tableId: 1, type: 'user', message: 'Hi', operatorId: 1, playerId: id };
    const messages = [{ ...said, at: new Date().toISOString() }];
    await ok(live.platform('/chat-messages', { messages }));
    return at((await ok(admin.get('/chat-queue'))).items[0].id);
  }
  const first = await waiting('first');
  for (const step of ['take', 'release', 'skip'])
    await expectOperation(`POST ~/chat-queue/:id/${step}`, {}, first);
  await expectOperation('POST ~/chat-queue/:id/reply', { message: 'Yes' }, await waiting('next'));
  const flag = { id: 1, kind: 'abuse', tableId: 1, operatorId: 1, playerId: 'p', state: 'open' };
  await server.context.database.writer.insertInto('chat_flags').values(flag).execute();
  await expectOperation('POST ~/chat-flags/:id/close', { outcome: 'noted' }, at(1));
  const [route, player] = ['~/players/:operatorId/:playerId', at(1, 'first')];
  await expectOperation(`POST ${route}/hold`, undefined, { ...player, needsReason: true });
  await expectOperation(`DELETE ${route}/hold`, undefined, player);
  await expectOperation(`POST ${route}/erase`, undefined, { ...player, needsReason: true });
  // After an approval, a job blanks the chat. The next step must not see that as its own doing.
  await expect.poll(() => server.rows('player_erasures')).toMatchObject([{ isFinished: 1 }]);
}
