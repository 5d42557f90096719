import type { RouteShorthandOptions } from 'fastify';
import type { JsonSchema } from '../../../core/schema';
import { ERRORS } from '../../http/openapi';

const describe = (summary: string) => ({
  tags: ['Sign-in'],
  summary,
  response: { 200: { type: 'object' }, ...ERRORS },
});

/** Anyone can call these, so they read very little. */
export const publicRoute = (summary: string, body: JsonSchema): RouteShorthandOptions => ({
  config: { access: 'public' },
  bodyLimit: 16 * 1024,
  schema: { ...describe(summary), body },
});

export const signedInRoute = (summary: string, body?: JsonSchema): RouteShorthandOptions => ({
  config: { access: 'signed-in' },
  schema: { ...describe(summary), ...(body && { body }) },
});
