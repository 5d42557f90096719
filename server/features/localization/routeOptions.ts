import type { FastifySchema } from 'fastify';
import { ERRORS } from '../../http/openapi';

export const routeOptions = (summary: string, schema: FastifySchema = {}) => ({
  config: { access: { pages: ['/localization'] } },
  schema: {
    tags: ['Localization'],
    summary,
    response: { 200: { description: 'Done.' }, ...ERRORS },
    ...schema,
  },
});
