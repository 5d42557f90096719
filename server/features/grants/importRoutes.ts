import { setImmediate } from 'node:timers/promises';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { isKey, isObject, type Key, type Problems, type Values } from '../../../core/values';
import { MAX_IMPORT_BYTES, MAX_IMPORT_ROWS } from '../../../core/wire';
import { FILE_COLUMNS, KINDS, type ImportKind } from '../../../domain/grants/columns';
import { readGrantsFile } from '../../../domain/grants/readGrantsFile';
import type { Context } from '../../context';
import { batchesOf } from '../../db/database';
import { digestOf } from '../../digest';
import { readingAs } from '../../http/guard';
import { readTextFile, withEncoding } from '../../http/textFile';
import { Refusal } from '../../refusal';
import { acceptGrants, grantQuery, type Offer } from './accept';
import { grantChecker } from './resolve';
import { describeColumns, ID_IS_EXACT, isLeftOut, routeOf } from './routeOptions';

interface Row {
  id: Key;
  cells: Values;
  faults?: Problems;
}

async function importRows(
  context: Context,
  request: FastifyRequest,
  kind: ImportKind,
  rows: Row[],
) {
  const check = await grantChecker(readingAs(context, request), kind, FILE_COLUMNS[kind]);
  const offer: Offer = { kind, sent: digestOf(rows), grants: [], errors: [] };
  for (const batch of batchesOf(rows)) {
    for (const { id, cells, faults = {} } of batch) {
      const checked = Object.keys(faults).length > 0 ? { problems: faults } : check(cells);
      if ('terms' in checked)
        offer.grants.push({ terms: checked.terms, rowId: id, idIsExact: cells.idIsExact === true });
      else
        offer.errors.push({
          id,
          kind: 'invalid',
          message: Object.values(checked.problems).join('. '),
          ...checked,
        });
    }
    // Other requests get a turn during a long file.
    await setImmediate();
  }
  return acceptGrants(context, request, offer);
}

function rowsIn(body: unknown): Row[] {
  const list = isObject(body) ? body.rows : body;
  if (!Array.isArray(list) || list.length === 0 || list.length > MAX_IMPORT_ROWS) {
    throw new Refusal(
      400,
      `The body must be a list of 1 to ${MAX_IMPORT_ROWS.toLocaleString('en')} rows`,
    );
  }
  return list.map((row: unknown, index) => {
    const cells = isObject(row) ? row : {};
    return { id: isKey(cells.id) ? cells.id : index + 1, cells };
  });
}

async function uploadChips(context: Context, request: FastifyRequest) {
  const { text } = await readTextFile(request);
  const { rows, hadHeader, titleLines } = readGrantsFile('chips', text);
  const result = await importRows(
    context,
    request,
    'chips',
    rows.map(({ line, ...row }) => ({ id: line, ...row })),
  );
  if (!('counts' in result)) return result;
  const byLine = new Map<Key, (typeof rows)[number]>(rows.map((row) => [row.line, row]));
  function dataOf(line: Key) {
    const row = byLine.get(line);
    // In a line of the wrong shape, the token could be in any cell.
    return !row || row.faults.line ? '' : Object.values({ ...row.cells, token: '…' }).join(';');
  }
  return {
    ...result,
    status: 'ok',
    details: {
      total_lines: rows.length,
      processed_lines: rows.length - result.repeats.length,
      skipped_lines: result.repeats.length,
      successful_uploads: result.counts.delivered,
      failed_uploads: result.errors.length,
      // Among the failed, since a client that knows only those must not show a success.
      unknown_uploads: result.errors.filter(({ kind }) => kind === 'unknown').length,
      pending_uploads: result.counts.pending,
      had_header: hadHeader,
      title_lines: titleLines,
      errors: result.errors
        .map(({ id, message }) => ({ line: Number(id), error: message, data: dataOf(id) }))
        .sort((a, b) => a.line - b.line),
    },
  };
}

export function addImportRoutes(api: FastifyInstance, context: Context): void {
  const querystring = grantQuery.schema;
  for (const kind of Object.keys(FILE_COLUMNS) as ImportKind[]) {
    if (isLeftOut(kind)) continue;
    const body = {
      type: 'array',
      items: describeColumns(FILE_COLUMNS[kind], { id: {}, ...ID_IS_EXACT }),
    };
    const options = routeOf(kind)(`Grant many: ${KINDS[kind].label}`, { body, querystring });
    api.post(`${KINDS[kind].path}/import`, { ...options, bodyLimit: MAX_IMPORT_BYTES }, (request) =>
      importRows(context, request, kind, rowsIn(request.body)),
    );
  }
  if (isLeftOut('chips')) return;
  const options = routeOf('chips')('Grant free chips from a CSV file', {
    querystring: withEncoding(querystring),
    consumes: ['multipart/form-data'],
    body: { type: 'object', properties: { file: { type: 'string', format: 'binary' } } },
  });
  api.post(KINDS.chips.path, options, (request) => uploadChips(context, request));
}
