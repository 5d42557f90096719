import { expect, test } from 'vitest';
import { Role } from '../../../core/access';
import { catalog } from '../../../resources/catalog';
import { operationsOf } from '../../allFeatures';
import { openDatabase } from '../../createServer';
import { ledger } from '../../features/grants/ledger';
import { inDays } from '../../features/grants/testing/startGrants';
import { MAIL } from '../../identity/mailedSecrets';
import { secretKeyOf } from '../../secretKey';
import { readSettings } from '../../settings';
import { cleanUp } from '../../testing/cleanUp';
import { ok } from '../../testing/client';
import { addOperator, addTable, aProxy } from '../../testing/records';
import { startRecorder, withoutQuestions } from '../../testing/startLive';
import { startProcess } from '../../testing/startProcess';
import { SECRET_KEY } from '../../testing/temporaryData';
import { PASSWORD } from '../../testing/startServer';
import { startSmtp } from '../../testing/startSmtp';
import { verifyChain } from '../audit/verify';
import { outbox } from './outbox';

const CONFIRMING = ({ path }) => ({ ok: true, paused: path === '/pause' });
const [game, provider, first, second] = await Promise.all(
  Array.from({ length: 4 }, () => startRecorder(CONFIRMING)),
);
const callsOf = (...recorders: Awaited<ReturnType<typeof startRecorder>>[]) =>
  recorders
    .flatMap(({ calls }) =>
      withoutQuestions(calls).map(({ path, body }) => `${path} ${body.tableId ?? ''}`.trim()),
    )
    .sort();

test('a kill between the record and the answer leaves nothing unrecorded, and repeats only what is safe', async () => {
  let [mails, isHanging] = [0, false];
  const smtp = await startSmtp({
    closeTimeout: 1,
    onData(stream, _, done) {
      mails++;
      if (!isHanging) stream.resume().on('end', () => done());
    },
  });
  const { admin, env, start, kill } = await startProcess({
    PITBOSS_GAME_URL: game.url,
    PITBOSS_AGGREGATOR_URLS: `${first.url},${second.url}`,
    PITBOSS_OUTBOUND_ALLOW: provider.url,
    PITBOSS_OUTBOUND_TIMEOUT_MS: '12000',
    SMTP_URL: smtp.url,
  });
  for (const tableId of [1, 2, 3, 4]) await addTable(admin, tableId);
  const wazdanSettings = { serviceUrl: provider.url, code: 'op', license: 'mt', secret: 'key' };
  await addOperator(admin, 'Spinning', {
    ssUrl: provider.url,
    ssBrand: 'brand',
    ssAuthToken: 'key',
    wazdanSettings,
  });
  await ok(admin.post('/provider-games', { providerId: 'wazdan', gameId: '7', tableId: 9001 }));
  const user = { username: 'ana', email: 'ana@example.com' };
  await ok(admin.post('/users', { ...user, password: PASSWORD, type: Role.Admin }));
  const hook = { name: 'Hook', type: 'webhook', address: `${provider.url}/hook` };
  await ok(admin.post('/alarm-channels', { ...hook, alarms: false, approvals: true }));
  const issue = (userId, query = '') =>
    admin.post(`/softswiss/freespins/add${query}`, {
      operatorId: 1,
      games: ['a'],
      freespinsQuantity: 1,
      betLevel: 1,
      currency: 'EUR',
      userId,
      firstname: 'Ana',
      lastname: 'Sol',
      city: 'Lima',
      validUntil: inDays(2),
    });
  await ok(admin.post('/campaigns', { name: 'Spring', operatorId: 1, budgetEUR: 5 }));
  await ok(issue('queued', '?campaign=1&spinValueEUR=1'));
  await ok(issue('canceled'));
  const [{ issueId }] = (await ok(admin.get('/softswiss/freespins'))).items;

  const recorders = [game, provider, first, second];
  for (const recorder of recorders) Object.assign(recorder, { answer: 'hang', calls: [] });
  isHanging = true;
  const cancelRound = () =>
    admin.post('/tables/cancel-round/3', undefined, { 'idempotency-key': 'round' });
  const CALLS = {
    close: () => admin.put('/tables/1/closeHand'),
    open: () => admin.put('/tables/2/openHand'),
    'cancel-round': cancelRound,
    'logout-croupier': () => admin.post('/tables/logout-croupier/4'),
    chat: () => admin.post('/admin-chat', { message: 'Hello', tableIds: [1], type: 1 }),
    pause: () => admin.post('/aggregator-admin/pause', { url: first.url }),
    resume: () => admin.post('/aggregator-admin/resume', { url: second.url }),
    'cancel-grant': () => admin.post('/softswiss/freespins/cancel', { issueId }),
    'cancel-queued-grant': () => admin.post('/campaigns/1/cancel-grants'),
    mail: () => admin.post('/users/reset-password', user),
    notice: () => admin.post('/proxies?propose=true', aProxy()),
    // That request is also sent to the channel.
    channel: () => Promise.resolve(),
    'channel-test': () => admin.post('/alarm-channels/1/test'),
    grant: () =>
      Promise.all([
        issue('safe'),
        admin.post('/wazdan-freespins/add', {
          operatorId: 1,
          tableId: 9001,
          playerId: 'unsafe',
          currency: 'EUR',
          count: 1,
          stake: 1,
          startDate: inDays(1),
          endDate: inDays(2),
        }),
      ]),
  };
  const kinds = operationsOf(catalog).flatMap(({ effects = [] }) =>
    effects.map(({ name }) => name),
  );
  expect(new Set(Object.keys(CALLS))).toEqual(new Set([...kinds, MAIL.name]));
  const cutOff = Promise.allSettled(Object.values(CALLS).map((call) => call()));
  await expect.poll(() => callsOf(...recorders).length + mails).toBe(15);
  // This one is recorded behind the close of its table, and has not gone out.
  const database = await openDatabase(readSettings(env));
  cleanUp(() => database.close());
  const behind = admin.post('/tables/cancel-round/1').catch(() => {});
  const recorded = outbox(await database.aside.open([]))
    .selectFrom('sys_outbox')
    .selectAll()
    .where('lane', '=', 'table 1');
  await expect.poll(() => recorded.execute()).toHaveLength(2);
  await Promise.all([kill(), cutOff, behind]);

  // As if the longest time that a queued call may take had passed.
  await outbox(database.writer)
    .updateTable('sys_outbox')
    .set({ dueAt: 0 })
    .where('aside', '=', 0)
    .execute();
  for (const recorder of recorders) Object.assign(recorder, { answer: CONFIRMING, calls: [] });
  isHanging = false;
  await start();

  const commands = async () =>
    (await ok(admin.get('/audit?limit=100'))).items
      .filter(({ operation }) =>
        /^(tables\.(?!create)|aggregators|chat\.)|cancel$/.test(operation ?? ''),
      )
      .map(({ action, after }) => `${action} ${after.confirmed === false ? 'unconfirmed' : 'done'}`)
      .sort();
  const repeated = ['cancel-grant', 'close', 'open', 'pause', 'resume'];
  const all = [...repeated, 'cancel-round', 'cancel-round', 'chat-message', 'logout-croupier'];
  await expect
    .poll(commands)
    .toEqual(
      [
        ...all.map((each) => `${each} unconfirmed`),
        ...repeated.map((each) => `${each} done`),
      ].sort(),
    );
  const deliveries = async () =>
    (await ledger(database.reader).selectFrom('grants').selectAll().execute())
      .map(({ playerId, status }) => `${playerId} ${status}`)
      .sort();
  await expect
    .poll(deliveries)
    .toEqual(['canceled delivered', 'queued delivered', 'safe delivered', 'unsafe unknown']);
  const summary = () => ok(admin.get('/campaigns/1/summary'));
  await expect.poll(summary).toMatchObject({ cancels: { canceled: 1 } });
  await expect.poll(() => mails).toBe(4);
  await expect.poll(() => callsOf(provider)).toContain('/hook');

  // Not even a caller who repeats it gets the round canceled again.
  expect(await cancelRound()).toMatchObject({
    status: 502,
    body: { message: expect.stringContaining('stopped') },
  });
  expect(callsOf(...recorders)).toEqual([
    '/commands/close 1',
    '/commands/open 2',
    '/freespins/cancel',
    '/freespins/cancel',
    '/freespins/issue',
    '/hook',
    '/pause',
    '/resume',
  ]);
  expect(await ok(admin.get('/tables/1'))).toMatchObject({ closed: true });
  expect(await verifyChain(database.reader, secretKeyOf(SECRET_KEY))).toHaveProperty('head');
}, 120_000);
