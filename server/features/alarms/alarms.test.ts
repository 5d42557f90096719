import { beforeEach, expect, it } from 'vitest';
import { Role } from '../../../core/access';
import { SERVER } from '../../context';
import { withRights, withToken } from '../../testing/access';
import { ok } from '../../testing/client';
import { listen } from '../../testing/listen';
import { activeAlarms, aSignInAlarm, look } from '../../testing/watch';
import alarms from './feature';
import { TEND } from './tending';
import { startFloor } from './testing/startFloor';

const floor = await startFloor();
const { server, admin, world, names, after, everRaised, alarmOf, lastAudit } = floor;
const OPERATING = ['/table-operations:view', '/table-operations:edit'];
const acknowledge = (client, { id }, body?) => client.post(`/alarms/${id}/acknowledge`, body);

beforeEach(async () => {
  await ok(admin.post('/alarm-thresholds', { kind: 'croupier', seconds: 0 }));
});

async function emptySeat(tableId: number) {
  world.empty.push(tableId);
  await after(0);
  return (await ok(admin.get(`/alarms?tableId=${tableId}`))).items[0];
}

it('raises one alarm however many look at once, and keeps it over a restart', async () => {
  world.empty = [1];
  const before = await lastAudit();
  await look(server);
  await Promise.all([1, 2, 3].map(() => server.context.submit(SERVER, TEND, { kind: 'stuck' })));
  expect(await lastAudit()).toEqual(before);
  const seen = await ok(acknowledge(admin, await alarmOf('croupier'), { note: '<b>Mine</b>' }));
  expect(seen).toMatchObject({
    state: 'acknowledged',
    acknowledgedBy: 'admin',
    note: '<b>Mine</b>',
  });
  expect(await lastAudit()).toMatchObject({ action: 'acknowledge', resource: 'alarms' });

  await server.restart();
  await after(20);
  expect(await alarmOf('croupier')).toEqual(seen);
  expect(await everRaised()).toEqual(['croupier 1']);
  expect(await alarms.gauges[0].read(server.context)).toMatchObject({ croupier: 1, engine: 0 });
});

it('takes one of two acknowledgements, and tells the other who was quicker', async () => {
  const [alarm, other] = [await emptySeat(1), await server.as(Role.Admin)];
  const answers = await Promise.all([admin, other].map((each) => acknowledge(each, alarm)));
  const [won, lost] = answers.sort((one, two) => one.status - two.status);
  expect([won.status, lost.status]).toEqual([200, 409]);
  expect(lost.body.message).toBe(`${won.body.acknowledgedBy} has already acknowledged this alarm`);
});

it('refuses what is no alarm, no filter or no note', async () => {
  const alarm = await emptySeat(1);
  const answers = await Promise.all([
    acknowledge(admin, { id: 'one' }),
    acknowledge(admin, { id: 999 }),
    acknowledge(admin, alarm, { note: 'x'.repeat(1001) }),
    admin.get('/alarms?kind=fire'),
    admin.get('/alarms?state=shut'),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([404, 404, 400, 400, 400]);
  expect(await alarmOf('croupier')).toEqual(alarm);
});

it('shows each their own, and lets those who may edit its page acknowledge it', async () => {
  const [first, second] = [await emptySeat(1), await emptySeat(2)];
  const signIn = await aSignInAlarm(server, (await server.addUser()).username);
  world.aggregator = 'down';
  await admin.post('/wazdan-freespins/add', floor.aWazdan());
  world.aggregator = 'running';
  await after(0);

  const narrowed = await withRights(server, [...OPERATING, '/wazdan-freespins:view'], {
    tables: [1],
  });
  const viewer = await withRights(server, ['/tables:view', '/wazdan-freespins:view']);
  const stranger = await withRights(server, ['/limits:view']);
  const reader = await withToken(server, admin, ['*:view']);
  const script = await withToken(server, admin, OPERATING);
  const tables = ['croupier 1', 'croupier 2'];
  for (const [client, expected] of [
    [admin, [...tables, 'grants', 'sign-in']],
    [narrowed, ['croupier 1']],
    [viewer, [...tables, 'grants']],
    [reader, [...tables, 'grants']],
    [stranger, []],
  ])
    expect(names(await activeAlarms(client))).toEqual(expected);
  expect((await activeAlarms(viewer)).filter((each) => each.canAcknowledge)).toEqual([]);
  expect((await narrowed.get(`/alarms/${second.id}`)).status).toBe(404);

  for (const [client, alarm, status] of [
    [viewer, first, 403],
    [reader, first, 403],
    [stranger, first, 404],
    [narrowed, second, 404],
    [script, signIn, 404],
    [narrowed, first, 200],
    [script, second, 200],
  ])
    expect((await acknowledge(client, alarm)).status).toBe(status);
});

it('hints only at the alarms that the listener may see', async () => {
  const narrowed = await withRights(server, OPERATING, { tables: [1] });
  const [all, few] = [
    await listen(server.url, admin.token),
    await listen(server.url, narrowed.token),
  ];
  const hidden = await emptySeat(2);
  await expect
    .poll(() => all.about('alarms').flatMap(({ keys }) => keys))
    .toContain(`${hidden.id}`);
  const own = await emptySeat(1);
  expect(await few.until('alarms')).toEqual([{ resource: 'alarms', keys: [`${own.id}`] }]);
});
