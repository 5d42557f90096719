import { beforeAll, expect, it } from 'vitest';
import { Role } from '../../../core/access';
import { UpdateType } from '../../../domain/currencies/currency';
import { FAMILY_DEFAULTS } from '../../../domain/limits/limit';
import { insertRows, untyped } from '../../db/database';
import { ok } from '../../testing/client';
import { addOperator, addTable, aSource } from '../../testing/records';
import { startServer } from '../../testing/startServer';

const server = await startServer();
const { admin } = server;
const overview = (client = admin) => ok(client.get('/overview'));
const hoursAgo = (hours: number) => new Date(Date.now() - hours * 3_600_000).toISOString();
const idsOf = (tables) => tables.map(({ tableId }) => tableId);

/** The steps that were done at the start, and after each thing was added. */
const progress: string[] = [];

beforeAll(async () => {
  const limit = { partnerId: 1, tableId: 1, currency: 'EUR', settings: FAMILY_DEFAULTS.roulette };
  for (const act of [
    () => Promise.resolve(),
    () => addOperator(admin, 'First'),
    () => addTable(admin, 1),
    () => ok(admin.post('/sources', aSource())),
    () => ok(admin.post('/limits', limit)),
    () => ok(admin.post('/dealers', { name: 'Anna', password: 'secret-1', manager: 1 })),
    () => server.addUser(),
  ]) {
    await act();
    const { steps } = await overview();
    progress.push(steps.flatMap(({ name, done }) => (done ? name : [])).join(' '));
  }
  for (const id of [2, 3]) await addTable(admin, id);

  let id = 0;
  const grant = (kind: string, status: string, hoursOld = 0, canceledAt: string | null = null) => ({
    id: ++id,
    reference: `r${id}`,
    createdAt: hoursAgo(hoursOld),
    kind,
    status,
    canceledAt,
  });
  // They are not in the outbox, so they stay as they are.
  await insertRows(server.context.database.writer, 'grants', [
    grant('wazdan', 'pending'),
    grant('wazdan', 'pending'),
    grant('wazdan', 'delivered'),
    grant('chips', 'unknown', 500),
    grant('altente', 'refused', 23),
    grant('altente', 'refused', 25),
    grant('altente', 'refused', 1, hoursAgo(0)),
  ]);
});

it('ticks off each first step as it is done', async () => {
  expect(progress).toEqual([
    '',
    'operators',
    'operators tables',
    'operators tables sources',
    'operators tables sources limits',
    'operators tables sources limits dealers',
    'operators tables sources limits dealers users',
  ]);
});

it('names the tables, and those without a limit', async () => {
  const { tables, unlimited } = await overview();
  expect(idsOf(tables)).toEqual([1, 2, 3]);
  expect(unlimited).toEqual([
    { tableId: 2, name: 'Table 2' },
    { tableId: 3, name: 'Table 3' },
  ]);
});

it('lists the Auto rates that are over six days old, oldest first', async () => {
  for (const [code, updateType, hours] of [
    ['USD', UpdateType.Auto, 143],
    ['GBP', UpdateType.Auto, 145],
    ['JPY', UpdateType.Auto, 500],
    ['KWD', UpdateType.Manual, 500],
  ] as const) {
    await ok(admin.post('/currencies', { code, fullName: code, toEUR: 2, updateType }));
    await untyped(server.context.database.writer)
      .updateTable('currencies')
      .set({ updated: hoursAgo(hours) })
      .where('code', '=', code)
      .execute();
  }
  expect((await overview()).rates).toMatchObject({
    auto: 3,
    days: 6,
    stale: [{ code: 'JPY' }, { code: 'GBP' }],
  });
});

it('counts unknown and pending grants of any age, and the refusals of a day', async () => {
  expect((await overview()).grants).toEqual([
    { kind: 'chips', delivery: 'unknown', count: 1 },
    { kind: 'altente', delivery: 'refused', count: 1 },
    { kind: 'wazdan', delivery: 'pending', count: 2 },
  ]);
});

it('gives the latest changes without sign-ins or secrets', async () => {
  await ok(admin.put('/dealers/1', { password: 'secret-2' }));
  await server.signIn();
  const { changes } = await overview();
  expect(changes).toHaveLength(8);
  expect(changes[0]).toMatchObject({ action: 'update', resource: 'dealers', actor: 'admin' });
  expect(JSON.stringify(changes)).not.toContain('secret-');
});

it('tells a User only of the pages that they may open', async () => {
  const allowedPages = ['/overview', '/audit', '/sources', '/wazdan-freespins'];
  const user = await server.as(Role.User, { allowedPages });
  expect(await overview(user)).toEqual({
    rights: { type: Role.User, allowedPages },
    steps: [],
    grants: [{ kind: 'wazdan', delivery: 'pending', count: 2 }],
    changes: [expect.objectContaining({ resource: 'sources' })],
  });
  await ok(admin.put(`/users/${user.user.id}`, { allowedPages: ['/overview'] }));
  expect(await overview(user)).toEqual({
    rights: { type: Role.User, allowedPages: ['/overview'] },
    steps: [],
  });
});

it("keeps to a provider's own tables", async () => {
  const extended = await overview(await server.as(Role.GameProviderExtended, { tables: [1, 3] }));
  const rights = expect.anything();
  expect(extended).toEqual({
    rights,
    steps: [],
    tables: [expect.objectContaining({ tableId: 1 }), expect.objectContaining({ tableId: 3 })],
    unlimited: [{ tableId: 3, name: 'Table 3' }],
  });
  expect(await overview(await server.as(Role.GameProvider))).toEqual({
    rights,
    steps: [],
    tables: [],
  });
});
