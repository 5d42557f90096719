import { setImmediate } from 'node:timers/promises';
import { allInEnglish, saying, sentences, type Faults } from '../../../core/faults/fault';
import { isKey, isObject, type Key, type Values } from '../../../core/values';
import { MAX_IMPORT_BYTES, MAX_IMPORT_ROWS } from '../../../core/wire';
import { FILE_COLUMNS, KINDS, type ImportKind } from '../../../domain/grants/columns';
import { grantFault } from '../../../domain/grants/faults';
import { readGrantsFile } from '../../../domain/grants/readGrantsFile';
import type { ImportResult } from '../../../domain/grants/wire';
import type { Work } from '../../context';
import { batchesOf } from '../../db/database';
import { defineOperation } from '../../engine/operation';
import { takingTextFile, textOfFile, type SentFile } from '../../http/textFile';
import { Refusal } from '../../refusal';
import { granting, withProgress, type Offer } from './accept';
import { grantChecker } from './resolve';
import { describeColumns, ID_IS_EXACT, isLeftOut, operationOf, TAG } from './routeOptions';

interface Row {
  id: Key;
  cells: Values;
  faults?: Faults;
}

async function offerRows(work: Work, kind: ImportKind, rows: Row[]): Promise<Offer> {
  const check = await grantChecker(work, kind, FILE_COLUMNS[kind]);
  const offer: Offer = { kind, grants: [], errors: [] };
  for (const batch of batchesOf(rows)) {
    for (const { id, cells, faults = {} } of batch) {
      const checked = Object.keys(faults).length > 0 ? { problems: faults } : check(cells);
      if ('terms' in checked)
        offer.grants.push({ terms: checked.terms, rowId: id, idIsExact: cells.idIsExact === true });
      else
        offer.errors.push({
          id,
          kind: 'invalid',
          ...saying(sentences(Object.values(checked.problems))),
          problems: allInEnglish(checked.problems),
        });
    }
    // Other requests get a turn during a long file.
    await setImmediate();
  }
  return offer;
}

function rowsIn(body: unknown): Row[] {
  const list = isObject(body) ? body.rows : body;
  if (!Array.isArray(list) || list.length === 0 || list.length > MAX_IMPORT_ROWS) {
    const limit = MAX_IMPORT_ROWS.toLocaleString('en');
    throw new Refusal(400, grantFault('grant.badRows', { limit }));
  }
  return list.map((row: unknown, index) => {
    const cells = isObject(row) ? row : {};
    return { id: isKey(cells.id) ? cells.id : index + 1, cells };
  });
}

/** The answer that the specification gives an upload of free chips. */
function asUploadResult(result: ImportResult, { rows, hadHeader, titleLines }: ChipsFile) {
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

const importing = (kind: ImportKind) =>
  defineOperation({
    ...granting,
    ...operationOf(kind)(`Grant many: ${KINDS[kind].label}`, {
      body: {
        type: 'array',
        items: describeColumns(FILE_COLUMNS[kind], { id: {}, ...ID_IS_EXACT }),
      },
    }),
    name: `${kind}-grants.import`,
    http: `POST ${KINDS[kind].path}/import`,
    bodyLimit: MAX_IMPORT_BYTES,
    fromRequest: ({ body }) => ({ rows: rowsIn(body) }),
    prepare: (read, { rows }) => offerRows(read, kind, rows),
    afterwards: withProgress,
  });

type ChipsFile = ReturnType<typeof readGrantsFile>;

const uploadChips = defineOperation<
  string,
  SentFile,
  { wait?: boolean; repeat?: boolean },
  Offer & { file: ChipsFile }
>({
  ...granting,
  ...takingTextFile(TAG, 'Grant free chips from a CSV file'),
  name: 'chips-grants.upload',
  access: { pages: [KINDS.chips.page] },
  http: `POST ${KINDS.chips.path}`,
  async prepare(read, sent) {
    const file = readGrantsFile('chips', await textOfFile(read, sent));
    const rows = file.rows.map(({ line, ...row }) => ({ id: line, ...row }));
    return { ...(await offerRows(read, 'chips', rows)), file };
  },
  afterwards: async (after, stored, input, { file }) =>
    asUploadResult(await withProgress(after, stored, input), file),
});

export default () => [
  ...(Object.keys(FILE_COLUMNS) as ImportKind[]).filter((kind) => !isLeftOut(kind)).map(importing),
  ...(isLeftOut('chips') ? [] : [uploadChips]),
];
