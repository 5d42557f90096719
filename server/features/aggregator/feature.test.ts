import { expect, it } from 'vitest';
import { Role } from '../../../core/access';
import { ok, refusedAt } from '../../testing/client';
import { letPass } from '../../testing/clock';
import { startLive, startRecorder } from '../../testing/startLive';

const obedient = ({ path }) => ({ version: '4.2', paused: path === '/pause' });
const [first, second] = [await startRecorder(obedient), await startRecorder(obedient)];
const { server, admin, game, lastAudit } = await startLive({
  PITBOSS_AGGREGATOR_URLS: `${first.url}/, ${second.url}`,
  PITBOSS_IDLE_SECONDS: '86400',
});

it('shows null for an aggregator that answers nonsense', async () => {
  second.answer = { paused: 'perhaps' };
  expect(await ok(admin.get('/aggregator-admin'))).toEqual({
    [first.url]: { version: '4.2', paused: false },
    [second.url]: null,
  });
});

it('pauses only configured aggregators', async () => {
  await ok(admin.post('/aggregator-admin/pause', { url: first.url }));
  expect(await lastAudit()).toMatchObject({ action: 'pause', key: first.url });
  expect(await admin.post('/aggregator-admin/pause', { url: game.url })).toMatchObject(
    refusedAt('url'),
  );
  expect([first.calls.length, second.calls.length, game.calls.length]).toEqual([1, 0, 0]);
});

it('tries all, and names the one that did not confirm', async () => {
  first.answer = { paused: false };
  const answer = await admin.get('/aggregator-admin/pause-all');
  expect(answer).toMatchObject(refusedAt(first.url, 'makes no sense', 502));
  expect(answer.body.message).toContain('1 of 2 aggregators confirmed the pause');
  expect(answer.headers.get('cache-control')).toBe('no-store');
  await admin.raw('HEAD', '/aggregator-admin/resume-all');
  expect(second.calls.map(({ path }) => path)).toEqual(['/pause']);
});

it('toggles the half-pause, or sets the wanted state', async () => {
  const states = [];
  for (const body of [undefined, { isHalfPaused: true }, {}, { isHalfPaused: false }]) {
    states.push((await ok(admin.post('/half-paused-switch', body))).isHalfPaused);
  }
  expect(states).toEqual([true, true, false, false]);
});

it('counts a deployment down from an hour, for everyone to see and few to switch', async () => {
  letPass({});
  await ok(admin.post('/in-release-switch', { key: 'ignored' }));
  letPass({ minutes: 10 });
  await ok(admin.post('/in-release-switch', { inRelease: true }));
  const desk = await server.as(Role.AdminChatManager);
  expect((await ok(desk.get('/is-half-paused'))).inRelease).toEqual({
    ownerName: 'admin',
    time: 3000,
  });
  expect((await desk.post('/in-release-switch')).status).toBe(403);
  letPass({ minutes: 50 });
  expect((await ok((await server.signIn()).get('/is-half-paused'))).inRelease).toBeNull();
});
