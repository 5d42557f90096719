import type { FastifyInstance, FastifyRequest } from 'fastify';
import { readingAs } from '../../auth/guard';
import type { Context } from '../../context';
import { getRecord, keyOf } from '../../crud/getOne';
import { pageRoutes } from '../../http/openapi';
import { needGame, sendCommand, type GameCommand } from '../../outbound/game';
import { handleCommand } from '../../write/handleCommand';
import { plan, trusted, updating } from '../../write/plan';

const route = pageRoutes('Tables', ['/tables', '/table-operations']);

export function addCommandRoutes(api: FastifyInstance, context: Context): void {
  const { settings } = context;
  const tables = context.catalog.get('tables');

  async function commandOn(request: FastifyRequest, action: GameCommand) {
    const { tableId } = await getRecord(
      readingAs(context, request),
      tables,
      keyOf(tables, request),
    );
    return { action, resource: tables.name, key: String(tableId), details: { tableId } };
  }

  for (const [action, summary] of [
    ['open', 'Open a table'],
    ['close', 'Close a table'],
  ] as const) {
    api.put(`/tables/:tableId/${action}Hand`, route(summary), async (request) => {
      const command = await commandOn(request, action);
      const { tableId } = command.details;
      return handleCommand(context, request, {
        ...command,
        setsState: true,
        // Without a game back end, the stored flag is all there is to set.
        send: settings.gameUrl
          ? (sender) => sendCommand(settings, action, { ...sender, tableId })
          : undefined,
        plan: (work) =>
          plan(work, tables, [trusted(updating(tableId, { closed: action === 'close' }))]),
        answer: (work) => getRecord(work, tables, tableId),
      });
    });
  }

  for (const [action, summary] of [
    ['cancel-round', "Cancel a table's running round"],
    ['logout-croupier', "Log a table's croupier out"],
  ] as const) {
    api.post(`/tables/${action}/:tableId`, route(summary), async (request) => {
      const command = await commandOn(request, action);
      needGame(settings);
      return handleCommand(context, request, {
        ...command,
        send: (sender) => sendCommand(settings, action, { ...sender, ...command.details }),
        answer: () => ({ message: 'Success' }),
      });
    });
  }
}
