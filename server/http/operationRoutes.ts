import type { FastifyInstance, FastifyRequest, FastifySchema } from 'fastify';
import { Type } from 'typebox';
import { isDeferred } from '../../core/approvals';
import type { JsonSchema } from '../../core/schema';
import { asText, pick, type Values } from '../../core/values';
import { decodeReason, MAX_REASON_LENGTH, PROGRESS_HEADER } from '../../core/wire';
import type { Body, Context } from '../context';
import { canWait, type Operation } from '../engine/operation';
import { withProgress } from '../engine/progress';
import { serverFault } from '../faults';
import { blobOf } from '../outbound/fileStorage';
import { takingTurns } from '../pace';
import { Refusal } from '../refusal';
import { inputOf, OptionalText } from '../store/input';
import type { Progress, SubmitOptions } from '../submitOptions';
import { queryOf, readBody } from './body';
import { actorOf, principalOf } from './guard';
import { sendValue } from './jsonInParts';
import { ERRORS } from './openapi';

const writeQuery = inputOf({
  dryRun: Type.Optional(
    Type.Boolean({
      description:
        'Answer with the plan, and write nothing: `created`, `updated`, `removed`, the first ' +
        '100 `items` and `effects`, `effectCount`, a `digest`, and `holds` if a rule would ' +
        'hold it.',
    }),
  ),
  digest: Type.Optional(Type.String({ description: "A dry run's digest: 412 if it is stale." })),
});

const laterQuery = inputOf({
  propose: Type.Optional(
    Type.Boolean({ description: 'Ask a second person to approve it. Answers 202 `{request}`.' }),
  ),
  runAt: OptionalText('Do it at this ISO time, at least 1 s ahead. Answers 202 `{request}`.'),
  revertAt: OptionalText(
    'Take it back at this ISO time. Without `runAt` it is done at once. Answers 202 ' +
      '`{request}`.',
  ),
});

export function reasonOf(request: FastifyRequest): string | undefined {
  let reason;
  try {
    reason = decodeReason(String(request.headers['x-reason'] ?? '')).trim();
  } catch {
    throw new Refusal(400, serverFault('request.badReason'));
  }
  if (reason.length > MAX_REASON_LENGTH || reason.includes('\0')) {
    throw new Refusal(400, serverFault('request.longReason', { limit: MAX_REASON_LENGTH }));
  }
  return reason || undefined;
}

/** The version in `If-Match`, if there is one. */
export function versionOf(request: FastifyRequest): number | undefined {
  const header = request.headers['if-match'];
  if (header === undefined || header === '*') return undefined;
  const version = /^(?:W\/)?"?(\d+)"?$/.exec(header)?.[1];
  if (!version) throw new Refusal(400, serverFault('request.badVersion'));
  return Number(version);
}

export const header = (description: string) => ({ type: 'string', description });

function describe(operation: Operation): FastifySchema {
  const { input, query, describe: own = {} } = operation;
  const propertiesOf = (schema: unknown) => (schema as JsonSchema | undefined)?.properties;
  return {
    response: { 200: { description: 'Done.' }, ...ERRORS },
    ...(input && { body: input.schema }),
    ...own,
    querystring: {
      type: 'object',
      properties: {
        ...writeQuery.schema.properties,
        ...(canWait(operation) && laterQuery.schema.properties),
        ...query?.schema.properties,
        ...propertiesOf(own.querystring),
      },
    },
    headers: {
      type: 'object',
      properties: {
        'Idempotency-Key': header('For 24 hours, your repeat on this route gets the first answer.'),
        'X-Reason': header('Percent-encoded; kept in the audit.'),
        [PROGRESS_HEADER]: header('Any id of yours, under which `/progress` knows this call.'),
        ...propertiesOf(own.headers),
      },
    },
  };
}

async function bodyOf(
  context: Context,
  operation: Operation,
  request: FastifyRequest,
  uploads: Map<string, Uint8Array>,
): Promise<Body> {
  if (operation.fromRequest) {
    const upload = (bytes: Uint8Array) => {
      const blob = blobOf(bytes);
      uploads.set(blob, bytes);
      return blob;
    };
    return { input: await operation.fromRequest(request, upload, context), encoding: 'json' };
  }
  const form = operation.input?.schema;
  const isLeftOut = request.body === undefined && !request.isMultipart() && !form?.required?.length;
  return !form || isLeftOut ? { input: {}, encoding: 'json' } : readBody(request);
}

const deferralOf = (request: FastifyRequest) =>
  pick(laterQuery.check(queryOf(request)), ['propose', 'runAt', 'revertAt']);

const oneAtATime = takingTurns(1);

/** A route only turns a request into an operation's input. */
export function addOperationRoute(api: FastifyInstance, context: Context, operation: Operation) {
  const { name, access, bodyLimit, query } = operation;
  const [method, url] = operation.http?.split(' ') ?? [];
  if (!method || !url || access === 'server') return;
  const route = [method, api.prefix + url];

  async function submit(request: FastifyRequest, progress: Progress) {
    const [asked, uploads] = [queryOf(request), new Map<string, Uint8Array>()];
    const key = request.headers['idempotency-key'];
    const options: SubmitOptions = {
      ...pick(writeQuery.check(asked), ['dryRun', 'digest']),
      ...deferralOf(request),
      reason: reasonOf(request),
      idempotency: key ? { key: String(key), route } : undefined,
      uploads,
      progress,
    };
    const { input, encoding } = await bodyOf(context, operation, request, uploads);
    // A body cannot stand in for a query parameter that was left out.
    const [chosen, names] = [query?.check(asked), Object.keys(query?.schema.properties ?? {})];
    const beside = Object.fromEntries(names.map((each) => [each, chosen?.[each]]));
    const whole = { ...input, ...beside, ...(request.params as Values) };
    return context.submit(principalOf(request), name, whole, { ...options, encoding });
  }

  api.route({
    method,
    url,
    bodyLimit,
    // Some existing clients act with a GET. At least a HEAD must not.
    exposeHeadRoute: false,
    config: { access, operation: name, safeguards: operation.safeguards },
    schema: describe(operation),
    async handler(request, reply) {
      const actor = actorOf(request);
      const id = asText(request.headers[PROGRESS_HEADER.toLowerCase()]);
      const answer = await withProgress(context, actor, id, (progress) =>
        // Before a file is read, so that those that wait take no memory.
        operation.isLong
          ? oneAtATime(actor.id, () => submit(request, progress))
          : submit(request, progress),
      );
      const isStored =
        isDeferred(deferralOf(request)) && !writeQuery.check(queryOf(request)).dryRun;
      reply.code(isStored ? 202 : (operation.statusOf?.(answer) ?? 200));
      return sendValue(reply, answer);
    },
  });
}
