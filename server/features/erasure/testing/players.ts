import { ok } from '../../../testing/client';

/** Ways to make players' activity at one operator, and to read it back. */
export function playersOf({ admin, platform }, operatorId: number) {
  let count = 0;
  const ago = (minutes: number) => new Date(Date.now() - minutes * 60_000).toISOString();
  const why = (reason: string, more = {}) => ({ 'x-reason': encodeURIComponent(reason), ...more });
  const keyed = () => ({ 'idempotency-key': `key-${++count}` });
  const said = (playerId, playerName, message, more = {}) => ({
    id: `m${++count}`,
    tableId: 1,
    at: ago(5),
    type: 'user',
    operatorId,
    playerId,
    playerName,
    message,
    ...more,
  });
  const logged = (uid, details, more = {}) => ({
    id: `l${++count}`,
    at: ago(5),
    operatorId,
    uid,
    roundId: 'r1',
    message: 'debit',
    details,
    ...more,
  });
  const say = (...messages) => ok(platform('/chat-messages', { messages }));
  const log = (...logs) => ok(platform('/logs', { logs }));
  const pathOf = (playerId: string, operator = operatorId) =>
    `/players/${operator}/${encodeURIComponent(playerId)}`;
  const erase = (playerId, query = '', client = admin) =>
    client.post(`${pathOf(playerId)}/erase${query}`, undefined, why('Asked for by Zebulon Quux'));
  const chatOf = async (query) => (await ok(admin.get('/chat-history', query))).items;
  const logsOf = (query) =>
    ok(admin.get('/logger', { operator: operatorId, roundId: 'r1', ...query }));
  return { ago, why, keyed, said, logged, say, log, pathOf, erase, chatOf, logsOf };
}

/** Saves two filters about Zebulon Quux and shares a third. Gives those that are about nobody. */
export async function saveFilters(admin) {
  const filters = [
    { name: 'By name', search: 'filter=%7B%22playerName%22%3A%22zebulon%22%7D' },
    { name: 'By id', search: 'uid=z%2F1' },
    { name: 'Another', search: 'uid=n' },
  ];
  await ok(admin.put('/preferences', { name: '/logs filters', value: filters }));
  await ok(admin.post('/shared-filters', { list: '/logs', name: 'Zebulon Quux', role: 'type:1' }));
  return filters.slice(2);
}
