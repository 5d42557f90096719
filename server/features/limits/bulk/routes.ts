import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { BulkResult } from '../../../../domain/limits/wire';
import type { Context, Work } from '../../../context';
import { describeFilters } from '../../../http/describeResource';
import { readBody } from '../../../http/body';
import { pageRoutes } from '../../../http/openapi';
import { withEncoding } from '../../../http/textFile';
import { countsOf } from '../../../engine/changeSet';
import { handleWrite, writeQuery } from '../../../engine/handleWrite';
import { loadKnown, type Known } from '../known';
import { limitsOf } from '../store';
import { copyInput, planCopy } from './copy';
import { deriveInput, planDerive } from './derive';
import { fillInput, planFill } from './fill';
import { planImport, readImport } from './importFile';
import { NO_NOTES, type BulkPlan } from './place';
import { planRemoveAll } from './removeAll';

interface BulkCall<Input> {
  path: string;
  /** The audit entry's action. */
  action: string;
  summary: string;
  body: object;
  consumes?: string[];
  querystring?: object;
  read: (request: FastifyRequest) => Promise<Input>;
  plan: (work: Work, known: Known, input: Input) => Promise<BulkPlan & { result?: () => object }>;
}

const route = pageRoutes('Limits', ['/limits']);
const idList = { type: 'string', description: 'Ids, joined by commas.' };

export function addBulkRoutes(api: FastifyInstance, context: Context): void {
  function add<Input>({ path, action, summary, read, plan, ...schema }: BulkCall<Input>) {
    const options = route(summary, { querystring: writeQuery.schema, ...schema });
    api.post(`/limits/${path}`, options, async (request) => {
      const input = await read(request);
      let planned: Awaited<ReturnType<typeof plan>> = { changes: [], notes: NO_NOTES };
      return handleWrite(context, request, {
        action,
        sent: input,
        async plan(work) {
          planned = await plan(work, await loadKnown(work), input);
          return planned.changes;
        },
        notes: () => planned.notes,
        answer: (_, changes) =>
          planned.result?.() ??
          ({ message: 'Success', ...countsOf(changes), ...planned.notes } satisfies BulkResult),
      });
    });
  }

  add({
    path: 'copy',
    action: 'copy',
    summary: 'Copy limits as they are to other operators, tables, currencies or types',
    body: copyInput.schema,
    read: async (request) => copyInput.check(await readBody(request)),
    plan: planCopy,
  });
  add({
    path: 'derive',
    action: 'derive',
    summary: 'Make limits in other currencies, with one multiplier for each',
    body: deriveInput.schema,
    read: async (request) => deriveInput.check(await readBody(request)),
    plan: planDerive,
  });
  add({
    path: 'fill',
    action: 'fill',
    summary: "Fill an operator's tables and currencies from another operator or a template",
    body: fillInput.schema,
    read: async (request) => fillInput.check(await readBody(request)),
    plan: planFill,
  });
  add({
    path: 'delete-all',
    action: 'remove',
    summary: 'Remove every limit that matches a filter, which may not be empty',
    body: { type: 'object', properties: describeFilters(limitsOf({ context })) },
    read: async (request) => (await readBody(request)).input,
    plan: (work, _, filter) => planRemoveAll(work, filter),
  });
  add({
    path: 'import',
    action: 'import',
    summary: 'Apply one CSV file to the chosen operators and tables',
    consumes: ['multipart/form-data'],
    querystring: withEncoding(writeQuery.schema),
    body: {
      type: 'object',
      properties: {
        operators: idList,
        tables: idList,
        file: { type: 'string', format: 'binary' },
        rewrite: { type: 'integer', enum: [0, 1] },
      },
      required: ['operators', 'tables', 'file'],
    },
    read: readImport,
    plan: planImport,
  });
}
