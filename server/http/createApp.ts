import type { Writable } from 'node:stream';
import compress from '@fastify/compress';
import helmet from '@fastify/helmet';
import Fastify, { LogController, type FastifyInstance } from 'fastify';
import type { Settings } from '../settings';
import { acceptBodies, MAX_JSON_BYTES } from './body';
import { HttpError, sendError } from './errors';
import { describeRoutes } from './openapi';

const SELF = ["'self'"];

const CONTENT_POLICY = {
  defaultSrc: SELF,
  scriptSrc: SELF,
  // MUI and Ace write their styles into the page.
  styleSrc: [...SELF, "'unsafe-inline'"],
  imgSrc: [...SELF, 'data:', 'blob:'],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  formAction: SELF,
  frameAncestors: ["'none'"],
};

function contentPolicy({ streamUrl, streamPlayer }: Settings) {
  if (!streamUrl) return CONTENT_POLICY;
  const streams = new URL(streamUrl).origin;
  if (streamPlayer === 'page') return { ...CONTENT_POLICY, frameSrc: [streams] };
  return {
    ...CONTENT_POLICY,
    connectSrc: [...SELF, streams],
    // video.js feeds its element, and starts its worker, through blobs.
    mediaSrc: [...SELF, 'blob:', streams],
    workerSrc: [...SELF, 'blob:'],
  };
}

const POLLED_PATHS = /^\/(platform|croupier|game-session)\//;

/** Fastify with what every route shares: limits, headers, error bodies and logs. */
export async function createApp(settings: Settings, logStream: Writable): Promise<FastifyInstance> {
  const app = Fastify({
    bodyLimit: MAX_JSON_BYTES,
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
    throw new HttpError(404, 'There is nothing at this address');
  });
  app.addHook('onRequest', async (_, reply) => {
    reply.header('cache-control', 'no-store');
  });
  let closing = false;
  app.addHook('preClose', async () => {
    closing = true;
  });
  app.addHook('onSend', async (_, reply) => {
    // Kept alive, the connection of a request in flight would hold up the shutdown.
    if (closing) reply.header('connection', 'close');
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
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: contentPolicy(settings) },
    strictTransportSecurity: settings.publicUrl?.startsWith('https:') ?? false,
    xFrameOptions: { action: 'deny' },
  });
  await app.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false });
  await acceptBodies(app);
  await describeRoutes(app);
  return app;
}
