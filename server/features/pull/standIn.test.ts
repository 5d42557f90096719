import { expect, it } from 'vitest';
import { allFields } from '../../../core/fields';
import { BASE_CALLS } from '../../../core/testing/baseApi/calls';
import { startStandIn } from '../../../cypress/tasks/consoleOnly/standIn';
import { catalog } from '../../../resources/catalog';
import { startSimulator } from '../../../simulator/startSimulator';
import { controlOf, startDemo } from '../../../simulator/testing/startDemo';
import { SYSTEM } from '../../context';
import { untyped } from '../../db/database';
import { verifyChain } from '../../engine/audit/verify';
import { readAll } from '../../store/query';
import { cleanUp } from '../../testing/cleanUp';
import { ok } from '../../testing/client';
import { PASSWORD, startServer } from '../../testing/startServer';
import { LISTED } from './lists';
import { pullerFor } from './testing/oldBackEnd';

const demo = await startDemo();
await demo.makeSampleGrants();
await demo.tick(30);
const source = untyped(demo.server.context.database.writer);

// Gaps in the ids, and values that no form of Pitboss would take.
await ok(demo.admin.delete('/dealers/2'));
await ok(demo.admin.delete('/aggr-config/1'));
await ok(demo.admin.post('/limits/delete-all', { partnerId: 2, currency: 'EUR' }));
await source.updateTable('provider_games').set({ rtp: 120 }).where('id', '=', 1).execute();
await source.updateTable('dealers').set({ name: ' Al' }).where('id', '=', 3).execute();
await ok(
  demo.admin.post('/chat-history/block-user', { playerId: '000417', partnerId: 1, chatBlock: 1 }),
);

const standIn = await startStandIn({
  upstream: demo.server.url,
  gameToken: '',
  consoleOrigin: '*',
});
cleanUp(() => standIn.close());

const simulator = await startSimulator({ pitbossUrl: () => server.url });
cleanUp(() => simulator.stop());
const server = await startServer({ env: simulator.environment });
const platform = async (path) => {
  const headers = { authorization: `Bearer ${simulator.environment.PITBOSS_PLATFORM_KEY}` };
  return (await fetch(`${server.url}/platform/v1${path}`, { headers })).json();
};
const { cursor } = await platform('/tables');

const run = pullerFor(standIn.apiOrigin, server.data, { username: 'admin', password: PASSWORD });
const CHOICES = {
  cdn: `${demo.server.url}/uploads`,
  languages: ['en', 'es', 'ja', 'ru'],
  prune: true,
};
const dry = await run({ ...CHOICES, dryRun: true });
const first = await run(CHOICES);

const recordsOf = ({ context }, name) =>
  readAll({ context, db: context.database.reader, actor: SYSTEM }, name);

it('reconciles, as its dry run said it would', () => {
  expect(first.left).toEqual([]);
  expect(first.isWhole).toBe(true);
  expect(dry.counts).toEqual(first.counts);
  for (const [list, { there, here }] of Object.entries(first.counts))
    expect([list, there > 0, here]).toEqual([list, true, there]);
  expect(first.kept).toEqual([
    expect.stringMatching(/^provider-games 1, rtp: .* 100 or less/),
    expect.stringMatching(/^dealers 3, name: .* at least 4/),
  ]);
});

/** What the base API does not show. */
const UNSEEN = {
  'game-types': ['family'],
  operators: ['ssUrl', 'wazdanSettings', 'suspended'],
  dealers: ['disabled'],
};

it.each(LISTED.filter((name) => name !== 'users'))('has the %s as they are there', async (name) => {
  const shown = (records) =>
    records.map((record) => ({
      ...record,
      version: 0,
      ...Object.fromEntries((UNSEEN[name] ?? []).map((field) => [field, 0])),
    }));
  expect(shown(await recordsOf(server, name))).toEqual(shown(await recordsOf(demo.server, name)));
});

it('makes only calls of the base API, and none that acts', () => {
  const { breaches, used } = standIn.report();
  expect(breaches).toEqual([]);
  expect(used.filter((name) => !name.startsWith('GET') || name.endsWith('-all'))).toEqual([
    'POST /token/get',
  ]);
  const written = Object.keys(BASE_CALLS).filter((name) => /^(PUT|POST) .*\/:\w+$/.test(name));
  const lists = written.map((name) => name.replace(/^\w+|\/:\w+$/g, '').trim());
  const listable = lists.filter((path) => BASE_CALLS[`GET ${path}`]);
  expect(listable.filter((path) => !used.includes(`GET ${path}`))).toEqual([]);
});

it('takes the lists in the order of their references', () => {
  for (const [at, name] of LISTED.entries()) {
    const stored = catalog.get(name).fields.filter(({ inverseOf, extra }) => !inverseOf && !extra);
    const targets = allFields(stored).flatMap(({ reference }) => reference ?? []);
    expect([name, targets.filter((each) => !LISTED.slice(0, at + 1).includes(each))]).toEqual([
      name,
      [],
    ]);
  }
});

it('changes nothing the second time, also with a token that has expired', async () => {
  const before = await server.rows('sys_audit_entries');
  standIn.expireToken();
  expect(await run(CHOICES)).toMatchObject({ isWhole: true, changes: 0, changedHere: [] });
  expect(await server.rows('sys_audit_entries')).toEqual(before);
  expect(standIn.report().used).toContain('POST /token/refresh');
});

it('is audited and reaches the feed, but sends nothing', async () => {
  const { items } = await ok(server.admin.get('/audit', { resource: 'operators' }));
  expect(items[0]).toMatchObject({ action: 'pull', via: 'command line' });
  expect(
    await verifyChain(server.context.database.reader, server.context.secretKey),
  ).toHaveProperty('head');
  const { changes } = await platform(`/changes?cursor=${cursor}`);
  expect(changes).toContainEqual({
    kind: 'operators',
    removed: false,
    record: expect.objectContaining({
      id: 1,
      secret: (await recordsOf(demo.server, 'operators'))[0].secret,
    }),
  });
  expect(await server.rows('sys_outbox')).toEqual([]);
  expect((await server.rows('grants')).filter(({ status }) => status === 'pending')).toEqual([]);
});

it('keeps every secret out of the report', async () => {
  const [operator] = await recordsOf(server, 'operators');
  expect(first.report + first.screen + first.status).not.toContain(operator.secret);
});

it('serves the pictures and files, and exports the translations, as the source does', async () => {
  const [{ photo }] = await recordsOf(server, 'dealers');
  for (const path of [String(photo), 'documents/rules/baccarat.md']) {
    const [here, there] = [server, demo.server].map(async ({ url }) =>
      (await fetch(`${url}/uploads/${path}`)).text(),
    );
    expect(await here).toBe(await there);
  }
  const path = '/localization/export/ru.json';
  expect(await ok(server.admin.get(path))).toEqual(await ok(demo.admin.get(path)));
});

it.each(['/wazdan-freespins', '/tomhorn-freespins', '/softswiss/freespins', '/altente-freespins'])(
  'lists the grants of %s as the source does',
  async (path) => {
    const names = Object.keys(BASE_CALLS[`GET ${path}`].answer['items'][0]).concat('operatorId');
    const shown = async (admin) =>
      (await ok(admin.get(path))).items
        .map((item) =>
          JSON.stringify(names.map((name) => (['id', 'state'].includes(name) ? 0 : item[name]))),
        )
        .sort();
    expect(await shown(server.admin)).toEqual(await shown(demo.admin));
  },
);

it('has the chat and its blocks', async () => {
  const shown = async (admin) =>
    (await ok(admin.get('/chat-history', { limit: 1000 }))).items.map(
      ({ id, date, message, playerName, chatBlock, type }) => [
        id,
        date,
        message,
        playerName,
        chatBlock,
        type,
      ],
    );
  expect(await shown(server.admin)).toEqual(await shown(demo.admin));
  expect((await platform('/blocks')).items).toContainEqual(
    expect.objectContaining({ playerId: '000417' }),
  );
});

it('lets the simulator play on it, with the old ids', async () => {
  const control = controlOf(simulator.url);
  await control('tick', { seconds: 5 });
  const { roundId } = await control('round', { tableId: 101 });
  const logs = await ok(server.admin.get('/logger', { operator: 1, uid: '000417', roundId }));
  expect(logs.map(({ message }) => message).sort()).toEqual(['credit', 'debit']);
  await ok(server.admin.put('/tables/103/closeHand'));
  expect((await control('tick', { seconds: 45 })).tables[103].roundId).toBeNull();
});
