import swagger from '@fastify/swagger';
import type { FastifyInstance, FastifySchema } from 'fastify';
import type { AccessVerb } from '../../core/access';
import { version } from '../../package.json';
import { OUTBOUND_CALLS } from '../outbound/describeCalls';

const text = { type: 'string' };
const bearer = { type: 'http', scheme: 'bearer' } as const;

export const ERRORS = {
  default: {
    description:
      'Refused or failed. `errors` has a text for each field at fault, up to 1,000 of them ' +
      'or 400 kB. A text is cut after 5,000 characters.',
    type: 'object',
    properties: {
      message: text,
      error: text,
      code: { type: 'integer' },
      errors: { type: 'object', additionalProperties: text },
      fault: {
        description: 'The same for programs. `params.errors` has the fault at each field.',
        type: 'object',
        properties: { key: text, params: { type: 'object', additionalProperties: true } },
        required: ['key', 'params'],
      },
    },
    required: ['message', 'error', 'fault'],
  },
};

/** Makes the options of routes that only read, which those who may open one of the pages may call. */
export const pageRoutes =
  (tag: string, pages: readonly string[], verbs?: readonly AccessVerb[]) =>
  (summary: string, schema: FastifySchema = {}) => ({
    config: { access: { pages, verbs }, noOperation: 'only reads' as const },
    schema: {
      tags: [tag],
      summary,
      response: { 200: { description: 'Done.' }, ...ERRORS },
      ...schema,
    },
  });

/** Collects the `schema` of each route added after it. Those schemas describe and never check. */
export async function describeRoutes(app: FastifyInstance): Promise<void> {
  app.setValidatorCompiler(() => () => true);
  app.setSerializerCompiler(() => (data) => JSON.stringify(data));
  await app.register(swagger, {
    hideUntagged: true,
    convertConstToEnum: false,
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Pitboss', version },
      components: { securitySchemes: { bearer, platformKey: bearer } },
      webhooks: OUTBOUND_CALLS as never,
      security: [{ bearer: [] }],
    },
    transform: ({ schema, url, route }) => ({
      url,
      schema: route.config?.access === 'public' ? { ...schema, security: [] } : schema,
    }),
  });
}

/** The same for an operation, which takes one of the verbs there, or else `edit`. */
export const pageOperations =
  (tag: string, pages: readonly string[], verbs?: readonly AccessVerb[]) =>
  (summary: string, schema: FastifySchema = {}) => ({
    access: { pages, verbs },
    describe: { tags: [tag], summary, ...schema },
  });
