import type { FastifyReply } from 'fastify';
import { Type } from 'typebox';
import { Choice } from '../../../../core/schema';
import {
  MAX_FOUND_CELLS,
  type Coverage,
  type CoverageCell,
  type FoundCells,
  type Gap,
} from '../../../../domain/limits/wire';
import { objectInParts, sendJson, type NextItems } from '../../../http/jsonInParts';
import { pageQueries } from '../../../http/queries';
import { inputOf } from '../../../store/input';
import { LimitType } from '../bulk/place';
import { cellsOn, findGaps, openSheet, tablesWith, type Sheet } from './sheet';

const { Optional } = Type;

const CELLS_A_PAGE = 2000;
const TABLES_A_PAGE = 100;
/** A limit in the wrong currency has one for each of its amounts. */
const WARNINGS_A_CELL = 3;

const whileOpen = (reply: FastifyReply) => () => !reply.raw.destroyed;

function inShort(cell: CoverageCell): CoverageCell {
  const moreWarnings = cell.warnings.length - WARNINGS_A_CELL;
  if (moreWarnings <= 0) return cell;
  const warnings = cell.warnings.slice(0, WARNINGS_A_CELL);
  const warningFaults = cell.warningFaults?.slice(0, WARNINGS_A_CELL);
  return { ...cell, warnings, warningFaults, moreWarnings };
}

/** Past the end, as after the last gap was filled, it is the last page. */
async function pageOf(sheet: Sheet, tableIds: number[], asked: number): Promise<Coverage> {
  const perPage = Math.min(TABLES_A_PAGE, tablesWith(sheet, CELLS_A_PAGE));
  const page = Math.max(1, Math.min(asked, Math.ceil(tableIds.length / perPage)));
  const shown = tableIds.slice((page - 1) * perPage, page * perPage);
  return {
    tables: shown.map((tableId) => ({
      tableId,
      name: sheet.known.tables.get(tableId)?.name ?? '',
    })),
    cells: (await cellsOn(sheet, shown)).map(inShort),
    currencies: sheet.currencies,
    tableCount: sheet.tableIds.length,
    pagination: { page, perPage, totalCount: tableIds.length },
  };
}

function everyCell(sheet: Sheet, tableIds: number[]): NextItems {
  const [tablesLeft, size] = [[...tableIds], tablesWith(sheet, CELLS_A_PAGE)];
  let cells: CoverageCell[] = [];
  return async (count) => {
    while (cells.length === 0 && tablesLeft.length > 0)
      cells = await cellsOn(sheet, tablesLeft.splice(0, size));
    return cells[0] && cells.splice(0, count).map((cell) => JSON.stringify(cell));
  };
}

const GapKind = (description: string) =>
  Choice({ missing: 'missing', suspicious: 'suspicious' } satisfies Record<Gap, Gap>, {
    description,
  });

const SHEET = {
  operator: Type.Integer(),
  limitType: Optional(LimitType),
  currency: Optional(Type.Array(Type.String(), { description: 'Further columns.' })),
  table: Optional(Type.Integer({ description: 'Only this table.' })),
};

const tablesIn = ({ tableIds }: Sheet, table?: number) =>
  tableIds.filter((tableId) => (table ?? tableId) === tableId);

const query = pageQueries('Limits', ['/limits']);

export const coverageRoutes = [
  query('GET /limits/coverage', "Give an operator's limits of one type, with their warnings", {
    description:
      'With `page`, it answers up to 100 `tables` and their `cells`, with at most three ' +
      'warnings for each, and `currencies`, `tableCount` and `pagination`.',
    input: inputOf({
      ...SHEET,
      only: Optional(GapKind('Only the tables that have such a cell.')),
      page: Optional(Type.Integer({ minimum: 1, description: 'Without it, all `cells` come.' })),
    }),
    async answer(work, { table, only, page, ...asked }, reply) {
      const sheet = await openSheet(work, asked);
      const tableIds = only ? [] : tablesIn(sheet, table);
      const found = only ? findGaps(sheet, only, tablesIn(sheet, table), whileOpen(reply)) : [];
      for await (const { tableId } of found) tableIds.push(tableId);
      if (page) return pageOf(sheet, tableIds, page);
      return sendJson(reply, objectInParts('cells', everyCell(sheet, tableIds)));
    },
  }),

  query('GET /limits/coverage/gaps', 'Count the missing or suspicious cells, and name the first', {
    input: inputOf({
      ...SHEET,
      kind: GapKind('Which cells.'),
      limit: Type.Integer({ minimum: 0, maximum: MAX_FOUND_CELLS, default: 0 }),
    }),
    async answer(work, { table, kind, limit, ...asked }, reply) {
      const sheet = await openSheet(work, asked);
      const found: FoundCells = { total: 0, items: [] };
      for await (const row of findGaps(sheet, kind, tablesIn(sheet, table), whileOpen(reply))) {
        const room = limit - found.total;
        if (room > 0) found.items.push({ ...row, currencies: row.currencies.slice(0, room) });
        found.total += row.currencies.length;
      }
      return found;
    },
  }),
];
