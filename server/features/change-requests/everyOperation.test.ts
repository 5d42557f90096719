import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { Role, VERBS } from '../../../core/access';
import { ruledVerbs } from '../../../core/catalog';
import { canWait } from '../../engine/operation';
import { walkEveryRoute } from '../../engine/testing/everyRoute';
import { walkerOn } from '../../engine/testing/walker';
import { withToken } from '../../testing/access';
import { ok } from '../../testing/client';
import { startGrants } from '../grants/testing/startGrants';
import { ALL_VERBS, HELD, IN_AN_HOUR, IN_TWO_HOURS, requestsOn, stored } from './testing/requests';

// With a rule on every page, each operation is either held by every way in, or is on this list.
const NEVER_HELD = [
  'tables.close',
  'tables.cancel-round',
  'tables.logout-croupier',
  'chat.block',
  'alarm-channels.test',
  'operators.suspend',
  'aggregators.pause',
  'aggregators.pause-all',
  'release-state.half-paused-switch',
  ...['wazdan', 'softswiss', 'altente', 'campaign'].map((kind) => `${kind}-grants.cancel`),
  'campaigns.cancel-grants',
  // The walk's update disables its user.
  'users.update',
  'users.end-sign-ins',
  'dealers.upload-photo',
  'dealers.disable',
  'handover-notes.create',
  'players.hold',
];

const live = await startGrants();
const { server, admin } = live;
const { OPERATIONS, seen, everything, callOf } = await walkerOn(live);
const { read, step, run } = requestsOn(server);
const colleague = await server.as(Role.Admin);
const script = await withToken(
  server,
  admin,
  VERBS.map((verb) => `*:${verb}`),
);

const { catalog, database } = server.context;
const RULES = catalog.pages
  .filter((page) => ruledVerbs(catalog, page).length > 0)
  .map(({ path }, index) => ({
    id: 100 + index,
    version: 1,
    page: path,
    verbs: JSON.stringify(ALL_VERBS),
  }));

/** All but the requests themselves, and their entries in the audit. */
async function data() {
  const { stored: text, ...rest } = await everything();
  const tables = Object.entries(JSON.parse(text));
  const own = /^(change_request|sys_audit_|sys_idempotency)/;
  return { ...rest, tables: tables.filter(([name]) => !own.test(name)) };
}

async function expectHeld(send, { name, access }, sendAsScript) {
  const before = await everything();
  const refusal = await send({});
  expect(refusal, name).toMatchObject(HELD);
  expect(refusal.body.message, name).toContain(`Approval rule ${refusal.body.holds[0].rule.id}`);
  const { digest, holds } = await ok(send({ dryRun: true }));
  expect(holds.length, name).toBeGreaterThan(0);
  for (const query of [
    { digest },
    { key: 'once', reason: 'Why' },
    { runAt: IN_AN_HOUR },
    { propose: false },
  ])
    expect(await send(query), name).toMatchObject(HELD);
  expect([400, 428], name).toContain((await send({ revertAt: IN_TWO_HOURS })).status);
  expect((await sendAsScript({})).status, name).toBe(access.adminOnly ? 403 : 428);
  // A file is stored before the transaction. Nothing names it if that fails.
  expect({ ...(await everything()), blobs: before.blobs }, name).toEqual(before);
}

/** Any request can go stale, and must then be one that can be made afresh. */
async function afresh(request) {
  const stale = database.writer
    .updateTable('change_requests')
    .set({ state: 'stale', dueAt: null, isNews: 1 });
  await stale.where('id', '=', request.id).execute();
  return stored(step(admin, request, 'renew'));
}

async function expectApproved(send, { name }) {
  const before = await data();
  const { digest } = await ok(send({ dryRun: true }));
  const asked = { propose: true, digest, key: randomUUID(), reason: `For ${name}` };
  const first = await stored(send(asked));
  expect(first, name).toMatchObject({ state: 'waiting', operation: name, digest });
  expect((await stored(send(asked))).id, name).toBe(first.id);
  const request = await afresh(first);
  expect((await step(admin, request, 'approve')).status, name).toBe(403);
  expect(await data(), name).toEqual(before);
  expect(await ok(step(colleague, request, 'approve')), name).toMatchObject({ state: 'applied' });
  return { request, approvers: [colleague.user.username], via: 'console' };
}

async function expectScheduled(send, { name }) {
  expect((await ok(send({ dryRun: true }))).holds, name).toBeUndefined();
  const before = await data();
  const request = await stored(
    send({ runAt: IN_AN_HOUR, key: randomUUID(), reason: `For ${name}` }),
  );
  expect(request.state, name).toBe('scheduled');
  expect(await data(), name).toEqual(before);
  await run(request);
  return { request, approvers: [], via: 'schedule' };
}

async function expectNoWayRound(route, body, { client = admin, ...options } = {}) {
  const { operation, as } = callOf(route, body, options);
  const [{ name }, send] = [operation, as(client)];
  seen.add(name);
  await database.writer.insertInto('approval_rules').values(RULES).execute();
  try {
    if (!canWait(operation)) {
      expect((await send({ runAt: IN_AN_HOUR })).status, name).toBe(400);
      return await ok(send({}));
    }
    const isHeld = !NEVER_HELD.includes(name);
    if (isHeld) await expectHeld(send, operation, as(script));
    const { request, ...marks } = await (isHeld ? expectApproved : expectScheduled)(
      send,
      operation,
    );
    const entry = await ok(admin.get(`/audit/${(await read(request)).entry}`));
    const said = {
      actor: 'admin',
      operation: name,
      reason: `For ${name}`,
      changeRequest: request.id,
    };
    expect(entry, name).toMatchObject({ ...said, ...marks });
    // Nobody has waited for the grants.
    const isSent = async () => (await server.rows('sys_outbox')).every(({ aside }) => aside);
    const isTried = async () =>
      (await server.rows('grants')).every(({ status }) => status !== 'pending');
    await expect.poll(async () => (await isSent()) && isTried()).toBe(true);
    return { ...entry.after, items: [entry.after] };
  } finally {
    await database.writer.deleteFrom('approval_rules').execute();
  }
}

await walkEveryRoute(live, expectNoWayRound);

it('has left out no operation with a route', () => {
  // `preferences/feature.test.ts` holds what is kept apart.
  const others = OPERATIONS.filter(({ name, http, apart }) => http && !apart && !seen.has(name));
  // `rules.test.ts` holds the changes to a rule.
  expect(others.filter(({ name }) => !/^(change-requests|approval-rules)\./.test(name))).toEqual(
    [],
  );
});

it("lets only a person's own account, and the steps of a request, go without waiting", () => {
  const names = OPERATIONS.filter((each) => each.http && !canWait(each)).map(({ name }) => name);
  expect(names.filter((name) => !/^(profile|api-tokens|change-requests)\./.test(name))).toEqual([
    'alarms.acknowledge',
    'audit.export',
    'campaigns.cancel-grants',
    'chat-flags.close',
    ...['take', 'release', 'skip'].map((step) => `chat-queue.${step}`),
    'players.hold',
    'handover-notes.create',
    'preferences.save',
    'shared-filters.share',
    'shared-filters.stop',
  ]);
});
