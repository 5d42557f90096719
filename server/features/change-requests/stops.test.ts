import { describe, expect, test } from 'vitest';
import { Role } from '../../../core/access';
import { ok, refusal } from '../../testing/client';
import { addTable, aProxy } from '../../testing/records';
import { startLive, startRecorder } from '../../testing/startLive';
import { IN_AN_HOUR, IN_TWO_HOURS, requestsOn, stored } from './testing/requests';

const FOR_NOW = `?revertAt=${IN_AN_HOUR}`;
const WINDOW = `?runAt=${IN_AN_HOUR}&revertAt=${IN_TWO_HOURS}`;

const confirming = ({ path }) => ({ paused: path === '/pause' });
const [first, second] = [await startRecorder(confirming), await startRecorder(confirming)];
const withGame = await startLive({ PITBOSS_AGGREGATOR_URLS: `${first.url},${second.url}` });
const without = await startLive({ PITBOSS_GAME_URL: undefined });
let lastTable = 10;

function tablesOn({ admin }) {
  return async () => {
    const { tableId } = await addTable(admin, ++lastTable);
    const order =
      (action) =>
      (query = '') =>
        admin.put(`/tables/${tableId}/${action}Hand${query}`);
    const isClosed = async () => (await ok(admin.get(`/tables/${tableId}`))).closed;
    return { tableId, close: order('close'), open: order('open'), isClosed };
  };
}

describe.each([
  ['with a game back end', withGame],
  ['without one', without],
])('a maintenance window %s', async (_, live) => {
  const { run, revert, rule } = requestsOn(live.server);
  const newTable = tablesOn(live);
  await live.server.as(Role.Admin);

  test('closes and opens again, under any rule, and whatever else was edited', async () => {
    const { tableId, close, isClosed } = await newTable();
    const request = await stored(close(WINDOW));
    await ok(live.admin.post(`/tables/${tableId}`, { name: 'Renamed' }));
    await rule('/tables');
    expect(await isClosed()).toBe(false);
    await run(request);
    expect(await isClosed()).toBe(true);
    expect([(await revert(request)).skipped, await isClosed()]).toEqual([[], false]);
  });

  test.each([
    ['it was closed already', ['close', 'window'], 'has stopped it too'],
    ['someone has closed it too', ['window', 'close'], 'has stopped it too'],
    [
      'someone has opened and closed it since',
      ['window', 'open', 'close'],
      'opened or resumed since',
    ],
  ])('leaves it closed if %s', async (_case, orders, cause) => {
    const table = await newTable();
    let request;
    for (const order of orders) {
      if (order === 'window') request = await stored(table.close(FOR_NOW));
      else await ok(table[order]());
    }
    expect((await revert(request)).skipped).toMatchObject([
      { message: expect.stringContaining(cause) },
    ]);
    expect(await table.isClosed()).toBe(true);
  });

  test('says at once that a table which was closed already will stay so, and marks one that will not', async () => {
    const [closed, open] = [await newTable(), await newTable()];
    await ok(closed.close());
    const [idle, window] = [await stored(closed.close(FOR_NOW)), await stored(open.close(FOR_NOW))];
    expect([idle.sequel.message, window.sequel]).toEqual([
      expect.stringContaining('leave this stopped'),
      null,
    ]);
    const marks = () =>
      ok(
        live.admin.post('/change-requests/marks', {
          resource: 'tables',
          keys: [`${open.tableId}`],
        }),
      );
    expect(await marks()).toEqual({
      [open.tableId]: { id: window.id, state: 'applied', at: IN_AN_HOUR },
    });
    await revert(window);
    expect(await marks()).toEqual({});
  });

  test.each([[[0, 1]], [[1, 0]]])(
    'of two that overlap, the last to end opens it: %j',
    async ([one, other]) => {
      const { close, isClosed } = await newTable();
      const windows = [await stored(close(FOR_NOW)), await stored(close(FOR_NOW))];
      await revert(windows[one]);
      expect(await isClosed()).toBe(true);
      await revert(windows[other]);
      expect(await isClosed()).toBe(false);
    },
  );
});

describe('when the other side fails', () => {
  const { server, admin, game } = withGame;
  const { read, until, revert, bringForward } = requestsOn(server);
  const newTable = tablesOn(withGame);
  const paths = ({ calls }) => calls.map(({ path }) => path);

  test('a close that is refused is missed, and nothing opens the table later', async () => {
    const { close } = await newTable();
    const request = await stored(close(WINDOW));
    game.answer = [409, { error: 'A round is running' }];
    await bringForward(request, 'runAt');
    expect(await until(request, 'missed')).toMatchObject({
      next: null,
      cause: { message: expect.stringContaining('A round is running') },
    });
    expect(await close(FOR_NOW)).toMatchObject(refusal(409, 'A round is running'));
  });

  test('opening is tried again until it works', async () => {
    const { close, isClosed } = await newTable();
    const request = await stored(close(FOR_NOW));
    game.answer = [500, {}];
    await bringForward(request, 'revertAt');
    await expect
      .poll(() => read(request))
      .toMatchObject({ state: 'applied', next: 'revert', can: ['withdraw', 'dismiss'] });
    game.answer = { ok: true };
    expect([(await revert(request)).cause, await isClosed()]).toEqual([null, false]);
  });

  test('Pause All resumes those that nobody else has paused', async () => {
    const request = await stored(admin.get(`/aggregator-admin/pause-all${FOR_NOW}`));
    await ok(admin.post('/aggregator-admin/pause', { url: second.url }));
    expect((await revert(request)).skipped).toMatchObject([{ key: second.url }]);
    expect([paths(first), paths(second)]).toEqual([
      ['/pause', '/resume'],
      ['/pause', '/pause'],
    ]);
    await ok(admin.get('/aggregator-admin/resume-all'));
  });

  test('a pause by hand lasts until its own aggregator has confirmed a resume', async () => {
    await ok(admin.get('/aggregator-admin/pause-all'));
    second.answer = [500, {}];
    await admin.get('/aggregator-admin/resume-all');
    second.answer = confirming;
    const request = await stored(admin.get(`/aggregator-admin/pause-all${FOR_NOW}`));
    expect((await revert(request)).skipped).toMatchObject([{ key: second.url }]);
    await ok(admin.get('/aggregator-admin/resume-all'));
  });

  test('commands that wait for an answer keep no other request from running', async () => {
    const closing = [];
    for (let count = 0; count < 25; count++)
      closing.push(await stored((await newTable()).close(WINDOW)));
    const saving = await stored(admin.post(`/proxies?runAt=${IN_AN_HOUR}`, aProxy()));
    game.answer = 'hang';
    for (const request of closing) await bringForward(request, 'runAt');
    await expect.poll(() => game.calls).toHaveLength(25);
    await bringForward(saving, 'runAt');
    await until(saving, 'applied');
    expect((await read(closing[0])).state).toBe('scheduled');
  });

  test('one that only some confirmed is missed, and still resumes at its end', async () => {
    const request = await stored(admin.get(`/aggregator-admin/pause-all${WINDOW}`));
    second.answer = [409, {}];
    await bringForward(request, 'runAt');
    expect((await until(request, 'missed')).next).toBe('revert');
    second.answer = confirming;
    await revert(request);
    expect(paths(first)).toEqual(['/pause', '/resume']);
  });
});
