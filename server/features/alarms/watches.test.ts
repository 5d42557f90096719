import { describe, expect, it } from 'vitest';
import { UpdateType } from '../../../domain/currencies/currency';
import { ok, refusedAt } from '../../testing/client';
import { grantsOf } from '../../engine/testing/walker';
import { startFloor, TABLES } from './testing/startFloor';

const floor = await startFloor();
const { server, admin, provider, world, stall, after, everRaised, alarmOf } = floor;
const setThreshold = (kind, seconds, gameType?) =>
  ok(admin.post('/alarm-thresholds', { kind, seconds, gameType }));

describe('the game back end', () => {
  it('is one alarm within a minute when it dies, and none when it is back', async () => {
    stall(...TABLES);
    world.isDown = true;
    expect(await after(20)).toEqual([]);
    expect(await after(10)).toEqual(['engine']);
    await after(40);
    // Its rounds go on where they stopped.
    world.isDown = false;
    expect(await after(20)).toEqual([]);
    expect(await everRaised()).toEqual(['engine']);
  });

  it('is one alarm when all its rounds stand still, and none as they come back one by one', async () => {
    stall(...TABLES);
    expect(await after(70)).toEqual(['engine']);
    expect((await alarmOf('engine')).message).toContain('no round has ended');
    for (const id of TABLES) {
      delete world.stalled[id];
      await after(10);
    }
    expect(await after(10)).toEqual([]);
    expect(await everRaised()).toEqual(['engine']);
  });

  it('does not flap', async () => {
    await setThreshold('engine', 0);
    const blink = async () => {
      world.isDown = true;
      await after(10);
      world.isDown = false;
      return after(20);
    };
    expect(await blink()).toEqual([]);
    for (let times = 0; times < 3; times++) expect(await blink()).toEqual(['engine']);
    expect(await everRaised()).toEqual(['engine', 'engine']);
  });
});

describe('a table', () => {
  it("is stuck by its game type's threshold, and clears by itself", async () => {
    await setThreshold('stuck', 100, 2);
    stall(1, 4);
    expect(await after(50)).toEqual([]);
    expect(await after(30)).toEqual(['stuck 1']);
    expect(await after(40)).toEqual(['stuck 1', 'stuck 4']);
    world.stalled = {};
    expect(await after(20)).toEqual([]);
    expect(await alarmOf('stuck')).toMatchObject({
      state: 'cleared',
      clearedAt: expect.any(String),
    });
  });

  it('has one threshold for each case, and none that every round would pass', async () => {
    const add = (seconds) => admin.post('/alarm-thresholds', { kind: 'stuck', seconds });
    expect(await add(90)).toMatchObject(refusedAt('kind', 'already has', 409));
    expect(await add(9)).toMatchObject(refusedAt('seconds'));
  });

  it('is not hidden by a game back end that stumbles now and then', async () => {
    stall(1);
    for (let times = 0; times < 3; times++) {
      world.isDown = true;
      await after(10);
      world.isDown = false;
      await after(20);
    }
    expect(await everRaised()).toEqual(['stuck 1']);
  });

  it('needs a croupier unless its game is automatic, or says otherwise', async () => {
    await setThreshold('croupier', 10);
    world.empty = [2];
    stall(2);
    expect(await after(80)).toEqual(['croupier 2']);
    world.stalled = {};
    await ok(admin.put('/game-types/1', { croupier: 'none' }));
    await ok(admin.put('/game-types/2', { croupier: 'needed' }));
    expect(await after(20)).toEqual(['croupier 4']);
    for (const id of [1, 2]) await ok(admin.put(`/game-types/${id}`, { croupier: null }));
  });

  it('is quiet while closed, and alarms only where it is not as ordered', async () => {
    await setThreshold('croupier', 10);
    for (const id of [1, 2]) await ok(admin.put(`/tables/${id}/closeHand`));
    Object.assign(world, { closed: [1, 3], empty: [1, 2, 3] });
    stall(1, 2, 3);
    expect(await after(70)).toEqual(['mismatch 2', 'mismatch 3']);
    expect((await ok(admin.get('/alarms?tableId=2'))).items[0].message).toContain('ordered closed');
    for (const id of [1, 2]) await ok(admin.put(`/tables/${id}/openHand`));
  });
});

it.each([
  ['the half-pause', () => ok(admin.post('/half-paused-switch'))],
  ['a deployment', () => ok(admin.post('/in-release-switch'))],
  ['a pause of the aggregators', async (on) => (world.aggregator = on ? 'paused' : 'running')],
])('is quiet in %s, and counts afresh from its end', async (_, toggle) => {
  await setThreshold('croupier', 30);
  await toggle(true);
  world.empty = [1];
  stall(...TABLES);
  expect(await after(70)).toEqual([]);
  await toggle(false);
  expect(await after(20)).toEqual([]);
  expect(await after(10)).toEqual(['croupier 1']);
});

it('alarms about an aggregator that is gone, unless it was paused or a deployment runs', async () => {
  world.aggregator = 'paused';
  await after(10);
  world.aggregator = 'down';
  expect(await after(40)).toEqual([]);
  world.aggregator = 'running';
  await after(10);
  world.aggregator = 'down';
  expect(await after(40)).toEqual(['aggregator']);
  await ok(admin.post('/in-release-switch'));
  world.isDown = true;
  expect(await after(30)).toEqual([]);
  await ok(admin.post('/in-release-switch'));
});

it("is one alarm for stale rates, which agrees with the Overview's card", async () => {
  await setThreshold('rates', 20);
  const codes = ['AAA', 'BBB'];
  for (const code of codes) {
    const rate = { code, fullName: code, toEUR: 2, updateType: UpdateType.Auto };
    await ok(admin.post('/currencies', rate));
  }
  const onCard = async () => (await ok(admin.get('/overview'))).rates.stale.length;
  expect([await after(10), await onCard()]).toEqual([[], 0]);
  expect([await after(20), await onCard()]).toEqual([['rates'], 2]);
  expect((await alarmOf('rates')).fault.params).toMatchObject({ count: 2, code: 'AAA' });
  for (const code of codes) await ok(admin.delete(`/currencies/${code}`));
  expect(await after(20)).toEqual([]);
});

describe('grants', () => {
  const setAll = (values) =>
    server.context.database.writer.updateTable('grants').set(values).execute();

  it('are one alarm for a provider while any is unknown, and another when they wait', async () => {
    await setThreshold('grants', 40);
    world.aggregator = 'down';
    for (const _ of [1, 2]) await admin.post('/wazdan-freespins/add', floor.aWazdan());
    world.aggregator = 'running';
    expect(provider.calls.length).toBeGreaterThan(1);
    expect(await after(10)).toEqual(['grants']);
    expect(await alarmOf('grants')).toMatchObject({
      page: '/wazdan-freespins',
      message: expect.stringMatching(/^Wazdan: it is unknown/),
    });

    await setAll({ status: 'pending' });
    expect(await after(20)).toEqual([]);
    expect(await after(20)).toEqual(['grants']);
    expect((await alarmOf('grants')).message).toContain('not being delivered');
    const operator = `/operators/${floor.operatorId}`;
    await ok(admin.post(`${operator}/suspend`, undefined, { 'x-reason': 'Unpaid' }));
    expect(await after(20)).toEqual([]);
    await setAll({ status: 'refused' });
    await ok(admin.post(`${operator}/resume`));
  });

  it('add nothing to a dead game back end, until it is back', async () => {
    await setThreshold('grants', 10);
    world.isDown = true;
    const { altente } = grantsOf(floor.operatorId);
    for (const playerId of ['a', 'b'])
      await admin.post('/altente-freespins/add', { ...altente, playerId });
    const grants = server.context.database.writer.updateTable('grants');
    await grants.set({ status: 'pending' }).where('playerId', '=', 'b').execute();
    expect(await after(30)).toEqual(['engine']);
    world.isDown = false;
    expect(await after(10)).toEqual(['engine', 'grants']);
    expect(await after(10)).toEqual(['grants', 'grants']);
    await setAll({ status: 'refused' });
  });
});
