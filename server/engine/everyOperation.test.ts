import { expect, it, vi } from 'vitest';
import { Role } from '../../core/access';
import { UpdateType } from '../../domain/currencies/currency';
import { atOnce } from '../../core/steps';
import { readCurrencyFile } from '../../domain/currencies/readCurrencyFile';
import { SERVER, SYSTEM } from '../context';
import { REMIND } from '../features/alarm-channels/telling';
import { TEND } from '../features/alarms/tending';
import { MOVE } from '../features/change-requests/moves';
import { REVERT } from '../features/change-requests/revert';
import { RAISE } from '../features/chat-flags/following';
import { FINISH } from '../features/erasure/sweep';
import { inDays, startGrants } from '../features/grants/testing/startGrants';
import { ok } from '../testing/client';
import { aProxy } from '../testing/records';
import { PASSWORD } from '../testing/startServer';
import { creating } from './plan';
import { DEFER } from './submit';
import { walkEveryRoute } from './testing/everyRoute';
import { at, walkerOn } from './testing/walker';

const live = await startGrants({
  PITBOSS_OIDC_ISSUER: 'http://127.0.0.1:1',
  PITBOSS_OIDC_CLIENT_ID: 'never',
  PITBOSS_OIDC_CLIENT_SECRET: 'called',
});
const { server, admin, game } = live;
const { OPERATIONS, seen, expectEngine, expectOperation } = await walkerOn(live);

async function expectSubmitted(name, input) {
  const person = { ...SYSTEM, id: 1 };
  const submit = ({ key, ...options }, actor = name.startsWith('profile') ? person : SYSTEM) =>
    server.context
      .submit({ actor, via: 'server' }, name, input, {
        ...options,
        idempotency: key && { key, route: [name] },
      })
      .then(
        (body) => ({ status: 200, body }),
        ({ status }) => ({ status }),
      );
  const operation = OPERATIONS.find((each) => each.name === name);
  // The others are for any user, and have no route. What submits them has checked the right.
  const asStranger = operation.access === 'server' && ((options) => submit(options, person));
  await expectEngine(operation, submit, asStranger);
}

await walkEveryRoute(live, expectOperation);

it('holds for the steps of a request', async () => {
  const colleague = await server.as(Role.Admin);
  const ask = async (query = 'propose=true') =>
    (await admin.post(`/proxies?${query}`, aProxy({ proxyId: 7 }))).body.request.id;
  const step = (name, id, client = admin) =>
    expectOperation(`POST ~/change-requests/:id/${name}`, { reason: 'Why' }, { client, ...at(id) });
  const later = `propose=true&runAt=${inDays(1)}`;
  const [approved, overridden, rejected] = [await ask(later), await ask(later), await ask()];
  await step('approve', approved, colleague);
  await step('override', overridden);
  await step('review', overridden, colleague);
  await step('reject', rejected, colleague);
  await step('dismiss', rejected);
  await step('withdraw', overridden);
  await server.context.submit(SERVER, MOVE, {
    from: { id: approved, version: 2 },
    changes: { state: 'stale', dueAt: null, isNews: 1 },
  });
  await expectOperation('POST ~/change-requests/:id/renew', {}, at(approved));
});

it('holds for approval rules', async () => {
  const route = '~/approval-rules';
  const file = new File(['page;verbs\nSources;Edit, Remove'], 'rules.csv');
  await expectOperation(`POST ${route}/import`, { file }, { isForm: true });
  const { id } = await expectOperation(`POST ${route}`, { page: '/dealers', verbs: ['edit'] });
  // Nobody else can change a rule without a second person.
  for (const [verb, input] of [
    ['update', { id, blobs: [], body: { input: { fromRows: 2 }, encoding: 'json' } }],
    ['remove', { id }],
    ['bulk', { sent: { keys: [id - 1], remove: true } }],
  ] as const)
    await expectSubmitted(`approval-rules.${verb}`, input);
});

it("holds for the server's own operations", async () => {
  game.answer = 'drop';
  await admin.put('/tables/2/closeHand');
  const { username } = await server.addUser();
  const entries = atOnce(readCurrencyFile('[{"code": "AUT", "toEUR": 3}]')).entries;
  await ok(
    admin.post('/currencies', {
      code: 'AUT',
      fullName: 'Auto',
      toEUR: 2,
      updateType: UpdateType.Auto,
    }),
  );
  // A secret without a time has ended, and the job does not look for it.
  await ok(admin.post('/operators/2/rotate-secret', { overlapHours: 1 }));
  const operators = server.context.database.writer.updateTable('operators');
  await operators.set({ previousSecretUntil: null }).execute();
  const inputs = {
    'operators.end-due-overlap': { id: 2 },
    'first-records': { resource: 'proxies', intents: [creating(aProxy())], step: 'a test' },
    'users.reset': { username, password: PASSWORD },
    'currencies.refresh': { day: '2026-01-01', entries },
    'tables.catch-up': { tableId: 2, action: 'close' },
    'chat-flags.begin': { upTo: 0 },
    'audit.download': { resource: 'limits', details: {} },
    'users.first-sign-on': { subject: 'new', claims: { name: 'Newcomer' } },
    'profile.link-sign-on': { subject: 'linked' },
    'pull.records': {
      resource: 'proxies',
      rows: [{ source: '70', record: { ...aProxy({ proxyId: 70 }), id: 70, type: 1 } }],
      highest: 70,
      firstRecords: {},
    },
    'pull.prune': { resource: 'proxies', sources: ['70'] },
    'pull.grants': {
      grants: [
        {
          kind: 'wazdan',
          reference: 'old',
          status: 'delivered',
          terms: { operatorId: 1, currency: 'EUR' },
        },
      ],
    },
  };
  for (const [name, input] of Object.entries(inputs)) await expectSubmitted(name, input);
});

it('holds for the end of blocks', async () => {
  // The server's job would be quicker than the walk.
  const submit = server.context.submit.bind(server.context);
  const quiet = vi.spyOn(server.context, 'submit');
  quiet.mockImplementation(async (who, ...rest) =>
    who === SERVER ? undefined : submit(who, ...rest),
  );
  const blocks = server.context.database.writer.updateTable('chat_blocks');
  await blocks.set({ until: inDays(-1) }).execute();
  await expectSubmitted('chat.end-due-blocks', {});
  quiet.mockRestore();
});

it('has left out no operation', () => {
  // These three carry other operations, and `everyOperation.test.ts` of the requests walks them so.
  // What is kept apart makes no audit entry, and `preferences/feature.test.ts` holds it.
  const left = OPERATIONS.filter(({ apart }) => !apart)
    .map(({ name }) => name)
    .filter((name) => !seen.has(name));
  // Alarms are their own record, so raising one makes no audit entry. `alarms.test.ts` holds it.
  // Nor does sending one again, which `channels.test.ts` holds.
  // Nor does raising a flag, which `chat-flags/feature.test.ts` holds.
  // Nor does the end of an erasure, which `erasure/feature.test.ts` holds.
  expect(left.filter((name) => ![TEND, REMIND, RAISE, FINISH].includes(name))).toEqual([
    DEFER,
    REVERT,
    MOVE,
  ]);
});
