import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { TABLES, upTo } from './data';

/** A game back end and an aggregator that confirm everything at once, and whose tables play on. */
export async function startEngine() {
  const closed = new Set<unknown>();
  const byTable = (valueOf: (tableId: number) => unknown) =>
    Object.fromEntries(upTo(TABLES).map((tableId) => [tableId, valueOf(tableId)]));
  /** Rounds take 30 to 40 seconds. */
  const roundsAt = (tableId: number) => Date.now() / 1000 / (30 + (tableId % 11)) + tableId / 7;
  const statusAt = (tableId: number) =>
    closed.has(tableId) ? 'closed' : roundsAt(tableId) % 1 < 0.6 ? 'betting' : 'playing';
  let questions = 0;

  function answer(path = '', { tableId }: { tableId?: number }) {
    if (path === '/commands/close') closed.add(tableId);
    if (path === '/commands/open') closed.delete(tableId);
    if (!/statuses|names/.test(path)) return { ok: true, paused: path === '/pause' };
    questions++;
    return path.includes('names')
      ? { tables: byTable((id) => `Dealer ${id}`) }
      : { tables: byTable(statusAt), rounds: byTable((id) => `${id}-${Math.floor(roundsAt(id))}`) };
  }
  const server = createServer((request, response) => {
    void json(request)
      .catch(() => ({}))
      .then((body) => response.end(JSON.stringify(answer(request.url, body as object))));
  }).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    closed,
    /** How often it has been asked for statuses or croupiers. */
    questions: () => questions,
  };
}
