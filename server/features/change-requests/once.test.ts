import { describe, expect, test } from 'vitest';
import { Role } from '../../../core/access';
import { FAMILY_DEFAULTS } from '../../../domain/limits/limit';
import { createClient, ok } from '../../testing/client';
import { addOperator, addTable, aProxy } from '../../testing/records';
import { startRecorder, withoutQuestions } from '../../testing/startLive';
import { startProcess } from '../../testing/startProcess';
import { PASSWORD, startServer } from '../../testing/startServer';
import { onPostgres, temporaryData } from '../../testing/temporaryData';
import { inSeconds, requestsOn, stored } from './testing/requests';

const game = await startRecorder({ ok: true });
const sent = () =>
  withoutQuestions(game.calls)
    .map(({ path, body }) => `${path.split('/').at(-1)} ${body.tableId}`)
    .sort();

async function entriesOf(admin, request) {
  const { items } = await ok(admin.get('/audit', { limit: 1000 }));
  const own = items.filter(
    (each) => each.changeRequest === request.id && each.resource !== 'change-requests',
  );
  return own.map(({ action }) => action).reverse();
}

// SQLite serves one instance.
describe.runIf(onPostgres)('two instances', () => {
  test('apply each request once, whether two approve together or both reach its time', async () => {
    const env = { ...(await temporaryData()), PITBOSS_GAME_URL: game.url };
    const [one, other] = [await startServer({ env }), await startServer({ env })];
    const [{ admin }, { step, until }] = [one, requestsOn(one)];
    const approvers = [await one.as(Role.Admin), other.withToken((await one.as(Role.Admin)).token)];
    for (let round = 0; round < 5; round++) {
      const request = await stored(admin.post('/proxies?propose=true', aProxy()));
      const answers = await Promise.all(
        approvers.map((client) => step(client, request, 'approve')),
      );
      expect(answers.filter(({ status }) => status === 200)).toMatchObject([
        { body: { state: 'applied' } },
      ]);
      expect(await entriesOf(admin, request)).toEqual(['create']);
    }

    const ids = [1, 2, 3, 4];
    for (const id of ids) await addTable(admin, id);
    const times = `?runAt=${inSeconds(3)}&revertAt=${inSeconds(4)}`;
    const [made, closed] = await Promise.all([
      Promise.all(ids.map(() => stored(admin.post(`/proxies${times}`, aProxy())))),
      Promise.all(ids.map((id) => stored(other.admin.put(`/tables/${id}/closeHand${times}`)))),
    ]);
    for (const request of [...made, ...closed]) await until(request, 'reverted');
    for (const request of made)
      expect(await entriesOf(admin, request)).toEqual(['create', 'revert']);
    expect(sent()).toEqual(
      ['close', 'open'].flatMap((action) => ids.map((id) => `${action} ${id}`)),
    );
  });
});

test('a kill at any moment of an approval, a run or a revert leaves each done once', async () => {
  const server = await startProcess({ PITBOSS_GAME_URL: game.url });
  const { admin, start, kill } = server;
  const { step, read, until } = requestsOn(server);
  const tables = Array.from({ length: 20 }, (_, index) => index + 1);
  for (const id of tables) await addTable(admin, id);
  for (const id of tables) await addOperator(admin, `Operator ${id}`);
  await ok(
    admin.post('/limits', {
      partnerId: 1,
      tableId: 1,
      currency: 'EUR',
      settings: FAMILY_DEFAULTS.roulette,
    }),
  );
  const anonymous = createClient(() => server.url);
  const signIn = { username: 'colleague', password: PASSWORD };
  await ok(admin.post('/users', { ...signIn, password: 'First-word-1', type: Role.Admin }));
  const change = {
    ...signIn,
    password: 'First-word-1',
    newPassword: PASSWORD,
    newPasswordConfirm: PASSWORD,
  };
  await ok(anonymous.post('/users/update-password', change));
  const colleague = createClient(
    () => server.url,
    (await ok(anonymous.post('/token/get', signIn))).token,
  );
  const count = async () => (await ok(admin.get('/limits'))).pagination.totalCount;
  const copy = (query, first) =>
    admin.post(`/limits/copy?${query}`, {
      fromOperator: 1,
      fromTables: [1],
      fromCurrencies: ['EUR'],
      toCurrencies: ['EUR'],

      toOperators: tables,
      toTables: tables,
      toLimitTypes: [0, 1, 2, 3, 4].map((type) => first + type),
    });

  // The pauses only spread the kills over the work. Whichever moment they hit, the same must hold.
  for (const [round, pauseMs] of [5, 40, 150].entries()) {
    const request = await stored(copy('propose=true', 1 + 5 * round));
    const approving = step(colleague, request, 'approve').catch(() => undefined);
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
    await kill();
    await approving;
    await start();
    if ((await read(request)).state === 'waiting') await ok(step(colleague, request, 'approve'));
    await until(request, 'applied');
    expect([await entriesOf(admin, request), await count()]).toEqual([
      ['copy'],
      1 + 2000 * (round + 1),
    ]);
  }

  // One command must never be sent twice, and the other must not be lost.
  game.answer = 'hang';
  const runAt = inSeconds(3);
  const canceling = await stored(admin.post(`/tables/cancel-round/1?runAt=${runAt}`));
  const closing = await stored(
    admin.put(`/tables/2/closeHand?runAt=${runAt}&revertAt=${inSeconds(4)}`),
  );
  const copying = await stored(copy(`revertAt=${inSeconds(4)}`, 50));
  await expect.poll(sent).toEqual(['cancel-round 1', 'close 2']);
  await kill();
  game.answer = { ok: true };
  await start();
  expect((await until(canceling, 'missed')).cause.message).toContain('The server stopped');
  for (const request of [closing, copying]) await until(request, 'reverted');
  expect(sent()).toEqual(['cancel-round 1', 'close 2', 'close 2', 'open 2']);
  expect([await entriesOf(admin, copying), await count()]).toEqual([['copy', 'revert'], 6001]);
}, 120_000);
