import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Type } from 'typebox';
import type { Values } from '../../../core/values';
import type { Context } from '../../context';
import { handleCommand } from '../../engine/handleCommand';
import { plan, trusted, updating } from '../../engine/plan';
import { readBody } from '../../http/body';
import { readingAs } from '../../http/guard';
import { pageRoutes } from '../../http/openapi';
import { keyOf } from '../../http/resourceRoutes';
import { needGame, sendCommand, type GameCommand } from '../../outbound/game';
import { defineInput } from '../../store/input';
import { getRecord } from '../../store/query';

const route = pageRoutes('Tables', ['/tables', '/table-operations']);

const round = defineInput({
  schema: Type.Object({
    roundId: Type.Optional(
      Type.String({
        maxLength: 200,
        description: 'From the statuses. No other round is canceled.',
      }),
    ),
  }),
});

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

  async function passOn(request: FastifyRequest, action: GameCommand, more: Values = {}) {
    const command = await commandOn(request, action);
    const details = { ...command.details, ...more };
    needGame(settings);
    return handleCommand(context, request, {
      ...command,
      details,
      send: (sender) => sendCommand(settings, action, { ...sender, ...details }),
      answer: () => ({ message: 'Success' }),
    });
  }

  api.post(
    '/tables/cancel-round/:tableId',
    route("Cancel a table's running round", { body: round.schema }),
    async (request) => {
      const hasBody = request.body !== undefined || request.isMultipart();
      const { roundId } = hasBody ? round.check(await readBody(request)) : {};
      return passOn(request, 'cancel-round', roundId ? { roundId } : {});
    },
  );
  api.post('/tables/logout-croupier/:tableId', route("Log a table's croupier out"), (request) =>
    passOn(request, 'logout-croupier'),
  );
}
