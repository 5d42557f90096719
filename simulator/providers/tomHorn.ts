import { randomBytes } from 'node:crypto';
import { Type } from 'typebox';
import { Count, hmac, isSameSecret, Money, Refusal, Text } from '../http';
import { createProvider, slugOf, GAMES, hasGame, isoOf, type ProviderParts } from './provider';

const SERVICE = '/services/gms/RestCustomerIntegrationService.svc';
const MAX_PLAYERS = 10;
const SUCCESS = { Code: 0, Message: '' };

const Time = Type.String({ pattern: '^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d$' });

const signed = { partnerID: Text, sign: Text };
const Create = Type.Object({
  ...signed,
  campaignName: Text,
  module: Text,
  currency: Text,
  gamesPerPlayer: Count,
  coinSize: Money,
  timeFrom: Time,
  timeTo: Time,
});
const Assign = Type.Object({
  ...signed,
  players: Type.String({ pattern: '^[^;]+(;[^;]+)*$' }),
  campaignCode: Text,
  currency: Text,
});

/** Every call acts, so a repeat makes another campaign, or gives a player the spins again. */
export function createTomHorn({ desk, findOperator }: ProviderParts) {
  const { system, post } = createProvider((reply, { message }) =>
    reply.code(200).send({ Code: 1, Message: message }),
  );

  async function signer(body: { partnerID: string; sign: string }, ...values: (string | number)[]) {
    const text = [body.partnerID, ...values].join('');
    const operator = await findOperator(
      ({ tomHornSettings: own }) =>
        own?.partner === body.partnerID &&
        !!own.secret &&
        isSameSecret(body.sign, hmac(own.secret, text).toUpperCase()),
    );
    if (!operator) throw new Refusal('Invalid sign');
    return operator.id;
  }

  post(`${SERVICE}/GetGameModules`, Type.Object(signed), async (body) => {
    await signer(body);
    const GameModules = GAMES.tomhorn.map((Name) => ({ Key: slugOf(Name), Name }));
    return { ...SUCCESS, GameModules };
  });

  post(`${SERVICE}/CreateCampaign`, Create, async (body, _, reply) => {
    const { campaignName, module, currency, gamesPerPlayer: count, timeFrom, timeTo } = body;
    const operatorId = await signer(body, campaignName, module, currency, count, timeFrom, timeTo);
    return desk.serve(reply, (grant) => {
      if (!hasGame('tomhorn', module)) throw new Refusal(`Unknown module ${module}`);
      const reference = `TH-${randomBytes(4).toString('hex').toUpperCase()}`;
      const spins = { games: [module], currency, count, stake: body.coinSize };
      const period = { start: isoOf(timeFrom), end: isoOf(timeTo) };
      grant({ operatorId, reference, playerId: null, ...spins, ...period });
      return { ...SUCCESS, Campaign: { Code: reference } };
    });
  });

  post(`${SERVICE}/AssignPlayerToCampaign`, Assign, async (body, _, reply) => {
    const operatorId = await signer(body, body.players, body.campaignCode, body.currency);
    return desk.serve(reply, (grant) => {
      const [campaign] = desk.find(operatorId, body.campaignCode);
      const players = body.players.split(';');
      if (campaign?.state !== 'active') throw new Refusal('There is no such campaign');
      if (campaign.currency !== body.currency) throw new Refusal("Not the campaign's currency");
      if (players.length > MAX_PLAYERS) throw new Refusal(`At most ${MAX_PLAYERS} players a call`);
      grant(...players.map((playerId) => ({ ...campaign, playerId })));
      return SUCCESS;
    });
  });
  return system;
}
