import type { FastifyInstance, FastifyReply } from 'fastify';
import { Type, type Static, type TObject } from 'typebox';
import { onCommand, Refusal } from '../http';
import type { Desk, NewGrant } from '../providers/ledgers';
import { Count, hasGame, Money, Text } from '../providers/provider';
import type { Engine } from './engine';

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

export function addGrantCommands(app: FastifyInstance, { floor, exchange, desks }: Engine) {
  const chips = { ...given, gameId: Text, amount: Money };
  const spins = { ...given, gameId: Count, betAmount: Money, rounds: Count };

  onCommand(app, '/commands/free-chips', chips, async (body, reply) => {
    const find = () => floor.get(Number(body.gameId));
    const table = find() ?? (await exchange(find));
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
