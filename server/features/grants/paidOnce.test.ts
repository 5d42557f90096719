import { describe, expect, it, onTestFinished } from 'vitest';
import { ALREADY_GRANTED } from '../../../domain/grants/wire';
import { ok } from '../../testing/client';
import { letPass } from '../../testing/clock';
import { startGrants } from './testing/startGrants';

const {
  server,
  admin,
  provider,
  game,
  operatorId,
  secret,
  newest,
  finished,
  aWazdan,
  aRow,
  anIssue,
} = await startGrants();

const add = (body, query = '', headers = {}) =>
  admin.post(`/wazdan-freespins/add${query}`, body, headers);
const importRows = (rows, query = '') => admin.post(`/wazdan-freespins/import${query}`, rows);
const settle = (id, as) => admin.post(`/grants/${id}/settle`, { as });
const playersCalled = () => provider.calls.map(({ body }) => body.playerId);

describe('a repeated call', () => {
  it('grants once on a double click, until it is confirmed', async () => {
    const body = aWazdan();
    const answers = await Promise.all([add(body), add(body)]);
    expect(answers.sort((a, b) => a.status - b.status)).toMatchObject([
      { status: 200 },
      {
        status: 409,
        body: {
          code: ALREADY_GRANTED,
          message: expect.stringMatching(/granted on .* UTC by admin/),
        },
      },
    ]);
    expect(provider.calls).toHaveLength(1);
    await ok(add(body, '?repeat=true'));
    expect(provider.calls).toHaveLength(2);
  });

  it('gets the real result with its key, which a refusal frees', async () => {
    const [body, key] = [aWazdan(), { 'idempotency-key': 'k' }];
    provider.answer = { error: { message: 'No such player' } };
    expect(await add(aWazdan(), '', key)).toMatchObject({
      status: 409,
      body: { message: 'Refused: No such player' },
    });
    provider.answer = {};
    expect([await ok(add(body, '', key)), await ok(add(body, '', key))]).toMatchObject(
      Array(2).fill({ delivery: 'delivered' }),
    );
    expect(provider.calls).toHaveLength(2);
  });
});

describe('a file', () => {
  it('is previewed without a trace', async () => {
    const row = aRow(1);
    expect(
      await ok(
        importRows([row, { ...row, id: 2 }, aRow(3, { secret: 'x' }), aRow(4)], '?dryRun=true'),
      ),
    ).toEqual({
      errors: [
        {
          id: 3,
          kind: 'invalid',
          message: 'No operator has this secret',
          fault: { key: 'grant.unknownSecret', params: {} },
          problems: { secret: 'No operator has this secret' },
        },
        {
          id: 2,
          kind: 'invalid',
          message: 'The same as row 1',
          fault: { key: 'repeat.twin', params: { row: 1 } },
        },
      ],
      repeats: [],
      totals: [{ currency: 'EUR', grants: 2, spins: 20, cost: '4' }],
      created: 2,
      updated: 0,
      removed: 0,
      items: [expect.objectContaining({ before: null }), expect.objectContaining({ before: null })],
      effects: Array(2).fill({
        kind: 'grant',
        payload: { provider: 'wazdan', playerId: expect.any(String) },
      }),
      effectCount: 2,
      digest: expect.any(String),
    });
    expect((await importRows([row], '?dryrun=true')).status).toBe(400);
    expect((await ok(admin.get(`/wazdan-freespins?playerIds=${row.player_id}`))).items).toEqual([]);
  });

  it('that partly failed grants only those lines when it is sent again', async () => {
    const [good, invalid, refused] = [aRow(1), aRow(2), aRow(3)];
    provider.answer = ({ body }) =>
      body.playerId === refused.player_id ? { error: 'Closed' } : {};
    const first = await ok(importRows([good, { ...invalid, count: 'ten' }, refused]));
    expect(first.errors.map(({ id, kind }) => [id, kind])).toEqual([
      [2, 'invalid'],
      [3, 'refused'],
    ]);

    Object.assign(provider, { answer: {}, calls: [] });
    expect(await ok(importRows([good, invalid, refused]))).toMatchObject({
      errors: [],
      repeats: [{ id: 1 }],
    });
    expect(playersCalled()).toHaveLength(2);
    expect(playersCalled()).not.toContain(good.player_id);
    expect((await importRows([good, invalid, refused])).body.message).toContain(
      'All 3 were already granted',
    );
  });

  it('of chips is answered line by line, without the token, and granted once', async () => {
    const content = `2,5;${secret};101;007;60;EUR\n2,5;${secret};101;008;60;XXX\n${secret};5`;
    const upload = () =>
      admin.multipart('/upload-free-chips', { file: new File([content], 'chips.csv') });
    expect((await ok(upload())).details).toMatchObject({
      total_lines: 3,
      successful_uploads: 1,
      failed_uploads: 2,
      had_header: false,
      errors: [
        { line: 2, error: 'There is no currency "XXX"', data: '2.5;…;101;008;60;XXX' },
        { line: 3, data: '' },
      ],
    });
    expect((await upload()).status).toBe(409);
    expect(game.calls).toMatchObject([
      { path: '/commands/free-chips', body: { playerId: '007', amount: 2.5, operatorId } },
    ]);
  });
});

describe('without a clear answer', () => {
  it.each(['drop', [500, {}], [200, '<html>']])(
    '(%j) a Wazdan grant waits for a person',
    async (answer) => {
      provider.answer = answer;
      const body = aWazdan();
      expect(await add(body)).toMatchObject({ status: 202, body: { delivery: 'unknown' } });
      expect((await add(body)).body.message).toContain('waits to be settled');

      provider.answer = {};
      const { id, txId } = await newest('/wazdan-freespins?delivery=unknown');
      await ok(settle(id, 'resend'));
      await expect.poll(async () => (await newest('/wazdan-freespins')).delivery).toBe('delivered');
      expect(provider.calls.map((call) => call.body.txId)).toEqual([txId, txId]);
      expect((await settle(id, 'resend')).status).toBe(409);
    },
  );

  it('a refusal of the second try, which may be for being the second, proves nothing', async () => {
    provider.answer = 'drop';
    const spins = aWazdan();
    const { batch } = (await add(spins)).body;
    provider.answer = { error: 'Duplicate txId' };
    const { id } = await newest('/wazdan-freespins');
    await ok(settle(id, 'resend'));
    expect((await finished(batch)).counts).toMatchObject({ unknown: 1, refused: 0 });
    expect((await add(spins)).status).toBe(409);
    await ok(settle(id, 'delivered'));
  });

  it('a grant that is then canceled no longer waits', async () => {
    provider.answer = 'drop';
    await add(aWazdan());
    provider.answer = {};
    await ok(admin.post('/wazdan-freespins/delete', await newest('/wazdan-freespins')));
    expect((await ok(admin.get('/grants?kind=wazdan'))).counts.unknown).toBe(0);
  });

  it('a SoftSwiss issue is repeated, and a refusal after that proves nothing', async () => {
    for (const [second, delivery] of [
      [{}, 'delivered'],
      [[403, { message: 'Signature' }], 'unknown'],
    ] as const) {
      Object.assign(provider, {
        calls: [],
        answer: () => (provider.calls.length === 1 ? 'drop' : second),
      });
      const { body } = await admin.post('/softswiss/freespins/add', anIssue());
      expect((await finished(body.batch)).counts[delivery]).toBe(1);
      expect(provider.calls[1].raw).toBe(provider.calls[0].raw);
    }
  });

  it('a grant that never went out stays pending, outlives a restart, and can be withdrawn', async () => {
    provider.answer = [429, {}];
    const [kept, withdrawn] = [aWazdan(), aWazdan()];
    const { status, body } = await add(kept);
    expect([status, body.delivery]).toEqual([202, 'pending']);
    await add(withdrawn);
    const { txId, playerId } = await newest('/wazdan-freespins');
    const withdraw = async () =>
      (await admin.post('/wazdan-freespins/delete', { operatorId, playerId, txId })).status;
    await expect.poll(withdraw).toBe(200);

    await server.restart();
    Object.assign(provider, { answer: {}, calls: [] });
    expect((await finished(body.batch)).counts.delivered).toBe(1);
    expect(playersCalled()).toEqual([kept.playerId]);
  });

  it('the rows that are delivered are named while others wait, and none is passed over', async () => {
    provider.answer = ({ body }) => (body.playerId === 'held' ? [429, {}] : {});
    const rows = [aRow('a'), aRow('b', { player_id: 'held' }), aRow('c')];
    const { batch } = await ok(importRows(rows));
    const news = (from) => ok(admin.get(`/grants/batches/${batch}`, { from }));
    await expect.poll(() => news(0)).toMatchObject({ counts: { pending: 1, delivered: 2 } });
    const { delivered, next } = await news(0);
    expect(delivered.sort()).toEqual(['a', 'c']);

    provider.answer = {};
    await finished(batch);
    expect((await news(next)).delivered.sort()).toEqual(['b', 'c']);
  });

  it('a provider that drops everything is not given the whole file', async () => {
    await server.restart();
    onTestFinished(() => server.restart());
    // With the clock held, the queue's rest never ends.
    letPass({});
    provider.answer = 'drop';
    const { batch } = await ok(
      importRows(
        Array.from({ length: 50 }, (_, id) => aRow(id)),
        '?wait=false',
      ),
    );
    const counts = async () => (await ok(admin.get(`/grants/batches/${batch}`))).counts;
    await expect.poll(counts).toMatchObject({ unknown: 10, pending: 40 });
    expect(provider.calls).toHaveLength(10);
  });
});
