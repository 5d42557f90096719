import { IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import type { Writable } from 'node:stream';
import compress from '@fastify/compress';
import Fastify, {
  LogController,
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
} from 'fastify';
import helmet from 'helmet';
import type { Fault } from '../../core/faults/fault';
import { FileError } from '../../core/files/FileError';
import type { JsonSchema } from '../../core/schema';
import { asText, type Values } from '../../core/values';
import { DATABASE_REFUSALS, outageOf } from '../db/outages';
import { serverFault } from '../faults';
import { bodyOf, fieldError, Refusal, RETRY_SOON } from '../refusal';
import type { Settings } from '../settings';
import { orderRequests } from './background';
import { acceptBodies, MAX_JSON_BYTES } from './body';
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

/** They are the same for every answer, so Helmet works them out once. */
function securityHeaders(settings: Settings) {
  const sample = new ServerResponse(new IncomingMessage(new Socket()));
  helmet({
    contentSecurityPolicy: { useDefaults: false, directives: contentPolicy(settings) },
    strictTransportSecurity: settings.publicUrl?.startsWith('https:') ?? false,
    xFrameOptions: { action: 'deny' },
  })(sample.req, sample, () => {});
  return sample.getHeaders();
}

function asRefusal(error: FastifyError, request: FastifyRequest): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof FileError) return fieldError({ file: error.fault });
  const status = error.statusCode ?? 500;
  if (error.code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    const limit = request.routeOptions.bodyLimit;
    return new Refusal(413, serverFault('body.tooLarge', { limit }));
  }
  // Fastify's own text would repeat the address, query and all.
  if (error.code === 'FST_ERR_BAD_URL') return new Refusal(400, serverFault('request.badUrl'));
  if (status < 500)
    return new Refusal(status, serverFault('request.unreadable', { cause: error.message }));
  request.log.error({ err: error }, 'request failed');
  const outage = outageOf(error);
  if (outage) return new Refusal(outage.status, outage.fault, RETRY_SOON);
  const refusal = DATABASE_REFUSALS[error.code];
  if (refusal) return new Refusal(...refusal);
  return new Refusal(500, serverFault('server.failed', { id: request.id }));
}

function sendError(thrown: FastifyError, request: FastifyRequest, reply: FastifyReply) {
  const refusal = asRefusal(thrown, request);
  const { retryAfterSeconds } = refusal.details;
  if (retryAfterSeconds) reply.header('retry-after', retryAfterSeconds);
  // Fastify would hang up on a body that is still arriving. A proxy then loses this answer, and takes
  // the instance for dead. Node discards the rest instead.
  reply.removeHeader('connection');
  reply.code(refusal.status).type('application/json').send(bodyOf(refusal));
}

/** Left blank, as by an unset variable in a script, these would count as absent and let it act. */
const SAFEGUARDS = ['dryRun', 'digest', 'propose', 'runAt', 'revertAt'];

function problemIn({ query, routeOptions }: FastifyRequest): Fault | undefined {
  const declared = (routeOptions.schema?.querystring as JsonSchema | undefined)?.properties ?? {};
  for (const [name, value] of Object.entries(query as Values)) {
    if (!Object.hasOwn(declared, name)) {
      return name === 'dryRun'
        ? serverFault('request.noDryRun')
        : serverFault('request.strayParameter', { name: name.slice(0, 60) });
    }
    const isSafeguard = SAFEGUARDS.includes(name) || routeOptions.config.safeguards?.includes(name);
    if (isSafeguard && asText(value).trim() === '')
      return serverFault('request.oneValue', { name });
  }
  return undefined;
}

/**
 * A route that acts takes only the parameters in its `schema.querystring`, so that a dry run which
 * is mistyped, or which the route cannot give, never passes for the real thing.
 */
function refuseStrayParameters(app: FastifyInstance): void {
  // After the caller's rights are checked, and before the body is read.
  app.addHook('preParsing', async (request) => {
    const onlyReads =
      ['GET', 'HEAD'].includes(request.method) && !request.routeOptions.config.operation;
    const problem = onlyReads || request.is404 ? undefined : problemIn(request);
    if (problem) throw new Refusal(400, problem);
  });
}

/** Only a request in flight may hold up the shutdown, and no connection that is merely open. */
function hangUpAtShutdown(app: FastifyInstance): void {
  const sockets = new Set<Socket>();
  let closing = false;
  app.server.on('connection', (socket: Socket) => {
    if (closing) socket.destroy();
    else sockets.add(socket.once('close', () => sockets.delete(socket)));
  });
  app.addHook('preClose', async () => {
    closing = true;
    // Clients open some in advance, and Node does not count those as idle.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  });
  app.addHook('onSend', (_, reply, _payload, done) => {
    if (closing) reply.header('connection', 'close');
    done();
  });
  app.addHook('onResponse', async () => {
    // A download that began before the shutdown went out without that header.
    if (closing) app.server.closeIdleConnections();
  });
}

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
  orderRequests(app);
  hangUpAtShutdown(app);
  app.addHook('onResponse', async (request, reply) => {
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
