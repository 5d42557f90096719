import { describe, expect, test } from 'vitest';
import { Role } from '../../../core/access';
import { listRules, removeRules } from '../../maintenance';
import { withRights, withToken } from '../../testing/access';
import { newestEntry } from '../../testing/audit';
import { letPass } from '../../testing/clock';
import { ok, refusal, refusedAt } from '../../testing/client';
import { aSource } from '../../testing/records';
import { startServer } from '../../testing/startServer';
import { settingsOf } from '../../testing/storedData';
import {
  ALL_VERBS,
  HELD,
  IN_AN_HOUR,
  inSeconds,
  requestsOn,
  stored,
} from '../change-requests/testing/requests';
import { startGrants } from '../grants/testing/startGrants';
import { roulette, rouletteTimes, startFloor } from '../limits/testing/floor';

const held = (text) => ({
  status: 428,
  body: { code: 12, message: expect.stringContaining(text) },
});

describe('making a rule', () => {
  test('takes two people who could approve all under it', async () => {
    const server = await startServer();
    const make = () => server.admin.post('/approval-rules', { page: '/proxies', verbs: ['edit'] });
    await server
      .as(Role.Admin)
      .then(({ user }) => server.admin.put(`/users/${user.id}`, { disabled: true }));
    await withRights(server, ['/proxies:approve']);
    await withRights(server, ['/limits:view', '/limits:approve']);
    await server.as(Role.User, { allowedPages: null });
    expect(await make()).toMatchObject(refusedAt('page', 'Proxy has 1', 409));
    await withRights(server, ['/proxies:view', '/proxies:approve']);
    expect(await ok(make())).toMatchObject({ page: '/proxies', verbs: ['edit'], fromRows: null });
  });

  test('the command line removes one without a second person, and is audited', async () => {
    const server = await startServer();
    await server.as(Role.Admin);
    await ok(
      server.admin.post('/approval-rules', { page: '/limits', verbs: ['edit'], fromRows: 5 }),
    );
    const settings = settingsOf(server.data);
    expect(await listRules(settings)).toBe('1: /limits (edit), from 5 rows');
    await expect(removeRules(['1', '2'], 'Ana left', settings)).rejects.toThrow(
      'no approval rule 2',
    );
    await expect(removeRules(['1'], ' ', settings)).rejects.toThrow('--reason');
    expect(await removeRules(['1'], 'Ana left', settings)).toContain('Rules left: 0');
    expect(await newestEntry(server.admin)).toMatchObject({
      via: 'command line',
      resource: 'approval-rules',
      action: 'remove',
      reason: 'Ana left',
    });
  });
});

describe('on limits', async () => {
  const { server, admin, add, limits, importFile, clear } = await startFloor();
  const { rule, step } = requestsOn(server);
  const colleague = await server.as(Role.Admin);
  const edit = (limit, times, query = '', client = admin) =>
    client.put(`/limits/${limit.id}${query}`, { settings: rouletteTimes(times) });

  test.each([
    [{ page: '/nowhere' }, 'page', 'There is no page /nowhere'],
    [{ page: '/logs' }, 'page', 'on which anything can be changed'],
    [{ page: '/limits/coverage' }, 'page', 'There is no page'],
    [{ page: '/wazdan-freespins', verbs: ['remove'] }, 'verbs', 'would hold nothing'],
    [{ verbs: [] }, 'verbs', ''],
    [{ fromRows: 0 }, 'fromRows', ''],
    [{ fromEUR: -1 }, 'fromEUR', ''],
  ])('%j is refused', async (fields, field, text) => {
    const sent = { page: '/limits', verbs: ALL_VERBS, ...fields };
    expect(await admin.post('/approval-rules', sent)).toMatchObject(refusedAt(field, text));
  });

  test('it holds only its verbs, and names itself', async () => {
    await clear();
    const made = await rule('/limits', { verbs: ['edit'] });
    const limit = await ok(add());
    const { body } = await edit(limit, 2);
    expect(body.message).toBe(
      `A second person must approve this. Approval rule ${made.id} holds such changes to Limits.`,
    );
    expect(body.holds).toMatchObject([{ page: '/limits', rule: { id: made.id, verbs: ['edit'] } }]);
    await ok(edit(limit, 1));
    await ok(admin.delete(`/limits/${limit.id}`));
  });

  test("it meets a template's limits, an import and an undo", async () => {
    const row = { tableId: 1, currency: 'EUR', type: 1, settings: roulette };
    const template = await ok(admin.post('/limits-templates', { name: 'Usual', limits: [row] }));
    await ok(admin.post('/limits', { partnerId: 2, templateId: template.id }));
    await ok(edit(await ok(add()), 2));
    const { id: entry } = await newestEntry(admin);
    await rule('/limits', { verbs: ['edit'] });
    const path = `/limits-templates/${template.id}`;
    await ok(admin.put(path, { limits: [row, { ...row, tableId: 2 }] }));
    expect(
      await admin.put(path, { limits: [{ ...row, settings: rouletteTimes(5) }] }),
    ).toMatchObject(HELD);
    expect(
      await importFile('currency;limitType;table.min;table.max;chips.0\nEUR;0;1;5;1'),
    ).toMatchObject(HELD);
    expect(await admin.post(`/audit/${entry}/undo`)).toMatchObject(HELD);
  });

  test("a value is the limit's new maximum in euros, and maxima do not add up", async () => {
    await clear();
    await rule('/limits', { fromEUR: 50_000 });
    const limit = await ok(add());
    for (const times of [4, 3, 4]) await ok(edit(limit, times));
    expect(await edit(limit, 5)).toMatchObject(held('from a maximum of 50,000 EUR'));
    await ok(add({ currency: 'JPY', settings: rouletteTimes(500) }));
    expect(await add({ currency: 'KWD', settings: rouletteTimes(2) })).toMatchObject(HELD);
    expect(await admin.delete(`/limits/${limit.id}`)).toMatchObject(held('cannot be worked out'));
  });

  test("an author's rows of an hour count together, their tokens' too, but nobody else's", async () => {
    await clear();
    const [limit, script] = [await ok(add()), await withToken(server, admin, ['*:view', '*:edit'])];
    await rule('/limits', { fromRows: 3 });
    await ok(edit(limit, 2));
    await ok(edit(limit, 3, '', script));
    expect(await edit(limit, 4)).toMatchObject(held('from 3 rows within an hour'));
    expect(await edit(limit, 4, '', script)).toMatchObject(HELD);
    await ok(edit(limit, 4, '', colleague));
    letPass({ minutes: 59 });
    expect(await edit(limit, 5, '', script)).toMatchObject(HELD);
    letPass({ minutes: 2 });
    await ok(edit(limit, 5, '', script));
  });

  test('calls at one moment cannot all slip under', async () => {
    const client = await server.signIn();
    await ok(client.post('/limits/delete-all', { partnerId: [1, 2, 3] }));
    Object.assign(admin, client);
    await rule('/limits', { fromRows: 4 });
    await Promise.all(Array.from({ length: 10 }, (_, limitType) => add({ limitType })));
    expect(await limits()).toHaveLength(3);
  });

  test('what is scheduled counts when it is asked for and around its time, until it is withdrawn', async () => {
    await clear();
    const author = await server.as(Role.Admin);
    const script = await withToken(server, author, ['*:view', '*:create']);
    await rule('/limits', { fromRows: 2 });
    const create = (limitType, query = '') =>
      script.post(`/limits${query}`, {
        partnerId: 1,
        tableId: 1,
        currency: 'EUR',
        limitType,
        settings: roulette,
      });
    await ok(step(script, await stored(create(1, `?runAt=${IN_AN_HOUR}`)), 'withdraw'));
    const friday = `?runAt=${inSeconds(5 * 86_400)}`;
    await stored(create(1, friday));
    expect(await create(2)).toMatchObject(HELD);
    letPass({ hours: 2 });
    expect(await create(2, friday)).toMatchObject(HELD);
    await ok(create(2));
  });
});

describe('on grants', async () => {
  const { server, admin, aWazdan, aRow, anIssue, provider } = await startGrants();
  const { rule, step, read } = requestsOn(server);
  const colleague = await server.as(Role.Admin);
  await ok(admin.post('/currencies', { code: 'USD', fullName: 'Dollar', toEUR: 0.5 }));
  const grant = (fields, query = '') =>
    admin.post(`/wazdan-freespins/add${query}`, aWazdan(fields));

  test('costs add up in euros, and what was approved does not count', async () => {
    await rule('/wazdan-freespins', { fromEUR: 100 });
    const large = await stored(grant({ count: 100, stake: 5 }, '?propose=true'));
    expect(large).toMatchObject({ costEUR: 500, resource: 'wazdan-grants', key: null });
    expect([large.item.key, large.item.after.reference]).toEqual(['', undefined]);
    await ok(step(colleague, large, 'approve'));
    await ok(grant({ count: 10, stake: 6.66, currency: 'USD' }));
    await ok(
      admin.post('/wazdan-freespins/import', [aRow(1, { stake: 3.33 }), aRow(2, { stake: 3.33 })]),
    );
    expect(await grant({ count: 1, stake: 0.1 })).toMatchObject(
      held('from 100 EUR within an hour'),
    );
    await ok(grant({ count: 1, stake: 0.09 }));
    await expect.poll(() => provider.calls).toHaveLength(5);
    expect((await read(large)).sequel).toMatchObject({ message: '1 delivered', isWell: true });
  });

  test('a bet level has no known cost, and so counts as above', async () => {
    await rule('/bgaming-freespins', { fromEUR: 1_000_000 });
    expect(await admin.post('/softswiss/freespins/add', anIssue())).toMatchObject(
      held('cannot be worked out'),
    );
  });

  test('a grant that would be refused as a repeat cannot be proposed', async () => {
    const body = aWazdan();
    await ok(admin.post('/wazdan-freespins/add', body));
    expect(await admin.post('/wazdan-freespins/add?propose=true', body)).toMatchObject(
      refusal(409, 'already'),
    );
  });

  test('commands count too, and the table that stays closed was never held', async () => {
    await rule('/table-operations', { fromRows: 2 });
    await ok(admin.put('/tables/1/openHand'));
    expect(await admin.put('/tables/2/openHand')).toMatchObject(HELD);
    await ok(admin.put('/tables/2/closeHand'));
  });

  test('unblocking is held, where blocking is not', async () => {
    await rule('/admin-chat');
    const block = (chatBlock) =>
      admin.post('/chat-history/block-user', { playerId: 'p', partnerId: 1, chatBlock });
    await ok(block(1));
    expect(await block(0)).toMatchObject(HELD);
  });

  test('a guess at a secret is held whether it is right or wrong', async () => {
    const source = await ok(admin.post('/sources', aSource({ apiKey: 'the-real-key' })));
    const editor = await withRights(server, ['/sources:view', '/sources:edit']);
    await rule('/sources');
    for (const apiKey of ['the-real-key', 'a-wrong-guess'])
      expect(await editor.put(`/sources/${source.id}`, { apiKey })).toMatchObject(HELD);
  });
});
