import { expect, test } from 'vitest';
import { Role } from '../../../core/access';
import { ok } from '../../testing/client';
import { PLATFORM_KEY, startRecorder } from '../../testing/startLive';
import { startServer } from '../../testing/startServer';
import { startSmtp } from '../../testing/startSmtp';
import { backupOf } from '../../testing/storedData';
import { floorWatcher } from '../floor/watchers';

const game = await startRecorder({ tables: {} });
const refused = new Set(['nobody@example.com']);
const smtp = await startSmtp({
  onRcptTo: ({ address }, _, done) => done(refused.has(address) ? new Error('Unknown') : null),
});
const env = { PITBOSS_GAME_URL: game.url, PITBOSS_PLATFORM_KEY: PLATFORM_KEY, SMTP_URL: smtp.url };
const server = await startServer({ env });
const { admin } = server;

const step = async (wanted: string) =>
  (await ok(admin.get('/overview'))).steps.find(({ name }) => name === wanted);
const isDone = async (name: string) => (await step(name)).done;

test('the game back end counts once it has answered, and the page asks it nothing', async () => {
  expect(await step('game')).toEqual({ name: 'game', done: false, isSet: true });
  expect(game.calls).toEqual([]);
  for (const [answer, expected] of [
    [[401, {}], { done: false, fault: { params: { status: 401 } } }],
    [{ tables: {} }, { done: true }],
    [[500, {}], { done: true }],
  ]) {
    game.answer = answer;
    await floorWatcher(server.context).look();
    expect(await step('game')).toMatchObject(expected);
  }
});

test('mail counts once one was accepted', async () => {
  const channel = { name: 'Desk', type: 'mail', address: 'nobody@example.com', enabled: false };
  const { id } = await ok(admin.post('/alarm-channels', channel));
  await admin.post(`/alarm-channels/${id}/test`);
  expect(await step('mail')).toMatchObject({ done: false, fault: { key: 'alarm.mail' } });
  refused.clear();
  await ok(admin.post(`/alarm-channels/${id}/test`));
  expect(await isDone('mail')).toBe(true);
});

test('a role counts once someone has it, and a rule and a backup once they are made', async () => {
  const user = await server.addUser();
  expect(await Promise.all(['roles', 'rule', 'backup'].map(isDone))).toEqual([false, false, false]);
  await ok(admin.put(`/users/${user.id}`, { roles: [1] }));
  await server.addUser({ type: Role.Admin });
  await ok(admin.post('/approval-rules', { page: '/limits', verbs: ['edit'] }));
  await backupOf(server.data);
  expect(await Promise.all(['roles', 'rule', 'backup'].map(isDone))).toEqual([true, true, true]);
});

test('what worked at another address does not count', async () => {
  const other = { PITBOSS_GAME_URL: `${game.url}/other`, SMTP_URL: (await startSmtp()).url };
  await server.restart({ env: { ...env, ...other } });
  expect(await Promise.all(['game', 'mail'].map(isDone))).toEqual([false, false]);
});
