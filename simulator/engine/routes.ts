import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Type } from 'typebox';
import type { ChatCommand } from '../controls';
import { createOnce, isSameSecret, onCommand, Refusal, requireSignature } from '../http';
import { issueToken } from '../video/server';
import type { Engine } from './engine';
import { statusOf, type Table } from './floor';
import { addGrantCommands } from './grantCommands';

const BREAK_AFTER_CANCEL_SECONDS = 10;
const BREAK_AFTER_LOGOUT_SECONDS = 45;

export interface Keys {
  platformKey: string;
  gameKey: string;
  videoSecret: string;
}

export async function findTable({ floor, exchange }: Engine, tableId: number) {
  // Staff may have added it since the last look at the feed.
  const table = floor.get(tableId) ?? (await exchange(() => floor.get(tableId)));
  if (!table) throw new Refusal(`The engine has no table ${tableId}`, 404);
  return table;
}

function addCommands(app: FastifyInstance, engine: Engine) {
  const { floor, rounds, chat } = engine;
  const once = createOnce();
  const tableCommands: Record<string, (table: Table, roundId?: string) => void> = {
    open(table) {
      if (table.closed) Object.assign(table, { closed: false, breakLeft: 0 });
      if (table.breakLeft === 0) floor.seatDealer(table);
    },
    close(table) {
      rounds.cancel(table);
      table.closed = true;
    },
    'cancel-round'(table, roundId) {
      if (roundId !== undefined && roundId !== table.round?.id)
        throw new Refusal(`Round ${roundId} is over, so nothing was canceled`);
      if (!table.round) throw new Refusal('No round is running');
      chat.announce(table, `Round ${table.round.id} was cancelled, and all bets were returned`);
      rounds.cancel(table);
      table.breakLeft = Math.max(table.breakLeft, BREAK_AFTER_CANCEL_SECONDS);
    },
    'logout-croupier'(table) {
      if (table.dealerId === undefined) throw new Refusal('No croupier is logged in');
      table.dealerId = undefined;
      table.breakLeft = BREAK_AFTER_LOGOUT_SECONDS;
    },
  };

  const ofTable = { tableId: Type.Integer(), roundId: Type.Optional(Type.String()) };
  for (const [name, act] of Object.entries(tableCommands)) {
    onCommand(app, `/commands/${name}`, ofTable, ({ id, tableId, roundId }) =>
      once(id, async () => {
        act(await findTable(engine, tableId), roundId);
        return { ok: true };
      }),
    );
  }
  const said = { tableIds: Type.Array(Type.Integer()), message: Type.String() };
  onCommand(app, '/commands/chat', said, (body) =>
    once(body.id, () => {
      chat.receive(body as ChatCommand);
      return { ok: true };
    }),
  );
}

function addQuestions(app: FastifyInstance, engine: Engine, { gameKey, videoSecret }: Keys) {
  const { floor } = engine;
  const byTable = (describe: (table: Table) => string | null) => () => ({
    tables: Object.fromEntries(floor.all().map((table) => [table.tableId, describe(table)])),
  });
  const withGameKey = {
    async preHandler({ body }: FastifyRequest) {
      if (!isSameSecret((body as { apiKey?: unknown } | undefined)?.apiKey, gameKey))
        throw new Refusal('The game key is wrong', 401);
    },
  };

  app.get('/game-session/table-statuses/', () => ({
    ...byTable(statusOf)(),
    rounds: Object.fromEntries(
      floor.all().flatMap(({ tableId, round }) => (round ? [[tableId, round.id]] : [])),
    ),
  }));
  app.post('/croupier/admin-dealer-names/', withGameKey, byTable(floor.dealerName));
  app.post<{ Params: { tableId: string } }>(
    '/croupier/admin-video-secure/:tableId',
    withGameKey,
    async ({ params }) => {
      const { tableId } = await findTable(engine, Number(params.tableId));
      return { jwt: issueToken(tableId, videoSecret) };
    },
  );
}

/** The calls that Pitboss makes. */
export const engineRoutes = (engine: Engine, keys: Keys) => async (app: FastifyInstance) => {
  app.addHook('preValidation', requireSignature(keys.platformKey));
  addCommands(app, engine);
  addGrantCommands(app, engine);
  addQuestions(app, engine, keys);
};
