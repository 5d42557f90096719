import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ok } from '../../testing/client';
import { startLive } from '../../testing/startLive';
import chat from './feature';
import { retally } from './tallies';

const { server, admin, platform } = await startLive({ PITBOSS_RETENTION_DAYS: '90' });

// Around the end of the retention, at every scale from a millisecond to days, and often on a span's edge.
const middle = Math.floor((Date.now() - 90 * 86_400_000) / 2 ** 27) * 2 ** 27;
const time = fc
  .tuple(
    fc.noBias(fc.integer({ min: -9, max: 9 })),
    fc.constantFrom(0, 10, 12, 15, 19, 21, 24, 26),
    fc.constantFrom(0, 0, -1, 1),
  )
  .map(([count, power, ms]) => middle + count * 2 ** power + ms);

const said = fc.record({
  at: time.map((ms) => new Date(ms).toISOString()),
  tableId: fc.constantFrom(1, 2, 99),
  type: fc.constantFrom('user', 'user', 'user', 'system'),
  operatorId: fc.constantFrom(1, 2),
  playerId: fc.noBias(fc.nat(30)).map(String),
});

async function expectPlainCounts() {
  const rows = await server.rows('chat_history');
  const property = fc.asyncProperty(time, async (since) => {
    const dateFrom = new Date(since).toISOString();
    const { tables } = await ok(admin.get('/admin-chat', { summary: true, dateFrom }));
    const plain = [1, 2].map((tableId) => {
      const own = rows.filter((row) => row.tableId === tableId && row.date >= since);
      const players = own.flatMap(({ partnerId, playerId }) =>
        playerId ? JSON.stringify([partnerId, playerId]) : [],
      );
      const last = Math.max(...own.map(({ date }) => date));
      const lastMessageAt = own.length > 0 ? new Date(last).toISOString() : null;
      return { tableId, messageCount: own.length, userCount: new Set(players).size, lastMessageAt };
    });
    expect(Object.values(tables)).toMatchObject(plain);
  });
  await fc.assert(property, { seed: 1, numRuns: 80 });
  return rows.length;
}

async function expectSameAsRetally() {
  const counted = async () =>
    (await server.rows('chat_tallies')).filter((row) => row.messages || row.players);
  const kept = await counted();
  await retally(server.context.database.activity);
  expect(await counted()).toEqual(kept);
}

test('the overview counts exactly since any moment, with late, repeated and removed messages', async () => {
  const messages = fc
    .sample(said, { seed: 2, numRuns: 600 })
    .map((each, index) => ({ ...each, id: `m${index}`, message: 'Hi' }));
  for (const [from, to] of [
    [0, 1],
    [0, 60],
    [50, 500],
    [400, 600],
  ])
    await ok(platform('/chat-messages', { messages: messages.slice(from, to) }));
  expect(await expectPlainCounts()).toBe(600);
  await expectSameAsRetally();

  for (const job of chat.job(server.context)) await job.run();
  expect(await expectPlainCounts()).toSatisfy((left) => left > 0 && left < 400);
  expect((await server.rows('chat_tallies')).filter(({ messages }) => messages === 0)).toEqual([]);
  await expectSameAsRetally();
});
