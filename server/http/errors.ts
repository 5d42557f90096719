import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { FileError } from '../../core/files/FileError';
import { outageOf } from '../db/outages';
import { DATABASE_REFUSALS } from '../db/refusals';
import { serverFault } from '../faults';
import { bodyOf, fieldError, Refusal, RETRY_SOON } from '../refusal';

function asRefusal(error: FastifyError, request: FastifyRequest): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof FileError) return fieldError({ file: error.fault });
  const status = error.statusCode ?? 500;
  if (error.code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    return new Refusal(
      413,
      serverFault('body.tooLarge', { limit: request.routeOptions.bodyLimit }),
    );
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

export function sendError(thrown: FastifyError, request: FastifyRequest, reply: FastifyReply) {
  const refusal = asRefusal(thrown, request);
  const { retryAfterSeconds } = refusal.details;
  if (retryAfterSeconds) reply.header('retry-after', retryAfterSeconds);
  // Fastify would hang up on a body that is still arriving. A proxy then loses this answer, and takes
  // the instance for dead. Node discards the rest instead.
  reply.removeHeader('connection');
  reply.code(refusal.status).type('application/json').send(bodyOf(refusal));
}
