import type { FastifyInstance, FastifyRequest } from 'fastify';
import {
  isWritten,
  OUTCOMES,
  writableValues,
  type ImportPlanner,
  type ImportRow,
} from '../../../core/currencies/importRows';
import { readCurrencyFile } from '../../../core/currencies/readCurrencyFile';
import { FileError } from '../../../core/files/FileError';
import type { Resource } from '../../../core/resource';
import { MAX_IMPORT_BYTES } from '../../../core/wire';
import type { Context } from '../../context';
import { writeAccess } from '../../crud/access';
import { readBody } from '../../http/body';
import { fieldError } from '../../http/errors';
import { handleWrite, writeQuery } from '../../write/handleWrite';
import { creating, plan, updating } from '../../write/plan';
import { planImport } from './planImport';

const MAX_LISTED = 1000;

async function uploadedFile(request: FastifyRequest): Promise<Buffer> {
  const { files } = await readBody(request, {
    takesFile: (part) => part === 'file',
    maxFileBytes: MAX_IMPORT_BYTES,
  });
  if (files.length !== 1 || !files[0]) throw fieldError({ file: 'Send one file, as "file"' });
  return files[0].bytes;
}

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
    const bytes = await uploadedFile(request);
    const { entries } = readCurrencyFile(bytes);
    let rows: ImportRow[] = [];
    return handleWrite(context, request, {
      action: 'import',
      sent: bytes.toString('base64'),
      async plan(work) {
        rows = await planImport(work, resource, planner, entries);
        const intents = rows.filter(isWritten).map(({ code, before, after }) => {
          const input = writableValues(resource, after);
          return before ? updating(code, input) : creating(input);
        });
        return plan(work, resource, intents);
      },
      answer: () => summaryOf(rows),
    });
  }

  const schema = {
    tags: [resource.title],
    summary: `Import ${resource.title} from an XML or JSON file`,
    consumes: ['multipart/form-data'],
    querystring: writeQuery.schema,
    body: {
      type: 'object',
      properties: { file: { type: 'string', format: 'binary' } },
      required: ['file'],
    },
  };
  const config = { access: writeAccess(resource) };
  api.post(`${resource.wire.path}/import`, { config, schema }, (request) =>
    importFile(request).catch((error: unknown) => {
      throw error instanceof FileError ? fieldError({ file: error.message }) : error;
    }),
  );
}
