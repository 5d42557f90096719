import type { FastifyInstance, FastifyReply } from 'fastify';
import { Type } from 'typebox';
import { command } from '../http/commands';
import { Refusal } from '../http/system';
import type { Desk } from '../providers/desk';
import { hasGame } from '../providers/games';
import type { NewGrant } from '../providers/ledgers';
import { Count, Money, Text } from '../providers/provider';
import type { Engine } from './engine';

const LAST_ALTENTE_GAME = 99;
const OK = { ok: true };

interface Named {
  id: string;
  reference: string;
  operatorId: number;
}

interface Given extends Named {
  playerId: string | null;
  currency: string;
  expiresAt: string;
}

type GameAndAmounts = Pick<NewGrant, 'games' | 'count' | 'stake' | 'value' | 'start'>;

const named = { reference: Text, operatorId: Type.Integer() };
const given = {
  ...named,
  playerId: Text,
  currency: Text,
  expiresAt: Type.String({ format: 'date-time' }),
};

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
  type OfCampaign = Named & { campaignCode: string };
  type Campaign = Omit<Given, 'playerId'> & { gameId: string; value: number; startsAt: string };
  const ofCampaign = { ...named, campaignCode: Text };
  const { currency, expiresAt } = given;

  app.post<{ Body: OfCampaign & Campaign }>(
    '/commands/tomhorn-campaign',
    command({
      ...ofCampaign,
      currency,
      expiresAt,
      startsAt: expiresAt,
      gameId: Text,
      value: Money,
    }),
    ({ body: { campaignCode, gameId, value, startsAt, ...body } }, reply) =>
      grantOnce(desk, reply, { ...body, reference: campaignCode, playerId: null }, () => {
        if (!hasGame('tomhorn', gameId)) throw new Refusal(`Unknown module ${gameId}`, 404);
        return { games: [gameId], value, start: startsAt };
      }),
  );
  app.post<{ Body: OfCampaign & { playerId: string } }>(
    '/commands/tomhorn-assign',
    command({ ...ofCampaign, playerId: Text }),
    ({ body: { id, operatorId, campaignCode, playerId } }, reply) =>
      desk.serve(reply, (grant) => {
        const [campaign, ...players] = desk.find(operatorId, campaignCode);
        if (campaign?.state !== 'active') throw new Refusal('There is no such campaign', 404);
        if (!players.some(({ commandId }) => commandId === id))
          grant({ ...campaign, commandId: id, playerId });
        return OK;
      }),
  );
  app.post<{ Body: OfCampaign }>(
    '/commands/tomhorn-cancel',
    command(ofCampaign),
    ({ body }, reply) => cancel(desk, reply, body.operatorId, body.campaignCode),
  );
}

export function addGrantCommands(app: FastifyInstance, { floor, exchange, desks }: Engine) {
  app.post<{ Body: Given & { gameId: string; amount: number } }>(
    '/commands/free-chips',
    command({ ...given, gameId: Text, amount: Money }),
    async ({ body }, reply) => {
      const find = () => floor.get(Number(body.gameId));
      const table = find() ?? (await exchange(find));
      return grantOnce(desks.chips, reply, body, () => {
        if (!table) throw new Refusal(`There is no game ${body.gameId}`, 404);
        return { games: [body.gameId], value: body.amount };
      });
    },
  );
  app.post<{ Body: Given & { gameId: number; betAmount: number; rounds: number } }>(
    '/commands/altente-freespins',
    command({ ...given, gameId: Count, betAmount: Money, rounds: Count }),
    ({ body }, reply) =>
      grantOnce(desks.altente, reply, body, () => {
        if (body.gameId > LAST_ALTENTE_GAME)
          throw new Refusal(`There is no game ${body.gameId}`, 404);
        return { games: [String(body.gameId)], count: body.rounds, stake: body.betAmount };
      }),
  );
  app.post<{ Body: Named }>('/commands/altente-cancel', command(named), ({ body }, reply) =>
    cancel(desks.altente, reply, body.operatorId, body.reference),
  );
  addTomHornCommands(app, desks.tomhorn);
}
