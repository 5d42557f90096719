import { describe, expect, test } from 'vitest';
import { Role } from '../../../core/access';
import { withRights } from '../../testing/access';
import { newestEntry } from '../../testing/audit';
import { ok, refusal, refusedAt } from '../../testing/client';
import { addOperator, aProxy } from '../../testing/records';
import { roulette, rouletteTimes, startFloor } from '../limits/testing/floor';
import { IN_AN_HOUR, IN_TWO_HOURS, inSeconds, requestsOn, stored } from './testing/requests';

const { server, admin, add, limits, clear } = await startFloor();
const { rule, step, read, until, run, revert, bringForward } = requestsOn(server);
const colleague = await server.as(Role.Admin);
const [LATER, WINDOW] = [`?runAt=${IN_AN_HOUR}`, `?runAt=${IN_AN_HOUR}&revertAt=${IN_TWO_HOURS}`];
const FOR_NOW = `?revertAt=${IN_AN_HOUR}`;

const newProxy = () => ok(admin.post('/proxies', aProxy()));
const move = ({ proxyId }, query = '', host = 'new') =>
  admin.put(`/proxies/${proxyId}${query}`, { source: `wss://${host}.example` });
const hostOf = async ({ proxyId }) =>
  /\/\/(\w+)/.exec((await ok(admin.get(`/proxies/${proxyId}`))).source)[1];
const upcoming = async () => (await ok(admin.get('/change-requests', { view: 'upcoming' }))).items;

test.each([
  [() => `runAt=${inSeconds(0.5)}`, 'runAt', 'at least 1 second ahead'],
  [() => 'runAt=friday', 'runAt', 'must be a time'],
  [() => 'runAt=2999-02-30T00:00:00Z', 'runAt', 'must be a time'],
  [() => `revertAt=${inSeconds(-60)}`, 'revertAt', 'at least 1 second ahead'],
  [() => `runAt=${IN_TWO_HOURS}&revertAt=${IN_AN_HOUR}`, 'revertAt', 'after the change'],
])('a bad time is refused: %#', async (query, field, text) => {
  expect(await admin.post(`/proxies?${query()}`, aProxy())).toMatchObject(refusedAt(field, text));
});

test.each(['runAt=', 'revertAt=', 'propose='])(
  'a blank %s does not pass for "now"',
  async (query) => {
    expect(await admin.post(`/proxies?${query}`, aProxy())).toMatchObject(
      refusal(400, 'needs one value'),
    );
  },
);

test('it runs and is reverted by the real clock, never early, and in the name of its author', async () => {
  const proxy = await newProxy();
  const [runAt, revertAt] = [inSeconds(2), inSeconds(3)];
  const request = await stored(move(proxy, `?runAt=${runAt}&revertAt=${revertAt}`));
  expect(request).toMatchObject({ state: 'scheduled', next: 'run', runAt, revertAt });
  await until(request, 'reverted');
  const [back, forth] = (await ok(admin.get('/audit', { resource: 'proxies' }))).items;
  const shared = { actor: 'admin', via: 'schedule', changeRequest: request.id };
  expect([forth, back]).toMatchObject([
    { ...shared, action: 'update', undoneBy: back.id },
    { ...shared, action: 'revert' },
  ]);
  expect([forth.at >= runAt, back.at >= revertAt, await hostOf(proxy)]).toEqual([
    true,
    true,
    'studio',
  ]);
});

test('a dry run with times stores nothing, and its digest holds for the request', async () => {
  const proxy = await newProxy();
  const { digest, updated } = await ok(move(proxy, `${WINDOW}&dryRun=true`));
  expect([updated, await upcoming()]).toEqual([1, []]);
  expect((await move(proxy, `${WINDOW}&digest=other`)).status).toBe(412);
  const request = await stored(move(proxy, `${WINDOW}&digest=${digest}`));
  expect(await upcoming()).toMatchObject([{ id: request.id }]);
  await ok(step(admin, request, 'withdraw'));
  expect(await upcoming()).toEqual([]);
});

test('a repeat with its key gets the same request, also once its time has passed', async () => {
  const [path, body] = [`/proxies?runAt=${inSeconds(2)}`, aProxy()];
  const send = () => stored(admin.post(path, body, { 'idempotency-key': 'once' }));
  const { id } = await until(await send(), 'applied');
  expect(await send()).toMatchObject({ id, state: 'applied' });
});

test('up to 15 minutes late it runs, and after that it is missed and can be given a new time', async () => {
  const [first, second] = [await newProxy(), await newProxy()];
  const [late, missed] = [await stored(move(first, LATER)), await stored(move(second, WINDOW))];
  await bringForward(late, 'runAt', 14);
  await bringForward(missed, 'runAt', 16);
  await until(late, 'applied');
  expect(await until(missed, 'missed')).toMatchObject({
    next: null,
    cause: { message: expect.stringContaining('15 minutes') },
  });
  expect([await hostOf(first), await hostOf(second)]).toEqual(['new', 'studio']);
  expect(await step(admin, missed, 'renew')).toMatchObject(refusedAt('runAt', 'ahead'));
  const renewed = await stored(step(admin, missed, 'renew', { runAt: null }));
  expect(renewed).toMatchObject({ state: 'applied', revertAt: IN_TWO_HOURS, next: 'revert' });
  await bringForward(renewed, 'revertAt', 600);
  await until(renewed, 'reverted');
  expect(await hostOf(second)).toBe('studio');
});

test('it goes stale as soon as its record changes, or a new rule would hold it', async () => {
  const [first, second] = [await newProxy(), await newProxy()];
  const [changed, ruled] = [await stored(move(first, LATER)), await stored(move(second, LATER))];
  await ok(move(first, '', 'theirs'));
  await until(changed, 'stale');
  expect((await read(ruled)).state).toBe('scheduled');
  await rule('/proxies');
  expect((await until(ruled, 'stale')).cause.message).toContain('Approval rule');
  expect(await stored(step(admin, ruled, 'renew'))).toMatchObject({
    state: 'waiting',
    runAt: IN_AN_HOUR,
  });
});

test('one approval covers the change, its times and its revert, which its author cannot then drop', async () => {
  const [proxy, unapproved] = [await newProxy(), await newProxy()];
  await rule('/proxies');
  const request = await stored(move(proxy, `${WINDOW}&propose=true`));
  expect((await ok(step(colleague, request, 'approve'))).state).toBe('scheduled');
  expect(await hostOf(proxy)).toBe('studio');
  await run(request);
  expect(await step(admin, request, 'withdraw')).toMatchObject(
    refusal(403, 'only another approver'),
  );
  await revert(request);
  expect(await newestEntry(admin)).toMatchObject({
    action: 'revert',
    approvers: [colleague.user.username],
  });

  const waiting = await stored(move(unapproved, `${LATER}&propose=true`));
  await bringForward(waiting, 'runAt');
  expect((await step(colleague, waiting, 'approve')).status).toBe(409);
  await until(waiting, 'missed');
  expect([await hostOf(proxy), await hostOf(unapproved)]).toEqual(['studio', 'studio']);
});

test('a withdrawn revert leaves the change for good', async () => {
  const request = await stored(move(await newProxy(), FOR_NOW));
  expect(await ok(step(admin, request, 'withdraw'))).toMatchObject({
    state: 'applied',
    revertAt: null,
    next: null,
  });
  expect((await step(admin, request, 'withdraw')).status).toBe(409);
});

describe('a revert', () => {
  const copy = (query, fields = {}, client = admin) =>
    client.post(`/limits/copy${query}`, {
      fromOperator: 1,
      fromTables: [1],
      fromCurrencies: ['EUR'],
      toOperators: [2],
      toTables: [1, 2, 3],
      toCurrencies: ['EUR'],
      rewriteExisting: true,
      ...fields,
    });
  const maxima = async () =>
    (await limits({ partnerId: 2 }))
      .map(({ tableId, currency, settings }) => `${tableId} ${currency} ${settings.table.max}`)
      .sort();

  test('puts back what nobody has changed since, and lists the rest', async () => {
    await ok(add({ settings: rouletteTimes(5) }));
    const [, edited] = [
      await ok(add({ partnerId: 2 })),
      await ok(add({ partnerId: 2, tableId: 2 })),
    ];
    const [taken] = [
      await ok(add({ partnerId: 2, currency: 'USD' })),
      await ok(add({ partnerId: 2, tableId: 2, currency: 'USD' })),
    ];
    const request = await stored(copy(FOR_NOW, { removeExtraLimits: true }));
    expect(await maxima()).toEqual(['1 EUR 50000', '2 EUR 50000', '3 EUR 50000']);
    await ok(admin.put(`/limits/${edited.id}`, { limitName: 'Theirs' }));
    await ok(add({ partnerId: 2, currency: 'USD', settings: rouletteTimes(2) }));

    const { skipped, skippedCount } = await revert(request);
    expect(await maxima()).toEqual(['1 EUR 10000', '1 USD 20000', '2 EUR 50000', '2 USD 10000']);
    expect([skippedCount, skipped]).toMatchObject([
      2,
      [
        {
          resource: 'limits',
          key: `${edited.id}`,
          message: expect.stringContaining('was changed since (Limit name)'),
        },
        { resource: 'limits', key: `${taken.id}`, message: expect.stringContaining('already') },
      ],
    ]);
  });

  test("keeps a template's limits in step with it", async () => {
    await clear();
    const rows = (times) => ({
      limits: [{ tableId: 1, currency: 'EUR', type: 1, settings: rouletteTimes(times) }],
    });
    const { id } = await ok(admin.post('/limits-templates', { name: 'Usual', ...rows(1) }));
    const linked = await ok(admin.post('/limits', { partnerId: 2, templateId: id }));
    const first = await stored(admin.put(`/limits-templates/${id}${FOR_NOW}`, rows(5)));
    await ok(admin.put(`/limits/${linked.id}`, { limitName: 'Theirs' }));
    await revert(first);
    expect((await limits())[0]).toMatchObject({ limitName: 'Theirs', settings: roulette });

    const second = await stored(admin.put(`/limits-templates/${id}${FOR_NOW}`, rows(5)));
    await ok(
      admin.put(`/limits-templates/${id}`, {
        limits: [...rows(5).limits, { tableId: 2, currency: 'EUR', type: 1 }],
      }),
    );
    expect((await revert(second)).skippedCount).toBe(2);
    expect(await maxima()).toEqual(['1 EUR 50000']);
  });

  test('leaves a new record that is in use by then, and one that was undone by hand', async () => {
    const made = await stored(admin.post(`/partners${FOR_NOW}`, { displayName: 'Brief' }));
    const { id } = (await newestEntry(admin)).after;
    await addOperator(admin, 'Member', { partnerGroupId: id });
    expect((await revert(made)).skipped[0].message).toContain('It is used by');
    const undone = await stored(move(await newProxy(), FOR_NOW));
    await ok(admin.post(`/audit/${(await read(undone)).entry}/undo`));
    expect((await revert(undone)).skipped[0].message).toContain('already undone');
  });

  test('takes its rights beforehand, and then runs whatever becomes of its author', async () => {
    await clear();
    await ok(add());
    const author = await withRights(server, ['/limits:view', '/limits:create', '/limits:edit']);
    expect(await copy(FOR_NOW, {}, author)).toMatchObject(refusal(403, '/limits:remove'));
    await ok(
      admin.put(`/roles/${author.role.id}`, {
        rights: ['*:view', '*:create', '*:edit', '*:remove'],
      }),
    );
    const request = await stored(copy(FOR_NOW, {}, author));
    await ok(admin.delete(`/users/${author.user.id}`));
    await revert(request);
    expect(await maxima()).toEqual([]);
  });

  test.each([
    [
      'password',
      () => admin.put(`/users/${colleague.user.id}${FOR_NOW}`, { password: 'Another-one-1' }),
    ],
    ['command', () => admin.put(`/tables/1/openHand${FOR_NOW}`)],
    ['event', () => admin.post(`/users/${colleague.user.id}/end-sign-ins${FOR_NOW}`)],
  ])('is refused for a %s', async (word, call) => {
    expect(await call()).toMatchObject(refusal(400, word));
  });
});
