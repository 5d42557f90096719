import type { Writable } from 'node:stream';
import compress from '@fastify/compress';
import Fastify, { LogController, type FastifyInstance } from 'fastify';
import { serverFault } from '../faults';
import { Refusal } from '../refusal';
import type { Settings } from '../settings';
import { acceptBodies, MAX_JSON_BYTES } from './body';
import { sendError } from './errors';
import { describeRoutes } from './openapi';
import { securityHeaders } from './securityHeaders';
import { refuseStrayParameters } from './strayParameters';

const POLLED_PATHS = /^\/(platform|croupier|game-session)\//;

/** Fastify with what every route shares: limits, headers, error bodies and logs. */
export async function createApp(settings: Settings, logStream: Writable): Promise<FastifyInstance> {
  const app = Fastify({
    bodyLimit: MAX_JSON_BYTES,
    // A list's 1,000 keys do not fit in the usual 16 kB.
    http: { maxHeaderSize: 64 * 1024 },
    requestTimeout: 300_000,
    trustProxy: settings.trustedProxies ?? false,
    routerOptions: { maxParamLength: 6000 },
    frameworkErrors: sendError,
    logController: new LogController({ disableRequestLogging: true }),
    logger: {
      level: settings.logLevel,
      stream: logStream,
      // A driver's other properties can hold the values of a failed statement.
      serializers: { err: ({ name, message, stack = '' }) => ({ type: name, message, stack }) },
    },
  });
  app.setErrorHandler(sendError);
  app.setNotFoundHandler(() => {
    throw new Refusal(404, serverFault('request.notFound'));
  });
  const headers = { ...securityHeaders(settings), 'cache-control': 'no-store' };
  app.addHook('onRequest', (_, reply, done) => {
    reply.headers(headers);
    done();
  });
  let closing = false;
  app.addHook('preClose', async () => {
    closing = true;
  });
  app.addHook('onSend', (_, reply, _payload, done) => {
    // Kept alive, the connection of a request in flight would hold up the shutdown.
    if (closing) reply.header('connection', 'close');
    done();
  });
  app.addHook('onResponse', async (request, reply) => {
    // A download that began before the shutdown went out without that header.
    if (closing) app.server.closeIdleConnections();
    // Queries and the console's own paths carry secrets, so neither is logged.
    const isFailedPoll = reply.statusCode >= 400 && POLLED_PATHS.test(request.url);
    if (!request.url.startsWith('/api/') && !isFailedPoll) return;
    const { method, ip, actor } = request;
    const [path] = request.url.split('?');
    const ms = Math.round(reply.elapsedTime);
    request.log.info(
      { method, path, status: reply.statusCode, ms, ip, user: actor?.username },
      'request',
    );
  });
  await app.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false });
  refuseStrayParameters(app);
  await acceptBodies(app);
  await describeRoutes(app);
  return app;
}
