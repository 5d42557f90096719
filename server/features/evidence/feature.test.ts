import { createHash } from 'node:crypto';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { Role } from '../../../core/access';
import { withRights } from '../../testing/access';
import { ok, refusal } from '../../testing/client';
import { PLATFORM_KEY, startLive } from '../../testing/startLive';

const { server, admin, platform, lastAudit } = await startLive();

const { secret: rotatedOut } = await ok(admin.get('/operators/1'));
const { secret } = await ok(admin.post('/operators/1/rotate-secret', { overlapHours: 0 }));
const SECRETS = [rotatedOut, secret, PLATFORM_KEY, 'launch-4f9a1c77e0', btoa(`u:${secret}`)];

const now = Date.now();
const at = (seconds: number) => new Date(now + seconds * 1000).toISOString();
const PERIOD = { startDate: at(-60), endDate: at(600) };
const SEATS = [
  [1, 'own-1', 'Ana'],
  [1, 'peer-2', 'Boris'],
  [2, 'far-3', 'Chiara'],
] as const;

await ok(
  platform('/logs', {
    logs: SEATS.map(([operatorId, uid]) => ({
      id: `log ${uid}`,
      at: at(0),
      operatorId,
      uid,
      tableId: 1,
      roundId: 'r/1',
      transactionId: `t-${uid}`,
      message: `debit <script> with ${SECRETS.join(' ')}`,
      details: {
        inTransaction: {
          original_input: { body: { amount: 12.5, token: SECRETS[3] } },
          ...(uid === 'peer-2' && { original_output: { body: { error: 'NO_FUNDS' } } }),
        },
        seats: SEATS.map(([, playerId]) => ({ playerId, stake: 1 })),
        note: 'far-3 won',
      },
    })),
  }),
);
const lines = SEATS.map(([operatorId, playerId, playerName]) => ({
  type: 'user',
  operatorId,
  playerId,
  playerName,
  message: `${playerName} greets Chiara with ${secret}`,
}));
const toAll = ['@Boris your card was declined', 'The ball left the wheel'];
await ok(
  platform('/chat-messages', {
    messages: [...lines, ...toAll.map((message) => ({ type: 'admin', message }))].map(
      (line, id) => ({
        id: `m${id}`,
        at: at(1),
        tableId: 1,
        ...line,
      }),
    ),
  }),
);
await ok(admin.post('/admin-chat', { tableIds: [1], type: 1, message: 'Watch for collusion' }));
const reason = { 'x-reason': encodeURIComponent(`Suspected collusion ${rotatedOut}`) };
await ok(admin.post('/tables/cancel-round/1', { roundId: 'r/1' }, reason));
await ok(
  admin.post('/chat-history/block-user', { playerId: 'own-1', partnerId: 1, chatBlock: 1 }, reason),
);

const sha256 = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');
const [ROUND, PLAYER] = ['/rounds/r%2F1/evidence', '/players/1/own-1/evidence'];

async function pack(path: string, query = {}, { token } = admin) {
  const response = await fetch(`${server.url}/api/v1${path}?${new URLSearchParams(query)}`, {
    headers: { authorization: `Bearer ${token}` },
  });
  if (!response.ok) throw new Error(await response.text());
  const zip = new Uint8Array(await response.arrayBuffer());
  const files = unzipSync(zip);
  const [summary, text] = [[files['summary.html']], Object.values(files)].map((own) =>
    own.map((file) => strFromU8(file)).join(),
  );
  const entries = JSON.parse(strFromU8(files['entries.json']));
  return { zip, files, summary, text, entries, hash: response.headers.get('x-evidence-sha256') };
}

it.each([
  [ROUND, {}, 3],
  [PLAYER, PERIOD, 1],
])('%s can be checked, and holds no secret', async (path, query, count) => {
  const { zip, files, summary, text, entries, hash } = await pack(path, {
    ...query,
    internal: true,
  });
  const { 'manifest.sha256': manifest, ...others } = files;
  expect(strFromU8(manifest).trimEnd().split('\n').sort()).toEqual(
    Object.entries(others)
      .map(([name, file]) => `${sha256(file)}  ${name}`)
      .sort(),
  );
  expect(hash).toBe(sha256(zip));
  expect(await lastAudit()).toMatchObject({ action: 'export', resource: 'evidence', key: hash });
  expect(SECRETS.filter((each) => text.includes(each))).toEqual([]);
  expect(entries).toHaveLength(count);
  expect(entries[0].details.inTransaction.original_input.body).toEqual({
    amount: 12.5,
    token: '[secret]',
  });
  expect(summary).toMatch(
    /A debit without an answer.*Suspected collusion|Suspected collusion.*A debit without/s,
  );
  expect(summary).not.toContain('<script');
  expect(summary.includes('NO_FUNDS')).toBe(path === ROUND);
});

it.each([
  [ROUND, { operatorId: 1, playerId: 'own-1' }, /peer-2|Boris|far-3|Chiara|Operator 2|declined/],
  [ROUND, { operatorId: 1 }, /far-3|Chiara|Operator 2/],
  [PLAYER, PERIOD, /peer-2|Boris|far-3|Chiara/],
])('%s with %j leaves out other players, and what is for staff', async (path, query, others) => {
  const { text, summary } = await pack(path, query);
  expect(text).not.toMatch(others);
  expect(text).not.toContain('collusion');
  expect(summary).toContain('Ana greets [another player]');
  expect(summary.includes('The ball left the wheel')).toBe(path === ROUND);
});

it("keeps other operators' players out of a Partner's pack, unasked", async () => {
  const partner = await server.as(Role.Partner, { partners: [2] });
  const { text, entries } = await pack(ROUND, {}, partner);
  expect(entries).toMatchObject([{ uid: 'far-3' }]);
  expect(text).not.toMatch(/own-1|peer-2|Ana|Boris|Operator 1/);
  expect((await partner.get(ROUND, { operatorId: 1 })).status).toBe(404);
  expect((await partner.get(PLAYER, PERIOD)).status).toBe(404);
});

it('takes the right to export each part, and says what it left out', async () => {
  const viewer = await withRights(server, ['*:view']);
  const exporter = await withRights(server, ['*:view', '/logs:export']);
  for (const [path, query] of [
    [ROUND, {}],
    [PLAYER, PERIOD],
  ] as const) {
    expect((await viewer.get(path, query)).status).toBe(403);
    const { text, summary } = await pack(path, { ...query, internal: true }, exporter);
    expect(text).not.toMatch(/greets|collusion/);
    expect(summary).toMatch(/chat: Left out, because/i);
  }
});

it.each([
  [ROUND, { playerId: 'own-1' }, 400, 'name the operator'],
  [ROUND, { player: 'own-1' }, 400, 'player'],
  [ROUND, { operatorId: 2, playerId: 'own-1' }, 404, 'No log entry'],
  [PLAYER, {}, 400, 'required'],
  [PLAYER, { startDate: '2026-01-01', endDate: '2026-04-03' }, 400, 'at most 92 days'],
  [PLAYER, { startDate: '2026-01-02', endDate: '2026-01-01' }, 400, 'must be after'],
])('refuses %s with %j, and records nothing', async (path, query, status, text) => {
  const before = await lastAudit();
  expect(await admin.get(path, query)).toMatchObject(refusal(status, text));
  expect(await lastAudit()).toEqual(before);
});
