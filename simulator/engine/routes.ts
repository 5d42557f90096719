import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Type, type Static, type TObject } from 'typebox';
import type { ChatCommand } from '../controls';
import {
  Count,
  createOnce,
  isSameSecret,
  Money,
  onCommand,
  Refusal,
  requireSignature,
  Text,
} from '../http';
import type { Desk, NewGrant } from '../providers/ledgers';
import { hasGame } from '../providers/provider';
import { issueToken } from '../video/server';
import type { Engine } from './engine';
import { statusOf, type Table } from './floor';

const LAST_ALTENTE_GAME = 99;
const OK = { ok: true };

type GameAndAmounts = Pick<NewGrant, 'games' | 'count' | 'stake' | 'value' | 'start'>;

const named = { reference: Text, operatorId: Type.Integer() };
const lasting = { ...named, currency: Text, expiresAt: Type.String({ format: 'date-time' }) };
const given = { ...lasting, playerId: Text };

type Given = Static<TObject<typeof lasting>> & { id: string; playerId: string | null };

/** The ledger remembers each command's id, so a repeat grants nothing however late it comes. */
function grantOnce(desk: Desk, reply: FastifyReply, body: Given, terms: () => GameAndAmounts) {
  const { id, reference, operatorId, playerId, currency, expiresAt: end } = body;
  return desk.serve(reply, (grant) => {
    if (!desk.find(operatorId, reference).some(({ commandId }) => commandId === id))
      grant({ commandId: id, reference, operatorId, playerId, currency, end, ...terms() });
    return OK;
  });
}

const cancel = (desk: Desk, reply: FastifyReply, operatorId: number, reference: string) =>
  desk.serve(reply, () => {
    desk.cancel(desk.find(operatorId, reference));
    return OK;
  });

function addTomHornCommands(app: FastifyInstance, desk: Desk) {
  const ofCampaign = { ...named, campaignCode: Text };
  const campaignTerms = { ...lasting, startsAt: lasting.expiresAt, gameId: Text, value: Money };

  onCommand(app, '/commands/tomhorn-campaign', { ...ofCampaign, ...campaignTerms }, (body, reply) =>
    grantOnce(desk, reply, { ...body, reference: body.campaignCode, playerId: null }, () => {
      if (!hasGame('tomhorn', body.gameId)) throw new Refusal(`Unknown module ${body.gameId}`, 404);
      return { games: [body.gameId], value: body.value, start: body.startsAt };
    }),
  );
  onCommand(app, '/commands/tomhorn-assign', { ...ofCampaign, playerId: Text }, (body, reply) =>
    desk.serve(reply, (grant) => {
      const [campaign, ...players] = desk.find(body.operatorId, body.campaignCode);
      if (campaign?.state !== 'active') throw new Refusal('There is no such campaign', 404);
      if (!players.some(({ commandId }) => commandId === body.id))
        grant({ ...campaign, commandId: body.id, playerId: body.playerId });
      return OK;
    }),
  );
  onCommand(app, '/commands/tomhorn-cancel', ofCampaign, (body, reply) =>
    cancel(desk, reply, body.operatorId, body.campaignCode),
  );
}

function addGrantCommands(app: FastifyInstance, engine: Engine) {
  const { desks } = engine;
  const chips = { ...given, gameId: Text, amount: Money };
  const spins = { ...given, gameId: Count, betAmount: Money, rounds: Count };

  onCommand(app, '/commands/free-chips', chips, async (body, reply) => {
    const table = await engine.findTable(Number(body.gameId));
    return grantOnce(desks.chips, reply, body, () => {
      if (!table) throw new Refusal(`There is no game ${body.gameId}`, 404);
      return { games: [body.gameId], value: body.amount };
    });
  });
  onCommand(app, '/commands/altente-freespins', spins, (body, reply) =>
    grantOnce(desks.altente, reply, body, () => {
      if (body.gameId > LAST_ALTENTE_GAME)
        throw new Refusal(`There is no game ${body.gameId}`, 404);
      return { games: [String(body.gameId)], count: body.rounds, stake: body.betAmount };
    }),
  );
  onCommand(app, '/commands/altente-cancel', named, (body, reply) =>
    cancel(desks.altente, reply, body.operatorId, body.reference),
  );
  addTomHornCommands(app, desks.tomhorn);
}

const BREAK_AFTER_CANCEL_SECONDS = 10;
const BREAK_AFTER_LOGOUT_SECONDS = 45;
const OPPOSITES: Partial<Record<string, string>> = { open: 'close', close: 'open' };

export interface Keys {
  platformKey: string;
  gameKey: string;
  videoSecret: string;
}

export async function requireTable(engine: Engine, tableId: number) {
  const table = await engine.findTable(tableId);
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
        const table = await requireTable(engine, tableId);
        const opposite = table.trouble === 'disobey' && tableCommands[OPPOSITES[name] ?? ''];
        (opposite || act)(table, roundId);
        return OK;
      }),
    );
  }
  const said = { tableIds: Type.Array(Type.Integer()), message: Type.String() };
  onCommand(app, '/commands/chat', said, (body) =>
    once(body.id, () => {
      chat.receive(body as ChatCommand);
      return OK;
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
      const { tableId } = await requireTable(engine, Number(params.tableId));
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
