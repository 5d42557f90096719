import { describe, expect, it } from 'vitest';
import { ok } from '../testing/client';
import { startNarrowedFloor } from './testing/narrowedFloor';

const { server, admin, ofOperator, ofTable, ofBoth, at, later, batch, foreign } =
  await startNarrowedFloor();

describe('reading', () => {
  const OTHER_OPERATOR = /Aurora|Northlight|foreign-operator|"(partnerId|operatorId)":1\b/;
  const OTHER_TABLE = /Riga (?!starter)|foreign-table|"(tableId|value)":10[1-8]|"10[1-8]":/;
  const WITH_OTHER_TABLES = [
    // An operator's skins, lobby and coverage name tables by number.
    '/operators',
    '/operators/:id',
    '/operators/json/:id',
    '/engine-operators',
    '/engine-operators/:id',
  ];

  it.each([
    ['an operator', ofOperator, [OTHER_OPERATOR], []],
    ['a table', ofTable, [OTHER_TABLE], WITH_OTHER_TABLES],
    ['both', ofBoth, [OTHER_OPERATOR, OTHER_TABLE], WITH_OTHER_TABLES],
  ])("shows a User with %s none of another's rows", async (_, { token }, others, open) => {
    const asking = (operator: number, tableId: number) =>
      `?operator=${operator}&operatorId=${operator}&tableId=${tableId}&currency=EUR&uid=a&roundId=b&kind=chips`;
    const routes = server.routes.filter(
      (route) => route.startsWith('GET') && !/\*|openapi|events|\/platform\//.test(route),
    );
    const [leaks, answers] = [new Set<string>(), [] as string[]];
    for (const route of routes) {
      const path = route.slice(4).replace('~', '/api/v1');
      for (const [parameter, search] of [
        ['1', ''],
        ['101', asking(1, 101)],
        ['5', asking(5, 201)],
        [batch, '?kind=chips&summary=true'],
      ]) {
        const response = await fetch(server.url + path.replace(/:\w+/g, parameter) + search, {
          headers: { authorization: `Bearer ${token}` },
        });
        const text = await response.text();
        expect(response.status, route).not.toBe(500);
        if (others.some((pattern) => pattern.test(text))) leaks.add(route.replace('GET ~', ''));
        answers.push(text);
      }
    }
    expect([...leaks].filter((path) => !open.includes(path))).toEqual([]);
    for (const own of ['Casa Dorada', 'Malta Roulette', 'own-player'])
      expect(
        answers.some((text) => text.includes(own)),
        own,
      ).toBe(true);
  });

  it.each([
    ['all', admin, 3],
    ['an operator', ofOperator, 2],
    ['a table', ofTable, 2],
    ['both', ofBoth, 1],
  ])('counts the grants of %s', async (_, user, count) => {
    expect((await ok(user.get('/grants?kind=chips'))).counts.unknown).toBe(count);
    for (const query of ['', '?from=0'])
      expect((await ok(user.get(`/grants/batches/${batch}${query}`))).errors).toHaveLength(count);
    expect((await ok(user.get('/overview'))).grants).toEqual([
      { kind: 'chips', delivery: 'unknown', count },
    ]);
  });

  it("does not know a batch of another's grants", async () => {
    expect((await ofOperator.get(`/grants/batches/${foreign.batch}`)).status).toBe(404);
  });

  it("sums up only their own players' chat", async () => {
    const tablesOf = async (user) => (await ok(user.get('/admin-chat?summary=true'))).tables;
    const own = { userCount: 1, messageCount: 2, lastMessageAt: at };
    const silent = { userCount: 0, messageCount: 0, lastMessageAt: null };
    expect(await tablesOf(ofOperator)).toMatchObject({ 101: own, 102: silent, 201: own });
    expect(await tablesOf(ofBoth)).toEqual({ 201: expect.objectContaining(own) });
    expect((await tablesOf(ofTable))[201]).toMatchObject({ messageCount: 4, lastMessageAt: later });
  });

  it('finds only the logs that name one of their tables', async () => {
    const found = async (user) =>
      (await ok(user.get('/logger?operator=5&uid=a&roundId=b'))).map(({ id }) => id).sort();
    expect(await found(ofTable)).toEqual(['own-player']);
    expect(await found(ofOperator)).toEqual(['foreign-table', 'no-table', 'own-player']);
  });

  it('says that a table has limits only if some are theirs', async () => {
    expect((await ok(ofOperator.get('/tables/101'))).hasLimits).toBe(false);
    expect((await ok(ofOperator.get('/tables/501'))).hasLimits).toBe(true);
  });
});
