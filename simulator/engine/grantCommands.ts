import type { FastifyInstance, FastifyReply } from 'fastify';
import { Type } from 'typebox';
import { command } from '../http/commands';
import { Refusal } from '../http/system';
import type { Desk } from '../providers/desk';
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
  playerId: string;
  currency: string;
  expiresAt: string;
}

type GameAndAmounts = Pick<NewGrant, 'games' | 'count' | 'stake' | 'value'>;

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
  app.post<{ Body: Named & { campaignCode: string } }>(
    '/commands/tomhorn-cancel',
    command({ ...named, campaignCode: Text }),
    ({ body }, reply) => cancel(desks.tomhorn, reply, body.operatorId, body.campaignCode),
  );
}
