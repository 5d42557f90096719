import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Resource } from '../../../core/resource';
import {
  isWritten,
  OUTCOMES,
  writableValues,
  type ImportPlanner,
  type ImportRow,
} from '../../../domain/currencies/importRows';
import { readCurrencyFile } from '../../../domain/currencies/readCurrencyFile';
import type { Context } from '../../context';
import { handleWrite, writeQuery } from '../../engine/handleWrite';
import { writeAccess } from '../../http/resourceRoutes';
import { readTextFile, withEncoding } from '../../http/textFile';
import { planImport, planRows } from './planImport';

const MAX_LISTED = 1000;

function summaryOf(rows: ImportRow[]) {
  const having = (outcome: string) => rows.filter((row) => row.outcome === outcome);
  return {
    message: 'Import completed',
    counts: Object.fromEntries(OUTCOMES.map((outcome) => [outcome, having(outcome).length])),
    skipped: having('skipped')
      .slice(0, MAX_LISTED)
      .map(({ line, code, note }) => ({ line, code, cause: note })),
  };
}

/** `POST <list>/import`: the whole file as one change set, or nothing. */
export function addImportRoute(
  api: FastifyInstance,
  context: Context,
  resource: Resource,
  planner: ImportPlanner,
): void {
  async function importFile(request: FastifyRequest) {
    const { text } = await readTextFile(request);
    const { entries } = readCurrencyFile(text);
    let rows: ImportRow[] = [];
    return handleWrite(context, request, {
      action: 'import',
      sent: text,
      async plan(work) {
        rows = await planImport(work, resource, planner, entries);
        return planRows(work, resource, rows.filter(isWritten), (after) =>
          writableValues(resource, after),
        );
      },
      answer: () => summaryOf(rows),
    });
  }

  const schema = {
    tags: [resource.title],
    summary: `Import ${resource.title} from an XML or JSON file`,
    consumes: ['multipart/form-data'],
    querystring: withEncoding(writeQuery.schema),
    body: {
      type: 'object',
      properties: { file: { type: 'string', format: 'binary' } },
      required: ['file'],
    },
  };
  const config = { access: writeAccess(resource) };
  api.post(`${resource.wire.path}/import`, { config, schema }, importFile);
}
