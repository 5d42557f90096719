import type { FastifyInstance, FastifyRequest } from 'fastify';
import { asText, isKey, type Values } from '../../../core/values';
import type { DealerNames, TableStatuses } from '../../../domain/live/wire';
import { SERVER, type Context } from '../../context';
import { readingAs } from '../../http/guard';
import { pageRoutes } from '../../http/openapi';
import { askDealerNames, askStatuses } from '../../outbound/game';
import { readAll } from '../../store/query';
import { unconfirmedOrder } from './operations';

const route = pageRoutes('Tables', [
  '/tables',
  '/table-operations',
  '/admin-chat',
  '/video-monitoring',
]);

const roundsAt = (tableIds: string[], rounds: Values) =>
  Object.fromEntries(
    tableIds.flatMap((id) =>
      isKey(rounds[id]) && rounds[id] !== '' ? [[id, asText(rounds[id])]] : [],
    ),
  );

async function catchUp(context: Context, tableId: number, closed: boolean): Promise<void> {
  const action = closed ? 'close' : 'open';
  if ((await unconfirmedOrder(context.database.reader, tableId))?.action === action)
    await context.submit(SERVER, 'tables.catch-up', { tableId, action });
}

/** The game back end's own calls, on this origin, for the caller's tables alone. */
export function addStatusRoutes(app: FastifyInstance, context: Context): void {
  const { settings } = context;
  const ownTables = (request: FastifyRequest) =>
    readAll(readingAs(context, request), context.catalog.get('tables'), ['tableId', 'closed']);

  app.get(
    '/game-session/table-statuses/',
    route("Give each table's status. One that the game back end does not know is left out"),
    async (request): Promise<TableStatuses> => {
      const live = settings.gameUrl ? await askStatuses(settings) : undefined;
      const tables: TableStatuses['tables'] = {};
      for (const { tableId, closed } of await ownTables(request)) {
        const status = live ? live.tables[String(tableId)] : closed ? 'closed' : 'open';
        if (status === undefined) continue;
        tables[String(tableId)] = status;
        if (closed !== (status === 'closed')) await catchUp(context, Number(tableId), !closed);
      }
      return { tables, rounds: live?.rounds && roundsAt(Object.keys(tables), live.rounds) };
    },
  );

  app.post(
    '/croupier/admin-dealer-names/',
    route("Give each table's croupier"),
    async (request): Promise<DealerNames> => {
      const names = settings.gameUrl ? await askDealerNames(settings) : {};
      const ids = (await ownTables(request)).map(({ tableId }) => String(tableId));
      return { tables: Object.fromEntries(ids.map((id) => [id, names[id] ?? null])) };
    },
  );
}
