import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ACCOUNT, aLimit, anOperator, pullerFor, startMove } from '../testing/oldBackEnd';
import { readList } from './readList';

const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1);

async function idsRead(json) {
  const [all, order] = [new Set<number>(), 'id'];
  let inPass = new Set<number>();
  await readList(
    { json: async (_, query) => json(query) },
    { path: '', order },
    {
      beginPass: () => void (inPass = new Set()),
      doubt() {},
      count: () => all.size,
      take: (items: { id: number }[]) =>
        items.filter(({ id }) => all.add(id) && inPass.size < inPass.add(id).size).length,
    },
  );
  return [...all].sort((a, b) => a - b);
}

describe('a list', () => {
  it('is read whole, whatever its shape, its page size and its order', async () => {
    const source = fc.record({
      count: fc.nat(700),
      cap: fc.constantFrom(10, 50, 200, 1000, Infinity),
      ignores: fc.constantFrom('nothing', 'limit'),
      order: fc.constantFrom('stable', 'ties', 'shuffled'),
      shape: fc.constantFrom('counted', 'items', 'bare'),
      seed: fc.integer({ min: 1, max: 1e9 }),
    });
    await fc.assert(
      fc.asyncProperty(source, async ({ count, cap, ignores, order, shape, seed }) => {
        const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
        const rank = {
          stable: (id) => id,
          ties: (id) => Math.floor(id / 7) + random(),
          shuffled: random,
        }[order];
        const read = await idsRead(({ limit, offset }) => {
          const sorted = upTo(count)
            .map((id) => ({ id, rank: rank(id) }))
            .sort((a, b) => a.rank - b.rank);
          const size = ignores === 'limit' ? cap : Math.min(cap, limit);
          const items = sorted.slice(offset, offset + size).map(({ id }) => ({ id }));
          return {
            bare: items,
            items: { items },
            counted: { items, pagination: { totalCount: count } },
          }[shape];
        });
        expect(read).toEqual(upTo(count));
      }),
      { seed: 17, numRuns: 150 },
    );
  });

  it('loses no record to one that is removed between two pages', async () => {
    let all = upTo(30);
    const read = await idsRead(({ offset }) => {
      const answer = {
        items: all.slice(offset, offset + 10).map((id) => ({ id })),
        pagination: { totalCount: all.length },
      };
      all = all.filter((id) => id !== 3);
      return answer;
    });
    expect(read).toEqual(upTo(30));
  });
});

describe('the source', () => {
  const operators = upTo(30).map((id) => anOperator(id));
  const page = (items, totalCount) => ({ items, pagination: { totalCount } });

  it('may fail, drop calls, ask for a pause, end tokens and refuse large pages', async () => {
    const { old, run } = await startMove({ '/operators': operators });
    const troubles = [
      () => ({ raw: [503, 'Later'] }),
      () => ({ raw: [429, '', { 'retry-after': '0' }] }),
      (response) => response.destroy() && {},
      () => ({ raw: [200, '{"items": [{"id"'] }),
      () => old.tokens.clear(),
    ];
    let refreshes = 0;
    old.answer = (path, query, response) => {
      if (path === '/token/refresh' && ++refreshes === 2) return { raw: [400, '{}'] };
      if (path === '/dealers') old.tokens.delete('Bearer token-2');
      if (Number(query.get('limit')) > 200) return { raw: [400, '{"message": "At most 200"}'] };
      return path === '/operators' && troubles.shift()?.(response);
    };
    const { isWhole, counts, status } = await run();
    expect([isWhole, counts.operators.here]).toEqual([true, 30]);
    expect(status).toMatch(
      /answered 503. Trying again[^]*Reading operators: 30[^]*Bringing operators: 30 of 30/,
    );
    expect(old.calls.filter((name) => !name.startsWith('GET'))).toEqual(
      ['get', 'refresh', 'refresh', 'get'].map((name) => `POST /token/${name}`),
    );
  });

  it('is not taken at its word when it gives fewer records than it counts', async () => {
    const { old, run } = await startMove();
    old.answer = (path) => path === '/operators' && page(operators.slice(0, 10), 30);
    const { isWhole, left } = await run();
    expect([isWhole, left]).toEqual([
      false,
      ['operators: It could not be read whole. The source has 30 records, but gave only 10'],
    ]);
  });

  it('that changes between two pages loses no record to --prune', async () => {
    const { old, run, server } = await startMove({ '/operators': operators });
    await run();
    let all = operators;
    old.answer = (path, query) => {
      if (path !== '/operators') return undefined;
      const answer = page(all.slice(Number(query.get('offset'))).slice(0, 10), 30);
      all = [...operators.slice(1), anOperator(31)];
      return answer;
    };
    await run({ prune: true });
    expect((await server.rows('operators')).map(({ id }) => id)).toEqual(upTo(31));
  });

  it('is asked operator by operator for limits that it cannot page through', async () => {
    const limits = upTo(30).map((id) => aLimit(id, { partnerId: id }));
    const { old, run } = await startMove({ '/operators': operators });
    old.answer = (path, query) => {
      const own = limits.filter(({ id }) => [null, `${id}`].includes(query.get('partnerId[]')));
      return path === '/limits' && page(own.slice(0, 10), own.length);
    };
    expect(await run()).toMatchObject({
      isWhole: true,
      counts: { limits: { there: 30, here: 30 } },
    });
  });

  it('that refuses the sign-in or cannot be reached ends the pull with the cause', async () => {
    const { old, server, everything } = await startMove();
    const before = await everything();
    const as = (from, password = ACCOUNT.password) =>
      pullerFor(from, server.data, { ...ACCOUNT, password })();
    await expect(as(old.url, 'wrong')).rejects.toThrow(
      /Cannot sign in .* as mover: .* 401: Wrong password/,
    );
    await expect(as('http://127.0.0.1:1')).rejects.toThrow(
      /could not be reached .* Nothing was changed/,
    );
    await expect(as('http://mover:secret@127.0.0.1')).rejects.toThrow(
      '--from must be an http or https address',
    );
    expect(await everything()).toEqual(before);
  });
});
