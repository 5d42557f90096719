import { limitFault } from '../../../domain/limits/faults';
import { limitsTable } from '../../../domain/limits/limitsFile';
import type { Work } from '../../context';
import { pageQueries, safeFileName, sendFile } from '../../http/queries';
import { keyOf } from '../../http/resourceRoutes';
import { csvOf, FORMAT, sendWorkbook, type Table } from '../../http/sheets';
import { zipped } from '../../http/zip';
import { inTurns } from '../../pace';
import { Refusal } from '../../refusal';
import { inputOf } from '../../store/input';
import { notFound } from '../../store/query';
import { recordExport } from '../audit/export.operations';
import { countsBy } from './counts';
import { loadKnown, type KnownTable } from './known';
import { findLimits } from './store';

const { compare } = new Intl.Collator('en');

async function* tablesOf(work: Work, operator: number, tables: KnownTable[]) {
  for (const { tableId, name } of tables) {
    const limits = await findLimits(work, { partnerId: [operator], tableId: [tableId] });
    // They were removed since the export began.
    if (limits.length === 0) continue;
    limits.sort((a, b) => a.limitType - b.limitType || compare(a.currency, b.currency));
    const { header, rows } = await inTurns(limitsTable(limits));
    yield { name: `${tableId} ${safeFileName(name)}`, header, pages: [rows] };
  }
}

async function* filesOf(tables: AsyncIterable<Table>) {
  for await (const table of tables) {
    const parts: Buffer[] = [];
    for await (const part of csvOf(table)) parts.push(Buffer.from(part));
    yield [`${table.name}.csv`, Buffer.concat(parts)] as [string, Buffer];
  }
}

const onLimits = pageQueries('Limits', ['/limits'], ['export']);
const ZIPPED =
  "Download an operator's limits: a zip of one CSV per table, or a workbook of one sheet per table";

export const exportRoute = onLimits('GET /limits/export/:id', ZIPPED, {
  description:
    'It is written a table at a time, so a change that is saved during the download is ' +
    'only in the tables that come after it.',
  input: inputOf(FORMAT),
  async answer(work, { format, ...params }, reply) {
    const operators = work.context.catalog.get('operators');
    const id = Number(keyOf(operators, params));
    const known = await loadKnown(work);
    const operator = known.operators.get(id);
    if (operator === undefined) throw notFound(operators, id);
    const counts = await countsBy(work, 'tableId', { partnerId: [id] });
    if (counts.size === 0)
      throw new Refusal(404, limitFault('limitFile.nothingToExport', { operator }));

    const limits = [...counts.values()].reduce((sum, count) => sum + count);
    await recordExport(work.context, reply.request, 'limits', { operator, limits });
    const tables = [...known.tables.values()].filter(({ tableId }) => counts.has(tableId));
    const [name, all] = [safeFileName(operator), tablesOf(work, id, tables)];
    if (format === 'xlsx') return sendWorkbook(reply, name, all);
    return sendFile(reply, `${name}.zip`, 'application/zip', zipped(filesOf(all)));
  },
});
