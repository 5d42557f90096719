import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { Call } from '../../../core/testing/baseApi/call.ts';
import { BASE_CALLS, findCall } from '../../../core/testing/baseApi/calls.ts';
import { cutTo } from '../../../core/testing/baseApi/shapes.ts';
import { ALLOWED_HEADERS, breachesOf, readBody } from './breaches.ts';

export interface Answered {
  name: string;
  status: number;
  query: Record<string, string>;
  body: unknown;
  /** The text of a failure. */
  failure?: string;
}

/** Where the bundled server wants a body to differ from what an existing back end takes. */
const FOR_UPSTREAM: Record<string, (body) => object> = {
  'POST /tomhorn-freespins/add': (body) => ({ ...body, operatorId: 1 }),
  'POST /dealers': (body) => ({ ...body, photo: body.photo?.replace(/^.*\/uploads\//, '') }),
};

function answerOf({ answer, failsWithError }: Call, ok: boolean, full) {
  if (ok) return answer ? cutTo(answer, full) : { message: 'OK' };
  return failsWithError ? { error: full.message } : { message: full.message, code: full.code };
}

interface Options {
  /** The bundled server that does the work. */
  upstream: string;
  /** A token of it, since the game back end's calls come without one. */
  gameToken: string;
  consoleOrigin: string;
}

/**
 * An existing back end and its game back end, each on an origin of its own. It passes on only the
 * base API, cuts every answer down to it, and notes whatever else it is sent.
 */
export async function startStandIn({ upstream, gameToken, consoleOrigin }: Options) {
  const answered: Answered[] = [];
  const breaches = new Set<string>();
  const news = new EventEmitter();
  const state = { expired: false };

  async function serve(request: IncomingMessage, response: ServerResponse, isGame: boolean) {
    const { method = '', headers } = request;
    const url = new URL(request.url!, upstream);
    const reply = (status: number, body: unknown) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    response.setHeader('access-control-allow-origin', consoleOrigin);
    response.setHeader('access-control-expose-headers', 'Date');

    if (method === 'OPTIONS') {
      // The browser would drop such a request, so this is the only trace of it.
      for (const name of headers['access-control-request-headers']?.split(/, ?/) ?? []) {
        if (!ALLOWED_HEADERS.includes(name)) breaches.add(`${url.pathname}: the header ${name}`);
      }
      response.setHeader('access-control-allow-methods', 'GET, POST, PUT, DELETE');
      response.setHeader('access-control-allow-headers', ALLOWED_HEADERS.join(', '));
      return response.writeHead(204, { 'access-control-max-age': '600' }).end();
    }

    const name = findCall(method, url.pathname);
    const call = name && BASE_CALLS[name];
    if (!call || Boolean(call.game) !== isGame) {
      breaches.add(`${method} ${url.pathname}: there is no such call`);
      return reply(404, { message: 'Not found' });
    }
    const bytes = await buffer(request);
    const sent = {
      query: url.searchParams,
      headers,
      ...(await readBody(bytes, headers['content-type'])),
    };
    for (const breach of breachesOf(call, sent)) breaches.add(`${name}: ${breach}`);

    if (name === 'POST /token/refresh') state.expired = false;
    if (state.expired && headers.authorization) return reply(401, { message: 'Token expired' });

    const adapted = FOR_UPSTREAM[name]?.(sent.body);
    const authorization = isGame ? `Bearer ${gameToken}` : headers.authorization;
    const passed = await fetch(url, {
      method,
      body: adapted ? JSON.stringify(adapted) : sent.encoding && new Uint8Array(bytes),
      headers: {
        ...(authorization && { authorization }),
        ...(sent.encoding && { 'content-type': headers['content-type'] }),
      },
    });
    const { ok, status } = passed;
    const type = passed.headers.get('content-type') ?? '';
    const content = Buffer.from(await passed.arrayBuffer());
    const full = type.includes('json') ? JSON.parse(String(content)) : undefined;
    if (full === undefined && call.answer)
      response.writeHead(status, { 'content-type': type }).end(content);
    else reply(ok ? 200 : status, answerOf(call, ok, full));

    const query = Object.fromEntries(sent.query);
    answered.push({ name, status, query, body: sent.body, failure: ok ? undefined : full.message });
    return news.emit('answered');
  }

  const servers = [false, true].map((isGame) =>
    createServer((request, response) => {
      serve(request, response, isGame).catch((error: unknown) => {
        // A page that is left takes its requests with it.
        if (request.complete) breaches.add(`${request.url}: ${String(error)}`);
        response.destroy();
      });
    }).listen(0, '127.0.0.1'),
  );
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const [apiOrigin, gameOrigin] = servers.map(
    (server) => `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
  );

  return {
    apiOrigin: apiOrigin!,
    gameOrigin: gameOrigin!,
    /** The first call of this name after the first `since` calls. It waits for one. */
    async awaitCall({ name, since }: { name: string; since: number }) {
      const signal = AbortSignal.timeout(10_000);
      for (;;) {
        const index = answered.findIndex((each, at) => at >= since && each.name === name);
        if (index >= 0) return { ...answered[index]!, index };
        await once(news, 'answered', { signal }).catch(() => {
          throw new Error(`The console did not send ${name}`);
        });
      }
    },
    /** Refuses every token until the next refresh. */
    expireToken: () => (state.expired = true),
    /** Each breach is reported once. */
    report() {
      const found = [...breaches];
      breaches.clear();
      const used = answered.filter(({ failure }) => !failure).map(({ name }) => name);
      return { breaches: found, used: [...new Set(used)] };
    },
    close() {
      for (const server of servers) server.close().closeAllConnections();
    },
  };
}

export type StandIn = Awaited<ReturnType<typeof startStandIn>>;
