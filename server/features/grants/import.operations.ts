import { allInEnglish, saying, sentences, type Faults } from '../../../core/faults/fault';
import type { Steps } from '../../../core/steps';
import { asObject, isKey, isObject, type Key, type Values } from '../../../core/values';
import { MAX_FAULTS, MAX_IMPORT_BYTES, MAX_IMPORT_ROWS } from '../../../core/wire';
import { FILE_COLUMNS, KINDS, type ImportKind } from '../../../domain/grants/columns';
import { grantFault } from '../../../domain/grants/faults';
import { readGrantsFile, type GrantsFile } from '../../../domain/grants/readGrantsFile';
import type { ImportResult, RowError } from '../../../domain/grants/wire';
import { defineOperation, type Preparing } from '../../engine/operation';
import { takingTextFile, textOfFile, type SentFile } from '../../http/textFile';
import { inTurns, lazily } from '../../pace';
import { Refusal } from '../../refusal';
import { chargingOf, granting, withProgress, type GrantQuery, type Offer } from './accept';
import { identityIn } from './ledger';
import { grantChecker } from './resolve';
import { describeColumns, ID_IS_EXACT, isLeftOut, operationOf, TAG } from './routeOptions';

interface Row {
  id: Key;
  cells: Values;
  faults?: Faults;
}

/** Reads on until more rows are invalid than an answer lists. */
async function offerRows(
  read: Preparing,
  kind: ImportKind,
  query: GrantQuery,
  pieces: Iterable<Row[]>,
) {
  const charging = await chargingOf(read, query);
  const check = await grantChecker(read, kind, FILE_COLUMNS[kind], charging);
  const promotionId = charging.promotion?.id;
  const offer: Offer = { kind, dryRun: read.dryRun, promotionId, grants: [], errors: [] };
  const [firstRows, twins] = [new Map<string, Key>(), [] as RowError[]];

  function take({ id, cells, faults = {} }: Row) {
    const checked = Object.keys(faults).length > 0 ? { problems: faults } : check(cells);
    if ('problems' in checked) {
      const said = saying(sentences(Object.values(checked.problems)));
      return offer.errors.push({
        id,
        kind: 'invalid',
        ...said,
        problems: allInEnglish(checked.problems),
      });
    }
    const identity = identityIn(kind, checked.terms);
    const row = firstRows.get(identity);
    if (row !== undefined)
      return twins.push({ id, kind: 'invalid', ...saying(grantFault('repeat.twin', { row })) });
    firstRows.set(identity, id);
    const idIsExact = cells.idIsExact === true;
    return offer.grants.push({ terms: checked.terms, identity, rowId: id, idIsExact });
  }

  function* takeAll(): Steps {
    for (const piece of pieces) {
      for (const row of piece) {
        take(row);
        if (offer.errors.length + twins.length > MAX_FAULTS) return;
        yield 1;
      }
      yield 0;
    }
  }
  await inTurns(takeAll(), read.progress);
  offer.errors.push(...twins);
  return offer;
}

function rowsIn(body: unknown): unknown[] {
  const list = isObject(body) ? body.rows : body;
  if (!Array.isArray(list) || list.length === 0 || list.length > MAX_IMPORT_ROWS) {
    const limit = MAX_IMPORT_ROWS.toLocaleString('en');
    throw new Refusal(400, grantFault('grant.badRows', { limit }));
  }
  return list;
}

function offerList(read: Preparing, kind: ImportKind, query: GrantQuery, list: unknown[]) {
  read.progress.expect(list.length);
  const pieces = lazily(list.entries(), ([index, row]) => {
    const cells = asObject(row);
    return [{ id: isKey(cells.id) ? cells.id : index + 1, cells }];
  });
  return offerRows(read, kind, query, pieces);
}

/** Reads the file again for what its failed lines hold. */
function* failedLines({ errors }: ImportResult, file: GrantsFile) {
  const messages = new Map<Key, string>();
  for (const { id, message } of errors) {
    messages.set(id, message);
    yield 0;
  }
  const failed: { line: number; error: string; data: string }[] = [];
  for (const piece of errors.length > 0 ? file.pieces() : []) {
    for (const { line, cells, faults } of piece) {
      const error = messages.get(line);
      if (error === undefined) continue;
      // In a line of the wrong shape, the token could be in any cell.
      const data = faults.line ? '' : Object.values({ ...cells, token: '…' }).join(';');
      failed.push({ line, error, data });
    }
    if (failed.length === messages.size) break;
    yield 0;
  }
  return failed;
}

type ChipsOffer = Offer & { file: GrantsFile };

/** The answer that the specification gives an upload of free chips. */
async function asUploadResult(result: ImportResult, { file, grants, errors }: ChipsOffer) {
  const lines = grants.length + errors.length;
  return {
    ...result,
    status: 'ok',
    details: {
      total_lines: lines,
      processed_lines: lines - result.repeats.length,
      skipped_lines: result.repeats.length,
      successful_uploads: result.counts.delivered,
      failed_uploads: result.errors.length,
      // Among the failed, since a client that knows only those must not show a success.
      unknown_uploads: result.errors.filter(({ kind }) => kind === 'unknown').length,
      pending_uploads: result.counts.pending,
      had_header: file.hadHeader,
      title_lines: file.titleLines,
      errors: await inTurns(failedLines(result, file)),
    },
  };
}

const importing = (kind: ImportKind) =>
  defineOperation({
    ...granting,
    ...operationOf(kind, 'create')(`Grant many: ${KINDS[kind].label}`, {
      body: {
        type: 'array',
        items: describeColumns(FILE_COLUMNS[kind], { id: {}, ...ID_IS_EXACT }),
      },
    }),
    name: `${kind}-grants.import`,
    http: `POST ${KINDS[kind].path}/import`,
    bodyLimit: MAX_IMPORT_BYTES,
    isLong: true,
    fromRequest: ({ body }) => ({ rows: rowsIn(body) }),
    prepare: (read, input) => offerList(read, kind, input, input.rows),
    afterwards: withProgress,
  });

const uploadChips = defineOperation<string, SentFile, GrantQuery, ChipsOffer>({
  ...granting,
  ...takingTextFile(TAG, 'Grant free chips from a CSV or .xlsx file'),
  name: 'chips-grants.upload',
  access: { pages: [KINDS.chips.page], verbs: ['create'] },
  http: `POST ${KINDS.chips.path}`,
  async prepare(read, sent) {
    const content = await textOfFile(read, sent);
    const file = await inTurns(readGrantsFile('chips', content, sent.campaign !== undefined));
    const pieces = lazily(file.pieces(), (rows) =>
      rows.map(({ line, cells, faults }) => ({ id: line, cells, faults })),
    );
    return { ...(await offerRows(read, 'chips', sent, pieces)), file };
  },
  afterwards: async (after, stored, input, offer) =>
    asUploadResult(await withProgress(after, stored, input), await offer()),
});

export default () => [
  ...(Object.keys(FILE_COLUMNS) as ImportKind[]).filter((kind) => !isLeftOut(kind)).map(importing),
  ...(isLeftOut('chips') ? [] : [uploadChips]),
];
