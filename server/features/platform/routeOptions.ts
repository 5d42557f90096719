import type { FastifySchema } from 'fastify';
import { Type } from 'typebox';
import { ERRORS } from '../../http/openapi';

export const PLATFORM = '/platform/v1';

export const platformRoute = (summary: string, schema: FastifySchema = {}) => ({
  config: { access: 'platform' as const },
  schema: {
    tags: ['Platform'],
    summary,
    security: [{ platformKey: [] }],
    response: { 200: { description: 'Done.' }, ...ERRORS },
    ...schema,
  },
});

export const BATCH = { minItems: 1, maxItems: 1000 };

/** An id from another system. It is text, so `000417` keeps its zeros. */
export const ForeignId = Type.String({ maxLength: 200 });

export const answering = (properties: object) => ({
  200: { type: 'object', properties },
  ...ERRORS,
});

export const BATCH_COUNTS = { stored: { type: 'integer' }, repeated: { type: 'integer' } };
