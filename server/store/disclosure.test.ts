import { expect, test } from 'vitest';
import { changeTransaction } from '../engine/audit/chain';
import { withRights } from '../testing/access';
import { ok, refusedAt } from '../testing/client';
import { addOperator, aSource } from '../testing/records';
import { startLive } from '../testing/startLive';

const { server, admin, platform } = await startLive();
const editor = await withRights(server, ['*:view', '*:create', '*:edit', '*:remove']);
const tomHornSettings = { apiUrl: 'https://th.example', secret: 'tom-horn-key' };
const alpha = await addOperator(admin, 'Alpha', {
  secret: 'Ägir-Secret_1',
  ssAuthToken: 'ss-token',
  tomHornSettings,
});
await addOperator(admin, 'Beta', { secret: 'zeta%secret' });
const path = `/operators/${alpha.id}`;
const HIDE = { 'x-secrets': 'hidden' };

const reveals = async () => (await ok(admin.get('/audit?action=reveal&limit=1000'))).items;

/** The entries that a call leaves. */
async function left(call) {
  const before = (await reveals()).length;
  await ok(call());
  const after = await reveals();
  return after.slice(0, after.length - before);
}

test.each([
  ['one record', () => admin.get(path), { key: String(alpha.id) }],
  ['its JSON', () => admin.get(`/operators/json/${alpha.id}`), { key: String(alpha.id) }],
  ['a list', () => admin.get('/operators'), { key: null, after: { keys: [1, 2, 3, 4] } }],
  ['an edit that changes nothing', () => admin.post(path, {}), { key: String(alpha.id) }],
  [
    'one secret',
    () => admin.get(`${path}/secrets/tomHornSettings.secret`),
    { after: { field: 'tomHornSettings.secret' } },
  ],
  [
    'a search by secret',
    () => admin.raw('GET', '/operators?secret=none', undefined, HIDE),
    { after: { searchedBy: ['secret'] } },
  ],
  [
    'a preview of a bulk edit by secret',
    () => admin.post('/operators/bulk?dryRun=true', { filter: { secret: 'none' }, remove: true }),
    { after: { searchedBy: ['secret'] } },
  ],
  [
    'a sort by secret',
    () => admin.get('/operators?view=select&orderBy=salt'),
    { after: { searchedBy: ['salt'] } },
  ],
])('%s leaves one reveal entry', async (_, call, entry) => {
  expect(await left(call)).toMatchObject([{ actor: 'admin', resource: 'operators', ...entry }]);
});

test('an answer without secrets leaves none, and neither does the platform API', async () => {
  await ok(admin.post('/sources', aSource()));
  for (const call of [
    () => admin.raw('GET', path, undefined, HIDE),
    () => admin.post(path, {}, HIDE),
    () => admin.get('/operators?view=select'),
    () => admin.get('/sources'),
    () => editor.get('/operators'),
    () => platform('/operators'),
  ])
    expect(await left(call)).toEqual([]);
  expect((await ok(platform('/operators'))).items[2]).toMatchObject({
    secret: 'Ägir-Secret_1',
    tomHornSettings,
  });
  expect(JSON.stringify(await ok(platform('/changes?cursor=0')))).toContain('tom-horn-key');
});

test("a record's history has its changes, and its reveals on request; a save stays the newest entry", async () => {
  const actions = async (query) =>
    (await ok(admin.get('/audit', query))).items.map(({ action }) => action);
  const { id: key } = await ok(admin.post('/sources', aSource({ apiKey: 'a-key' })));
  expect(await actions({ limit: 2 })).toEqual(['create', 'reveal']);
  expect(await actions({ resource: 'sources', key })).toEqual(['create']);
  expect(await actions({ resource: 'sources', key, action: 'reveal' })).toEqual(['reveal']);
});

test('a read does not wait for a bulk change, and its entry follows', async () => {
  const before = (await reveals()).length;
  await changeTransaction(server.context.database, async () => {
    expect(await ok(admin.get(`${path}/secrets/ssAuthToken`))).toEqual({ value: 'ss-token' });
    expect(await reveals()).toHaveLength(before);
  });
  await expect.poll(reveals).toHaveLength(before + 1);
});

test('with reveal, a secret filters and sorts as any text does', async () => {
  const names = async (query) =>
    (await ok(admin.get('/engine-operators', query))).items.map(({ name }) => name);
  expect(await names({ secret: 'ägir-SECRET' })).toEqual(['Alpha']);
  expect(await names({ secret: 'a%s' })).toEqual(['Beta']);
  expect(await names({ secret: 'secret', orderBy: 'secret' })).toEqual(['Alpha', 'Beta']);
  expect(
    await names({ secret: 'secret', orderBy: 'secret', direction: 'DESC', offset: 1 }),
  ).toEqual(['Alpha']);
});

test.each(['secret=Ägir', 'secret=wrong', 'orderBy=secret', 'orderBy=salt&view=select'])(
  'without reveal, %s is refused',
  async (query) => {
    expect((await editor.get(`/operators?${query}`)).status).toBe(403);
  },
);

test('a grant list is filtered by secret only with reveal', async () => {
  expect((await editor.get('/tomhorn-freespins?secret=zeta')).status).toBe(403);
  await ok(admin.get('/tomhorn-freespins?secret=zeta'));
});

test('an edit without reveal keeps each secret, however it leaves it out', async () => {
  const kept = {
    secret: alpha.secret,
    salt: alpha.salt,
    ssAuthToken: 'ss-token',
    tomHornSettings: { secret: 'tom-horn-key' },
  };
  for (const edit of [
    () =>
      editor.post(`/operators/json/${alpha.id}`, {
        tomHornSettings: { apiUrl: 'https://b.example' },
        salt: null,
      }),
    () =>
      editor.multipart(path, {
        ssAuthToken: '',
        'tomHornSettings[secret]': '(hidden)',
        secret: '(hidden)',
      }),
    () => editor.post(path, { tomHornSettings: null, secret: null }),
    () => editor.multipart(`/engine-operators/${alpha.id}`, { settings: { ssBrand: 'other' } }),
  ]) {
    await ok(edit());
    expect(await ok(admin.get(path))).toMatchObject(kept);
  }
  expect((await ok(admin.get(`/engine-operators/${alpha.id}`))).settings.ssAuthToken).toBe(
    'ss-token',
  );
  expect(await ok(admin.post(path, { salt: null, ssAuthToken: '(hidden)' }))).toMatchObject({
    salt: null,
    ssAuthToken: 'ss-token',
  });
});

test('the stand-in is never stored', async () => {
  expect(await editor.post('/sources', aSource({ apiKey: '(hidden)' }))).toMatchObject(
    refusedAt('apiKey', 'stands for'),
  );
  expect(await admin.post(path, { apiKey: '(hidden)' })).toMatchObject(
    refusedAt('apiKey', 'stands for'),
  );
});

test('without reveal a secret can be replaced, and no guess at it can be tried', async () => {
  const preview = (body) => ok(editor.post(`${path}?dryRun=true`, body));
  const [right, wrong] = [
    await preview({ ssAuthToken: 'ss-token' }),
    await preview({ ssAuthToken: 'other' }),
  ];
  expect({ ...right, digest: '' }).toEqual({ ...wrong, digest: '' });
  expect((await preview({ ssAuthToken: 'ss-token' })).digest).toBe(right.digest);
  const { digest } = await preview({});
  expect((await editor.post(`${path}?digest=${digest}`, { ssAuthToken: 'ss-token' })).status).toBe(
    412,
  );
  for (const secret of [alpha.secret, 'wrong'])
    expect(await editor.post(path, { secret })).toMatchObject(
      refusedAt('secret', 'cannot be changed'),
    );

  const saved = await ok(editor.post(`${path}?digest=${wrong.digest}`, { ssAuthToken: 'other' }));
  expect(saved.ssAuthToken).toBe('(hidden)');
  expect((await ok(admin.get(path))).ssAuthToken).toBe('other');
});

test('a repeat gets what its caller may see now, and a removal hides the secrets too', async () => {
  const user = await withRights(server, ['*:view', '*:create', '*:remove', '*:reveal']);
  const body = aSource({ apiKey: 'made-once' });
  const create = () => ok(user.post('/sources', body, { 'idempotency-key': 'k' }));
  const { id, apiKey } = await create();
  expect([apiKey, (await create()).apiKey]).toEqual(['made-once', 'made-once']);
  await ok(admin.put(`/roles/${user.role.id}`, { rights: ['*:view', '*:create', '*:remove'] }));
  expect(await create()).toMatchObject({ id, apiKey: '(hidden)' });
  expect((await ok(user.delete(`/sources/${id}`))).apiKey).toBe('(hidden)');
});

test('an encrypted secret is still unique', async () => {
  const answer = await admin.post('/operators', { name: 'Gamma', secret: 'ZETA%secret' });
  expect(answer).toMatchObject(refusedAt('secret', 'already has this Secret', 409));
});

test('without reveal, a taken barcode and a free one get the same answer', async () => {
  const dealer = { name: 'Marta', password: 'wheel9', manager: 1 };
  await ok(admin.post('/dealers', { ...dealer, authCode: 'TAKEN1' }));
  const own = `/dealers/${(await ok(admin.post('/dealers', { ...dealer, authCode: 'OWN1' }))).id}`;
  const refused = refusedAt('authCode', 'who may reveal');
  for (const authCode of ['TAKEN1', 'FREE1', 'OWN1']) {
    for (const query of ['', '?dryRun=true']) {
      expect(await editor.put(own + query, { authCode })).toMatchObject(refused);
      expect(await editor.post(`/dealers${query}`, { ...dealer, authCode })).toMatchObject(refused);
    }
  }
  await ok(editor.put(own, { name: 'Maria', authCode: '(hidden)' }));
  expect(await ok(admin.get(own))).toMatchObject({ name: 'Maria', authCode: 'OWN1' });
  await ok(editor.post('/dealers', dealer));
});
