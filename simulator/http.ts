import { createHmac, timingSafeEqual } from 'node:crypto';
import Fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { Type, type Static, type TObject, type TProperties } from 'typebox';
import type { Outage } from './controls';

/** Longer than Pitboss can be set to wait. */
const HOLD_MS = 15_000;

/** Holds calls for a while, or until it is opened. */
export function createGate() {
  const held = new Set<() => void>();
  return {
    waiting: () => held.size,
    open: () => held.forEach((release) => release()),
    hold: () =>
      new Promise<void>((resolve) => {
        const timer = setTimeout(release, HOLD_MS).unref();
        function release() {
          clearTimeout(timer);
          held.delete(release);
          resolve();
        }
        held.add(release);
      }),
  };
}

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

const MAX_AGE_SECONDS = 5 * 60;

export function isSameSecret(given: unknown, expected: string): boolean {
  const [left, right] = [Buffer.from(String(given)), Buffer.from(expected)];
  return left.length === right.length && timingSafeEqual(left, right);
}

/** A hook that admits only what Pitboss signed in the last five minutes. */
export const requireSignature = (platformKey: string) => async (request: FastifyRequest) => {
  const { headers, method, url, signedBody = '' } = request;
  const timestamp = String(headers['x-pitboss-timestamp']);
  const expected = hmac(platformKey, [timestamp, method, url, signedBody].join('\n'));
  if (!isSameSecret(headers['x-pitboss-signature'], expected))
    throw new Refusal('The signature is wrong', 401);
  if (!(Math.abs(Date.now() / 1000 - Number(timestamp)) <= MAX_AGE_SECONDS))
    throw new Refusal('The signature is too old', 401);
};

const REMEMBERED = 1000;

/** Carries out each command id once. A repeat gets the first outcome, also if that was a refusal. */
export function createOnce() {
  const outcomes = new Map<string, Promise<unknown>>();
  return (id: string, act: () => unknown) => {
    const outcome = outcomes.get(id) ?? Promise.resolve().then(act);
    outcomes.set(id, outcome);
    const [oldest = ''] = outcomes.keys();
    if (outcomes.size > REMEMBERED) outcomes.delete(oldest);
    return outcome;
  };
}

export const hmac = (key: string, text = '') =>
  createHmac('sha256', key).update(text).digest('hex');

const SENDER = { id: Type.String(), actor: Type.String() };

/** Takes a command that has these fields of its own. */
export function onCommand<Fields extends TProperties>(
  app: FastifyInstance,
  path: string,
  fields: Fields,
  act: (body: Static<TObject<Fields>> & { id: string }, reply: FastifyReply) => unknown,
) {
  const schema = { body: Type.Object({ ...SENDER, ...fields }) };
  app.post(path, { schema }, ({ body }, reply) => act(body as Parameters<typeof act>[0], reply));
}

export const Text = Type.String({ minLength: 1 });
export const Count = Type.Integer({ minimum: 1 });
export const Money = Type.Number({ exclusiveMinimum: 0 });
