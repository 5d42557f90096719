import { describe, expect, test } from 'vitest';
import { UpdateType } from '../../../domain/currencies/currency';
import { FAMILY_DEFAULTS } from '../../../domain/limits/limit';
import { WALLET_FIELDS } from '../../../domain/operators';
import { probeAddress } from '../../outbound/providerCall';
import { withRights } from '../../testing/access';
import { newestEntry, undoLast } from '../../testing/audit';
import { ok, refusedAt } from '../../testing/client';
import { addOperator, addTable } from '../../testing/records';
import { startOutside } from '../../testing/startOutside';
import { startServer } from '../../testing/startServer';

const calls = [];
const wallet = await startOutside(({ method, url, headers }, response) => {
  calls.push({ method, url, headers });
  const status = Number(url.slice(1));
  if (status) response.writeHead(status, { location: '/200' }).end();
});
const unlisted = await startOutside((request, response) => {
  calls.push({ url: request.url });
  response.end();
});
const server = await startServer({
  demo: true,
  env: { PITBOSS_OUTBOUND_ALLOW: wallet, PITBOSS_OUTBOUND_TIMEOUT_MS: '500' },
});
const { admin } = server;

const addressesAt = (origin) =>
  Object.fromEntries(WALLET_FIELDS.map((name) => [name, `${origin}/${name}`]));
const readiness = (id, client = admin) => ok(client.get(`/operators/${id}/readiness`));
const lacksOf = async (id) =>
  Object.fromEntries(
    (await readiness(id)).items.flatMap(({ name, ok: isOk, message, link }) =>
      isOk ? [] : [[name, `${message} ${link}`]],
    ),
  );
const limitsOf = async (id) => (await ok(admin.get(`/limits?partnerId[]=${id}&limit=1000`))).items;

describe('readiness', () => {
  test('names each thing that is missing, with its remedy, until none is', async () => {
    const { id } = await addOperator(admin, 'Newcomer', {
      lobbyOrderTables: [101, 102],
      debitUrl: 'http://plain.example/debit',
      tvClientId: 'tv',
    });
    const limit = { partnerId: id, currency: 'NOK', settings: FAMILY_DEFAULTS.roulette };
    await ok(admin.post('/limits', { ...limit, tableId: 101 }));
    await ok(admin.delete(`/engine-operators/${id}`));
    const setAge = (updated) =>
      server.context.database.writer
        .updateTable('currencies')
        .set({ updateType: UpdateType.Auto, updated })
        .where('code', '=', 'NOK')
        .execute();
    await setAge('2020-01-01T00:00:00.000Z');
    expect(await lacksOf(id)).toEqual({
      wallet: expect.stringMatching(/not set: Credit URL, .* Debit URL is not https.*edit=URLs$/),
      backOperator: expect.stringContaining('no back operator'),
      limits: expect.stringMatching(/\(1\): .* \(102\) \/limits\/coverage\?operator=\d+$/),
      rates: expect.stringContaining('NOK /currencies?open=NOK'),
      providers: expect.stringMatching(/TV BET settings have no key .*edit=TV%20BET$/),
    });

    const mended = { ...addressesAt('https://new.example'), tvKey: 'tv-key' };
    const { secret } = await ok(admin.multipart(`/operators/${id}`, mended));
    await ok(admin.post('/operators/sync-all'));
    await ok(admin.post('/limits', { ...limit, tableId: 102 }));
    await setAge(new Date().toISOString());
    const answers = [await readiness(id), await ok(admin.get(`/operators/${id}/summary`))];
    expect(answers[0]).toMatchObject({ ready: true, unchecked: [] });
    expect(JSON.stringify(answers)).not.toMatch(new RegExp(`${secret}|tv-key`));
    await ok(admin.post(`/operators/${id}/suspend`, {}, { 'x-reason': 'Why' }));
    expect(Object.keys(await lacksOf(id))).toEqual(['suspension']);
  });

  test('and the summary keep to what the caller may read', async () => {
    const viewer = await withRights(server, ['/operators:view'], { partners: [4] });
    const { ready, items, unchecked } = await readiness(4, viewer);
    expect((await readiness(4)).ready).toBe(false);
    expect([ready, unchecked]).toEqual([null, ['backOperator', 'limits', 'rates']]);
    expect(items.map(({ name }) => name)).toEqual(['wallet', 'secret', 'providers']);
    const summary = await ok(viewer.get('/operators/4/summary'));
    expect(Object.keys(summary)).toEqual(['secretSince', 'providers', 'tables']);
    expect(Object.keys(summary.tables[0])).toEqual(['tableId', 'name']);
    expect(Date.parse(summary.secretSince)).toBeLessThan(Date.now());
    for (const part of ['readiness', 'summary'])
      expect((await viewer.get(`/operators/1/${part}`)).status).toBe(404);

    const narrowed = await withRights(server, ['*:view'], { tables: [201] });
    const seen = await readiness(4, narrowed);
    expect(seen.items.find(({ name }) => name === 'limits').message).toMatch(/\(1\): .*\(201\)$/);
    expect(seen.unchecked).toEqual(['limits', 'rates']);
  });
});

describe('Check wallet', () => {
  async function check(addresses) {
    const { id } = await addOperator(admin, 'Checked', addresses);
    calls.length = 0;
    const { items } = await ok(admin.post(`/operators/${id}/check-wallet`));
    return items.map(({ state, message }) => `${state}: ${message}`);
  }

  test('reports each address, and sends only a bare HEAD', async () => {
    expect(
      await check({
        creditUrl: `${wallet}/405?key=hush&amount=5`,
        debitUrl: `${wallet}/302`,
        getBalanceUrl: `${wallet}/silent`,
        rollbackUrl: `${wallet}/404`,
        authUrl: `${wallet}/503`,
      }),
    ).toEqual([
      expect.stringMatching(/^reached/),
      expect.stringMatching(/^doubtful.*redirects are not followed/),
      expect.stringMatching(/^failed.*within 500 ms/),
      expect.stringMatching(/^doubtful.*404/),
      expect.stringMatching(/^doubtful.*503/),
    ]);
    expect(calls.map(({ method, url }) => `${method}${url}`).sort()).toEqual(
      ['/302', '/404', '/405', '/503', '/silent'].map((path) => `HEAD${path}`),
    );
    expect(Object.keys(calls[0].headers).sort()).toEqual(['connection', 'host', 'user-agent']);
  });

  test('keeps to the outbound rules', async () => {
    const secure = unlisted.replace('http:', 'https:');
    expect(
      await check({ creditUrl: unlisted, debitUrl: secure, getBalanceUrl: 'nonsense' }),
    ).toEqual([
      expect.stringMatching(/^failed.*is not https/),
      expect.stringMatching(/^failed.*PITBOSS_OUTBOUND_ALLOW/),
      expect.stringMatching(/^failed.*must be an https/),
      'missing: It is not set',
    ]);
    const named = secure.replace('127.0.0.1', 'wallet.example');
    await expect(
      probeAddress(server.context.settings, named, async () => [{ address: '127.0.0.1' }]),
    ).rejects.toMatchObject({ outcome: 'refused' });
    expect(calls).toEqual([]);
  });
});

describe('Set up like', () => {
  const setUp = (id, body, query = '', client = admin) =>
    client.post(`/operators/${id}/set-up-like${query}`, body);
  const placed = (limits) => limits.map((each) => ({ ...each, id: 0, partnerId: 0, version: 0 }));

  test('copies limits with their templates, in one entry that can be undone', async () => {
    const body = { name: 'Twin', ...addressesAt('https://twin.example') };
    const { digest, created, warnings } = await ok(setUp(3, body, '?dryRun=true'));
    const made = await ok(setUp(3, body, `?digest=${digest}`));
    const limits = await limitsOf(made.id);
    expect(limits[0].templateId).toBe(1);
    expect(placed(limits)).toEqual(placed(await limitsOf(3)));
    expect([created, warnings, made.partnerGroupId]).toEqual([limits.length + 2, [], 1]);
    expect(await ok(admin.get(`/engine-operators/${made.id}`))).toMatchObject({
      secret: made.secret,
      urls: { debit: body.debitUrl },
    });
    expect(await newestEntry(admin, 'reveal')).toMatchObject({ itemCount: created });
    await undoLast(admin);
    expect((await admin.get(`/operators/${made.id}`)).status).toBe(404);
    expect(await limitsOf(made.id)).toEqual([]);
  });

  test('copies settings, and no secret, key, identity or address', async () => {
    const source = await ok(admin.get('/operators/1'));
    const made = await ok(setUp(1, { name: 'Bare', partnerGroupId: 0, withLimits: false }));
    const { settings, skinMap, lobbyOrderTables } = source;
    expect(made).toMatchObject({ settings, skinMap, lobbyOrderTables, partnerGroupId: null });
    expect(made).toMatchObject({ apiId: 0, logo: null, debitUrl: null, wazdanSettings: null });
    const copy = await ok(admin.get(`/engine-operators/${made.id}`));
    const { salt, generalOperatorId } = source;
    for (const text of ['aurora', salt, generalOperatorId, source.public])
      expect(JSON.stringify([made, copy])).not.toContain(text);
    expect(await limitsOf(made.id)).toEqual([]);
  });

  test("warns of another's name or wallet, and refuses what a form would", async () => {
    const { name, debitUrl } = await ok(admin.get('/operators/2'));
    expect((await ok(setUp(3, { name, debitUrl }, '?dryRun=true'))).warnings).toEqual([
      expect.stringContaining('already named Fjord Bet'),
      expect.stringContaining('Debit URL is that of Fjord Bet'),
    ]);
    expect(await setUp(3, { name: 'x' })).toMatchObject(refusedAt('name'));
    expect((await setUp(3, { name: 'Twin', secret: 'mine' })).status).toBe(400);
  });

  test('takes the rights for what it reads and creates', async () => {
    const own = ['/operators:view', '/operators:create'];
    const statusWith = async (rights, body = {}, fields = {}) => {
      const client = await withRights(server, rights, fields);
      return (await setUp(3, { name: 'Asked', ...body }, '?dryRun=true', client)).status;
    };
    expect(await statusWith(['/operators:create'], { withLimits: false })).toBe(403);
    expect(await statusWith([...own, '/limits:create'])).toBe(403);
    expect(await statusWith([...own, '/limits:view'])).toBe(403);
    expect(await statusWith(['*:view', '*:create'], {}, { tables: [101] })).toBe(403);
    expect(await statusWith(own, { withLimits: false })).toBe(200);
    expect(await statusWith([...own, '/limits:view', '/limits:create'])).toBe(200);
  });

  test('with more limits than one batch can be undone, and done again', async () => {
    const { id } = await addOperator(admin, 'Large');
    const toTables = [901, 902, 903, 904, 905, 906];
    for (const tableId of toTables) await addTable(admin, tableId);
    const codes = (await ok(admin.get('/currencies?limit=100'))).items.map(({ code }) => code);
    const from = { fromOperator: 1, fromTables: [101], fromCurrencies: ['EUR'] };
    const to = { toOperators: [id], toTables, toLimitTypes: [0, 1, 2, 3] };
    const { created } = await ok(
      admin.post('/limits/copy', { ...from, ...to, toCurrencies: codes }),
    );
    expect(created).toBeGreaterThan(500);
    const made = await ok(setUp(id, { name: 'Large twin' }));
    expect(await undoLast(admin)).toMatchObject({ removed: created + 2 });
    expect(await undoLast(admin)).toMatchObject({ created: created + 2 });
    expect(await limitsOf(made.id)).toHaveLength(created);
  });
});
