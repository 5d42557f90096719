import Fastify from 'fastify';
import type { Outage } from '../controls';

/** Longer than Pitboss can be set to wait. */
const SLOW_MS = 15_000;

declare module 'fastify' {
  interface FastifyRequest {
    /** In the simulator, the body as it was signed. */
    signedBody?: string;
  }
}

/** An answer of 4xx `{message}`. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly statusCode = 409,
  ) {
    super(message);
  }
}

/** One outside system: an HTTP server on loopback that can be made to fail. */
export function createSystem(outage: Outage = 'none') {
  const app = Fastify({ forceCloseConnections: true });
  const held = new Set<() => void>();
  const releaseAll = () => held.forEach((release) => release());
  const hold = () =>
    new Promise<void>((resolve) => {
      const timer = setTimeout(release, SLOW_MS).unref();
      function release() {
        clearTimeout(timer);
        held.delete(release);
        resolve();
      }
      held.add(release);
    });

  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body, done) => {
    request.signedBody = String(body);
    void parseJson(request, request.signedBody, done);
  });

  app.addHook('onRequest', async (request, reply) => {
    // So that nobody holds a dead connection after a restart.
    reply.header('connection', 'close');
    // The control calls outlast an outage, or nothing could end it.
    if (request.url.startsWith('/control/')) return;
    if (outage === 'slow') await hold();
    if (outage === 'down') {
      reply.hijack();
      request.socket.destroy();
    }
    if (outage === 'nonsense') await reply.type('text/html').send('<h1>It works!</h1>');
  });

  let url = '';
  return {
    app,
    url: () => url,
    outage: () => outage,
    setOutage(mode: Outage) {
      outage = mode;
      releaseAll();
    },
    async listen(port = 0) {
      url = await app.listen({ host: '127.0.0.1', port });
    },
  };
}

export type System = ReturnType<typeof createSystem>;
