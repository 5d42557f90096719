import Fastify, { type FastifyReply } from 'fastify';
import type { Outage } from '../controls';
import { createGate } from './gate';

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

export function hangUp(reply: FastifyReply): undefined {
  reply.hijack();
  reply.request.socket.destroy();
}

/** One outside system: an HTTP server on loopback that can be made to fail. */
export function createSystem(outage: Outage = 'none') {
  const app = Fastify({ forceCloseConnections: true });
  const gate = createGate();

  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body, done) => {
    request.signedBody = String(body);
    void parseJson(request, request.signedBody, done);
  });

  // After the body is read, so that a held call is carried out even when its sender has given up.
  app.addHook('preValidation', async (request, reply) => {
    // So that nobody holds a dead connection after a restart.
    reply.header('connection', 'close');
    // The control calls outlast an outage, or nothing could end it.
    if (request.url.startsWith('/control/')) return;
    if (outage === 'slow') await gate.hold();
    if (outage === 'down') hangUp(reply);
    if (outage === 'nonsense') await reply.type('text/html').send('<h1>It works!</h1>');
  });

  let url = '';
  return {
    app,
    url: () => url,
    outage: () => outage,
    setOutage(mode: Outage) {
      outage = mode;
      gate.open();
    },
    async listen(port = 0) {
      url = await app.listen({ host: '127.0.0.1', port });
    },
  };
}

export type System = ReturnType<typeof createSystem>;
