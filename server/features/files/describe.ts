import type { FastifySchema } from 'fastify';
import type { JsonSchema } from '../../../core/schema';
import { ERRORS } from '../../http/openapi';
import { writeQuery } from '../../engine/handleWrite';

export const describeCall = (summary: string, answer: object): FastifySchema => ({
  tags: ['Files'],
  summary,
  response: { 200: answer, ...ERRORS },
});

const FILE_PART = { type: 'string', format: 'binary', description: 'Or any other files_N.' };

export const describeUpload = (summary: string, fields: JsonSchema, answer: object) => ({
  ...describeCall(summary, answer),
  consumes: ['multipart/form-data'],
  querystring: writeQuery.schema,
  body: { ...fields, properties: { ...fields.properties, files_0: FILE_PART } },
});
