import { once, type EventEmitter } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Random } from './random';

/** What the checks read of the game back end's commands and the providers' calls. */
export interface Arrival {
  path: string;
  reason?: string;
  tableId?: number;
  playerId?: string;
  user?: { id: string };
  reference?: string;
  txId?: string;
  issue_id?: string;
}

/** Long enough for kills to land between a call's arrival and its answer. */
const SLOWEST_ANSWER_MS = 40;

/** The game back end and the providers. It confirms everything, and keeps what has arrived. */
export async function startStandIn(random: Random, events: EventEmitter) {
  const [commands, payments]: [Arrival[], Arrival[]] = [[], []];

  async function take(request: IncomingMessage) {
    const arrival = { ...((await json(request)) as object), path: request.url ?? '' };
    const isPayment = 'playerId' in arrival || 'user' in arrival;
    (isPayment ? payments : commands).push(arrival);
    events.emit(isPayment ? 'payment arrives' : 'command arrives');
    await random.pause(SLOWEST_ANSWER_MS);
  }

  const server = createServer((request, answer) => {
    // The server asks for these by itself.
    if (/table-statuses|dealer-names/.test(request.url ?? '')) answer.end('{"tables": {}}');
    else
      take(request).then(
        () => answer.end('{"ok": true}'),
        // Half of a call is no call.
        () => answer.destroy(),
      );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, commands, payments, stop: () => void server.close() };
}

export type StandIn = Awaited<ReturnType<typeof startStandIn>>;
