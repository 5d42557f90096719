import type { Terms } from '../../../../domain/grants/columns';
import { asText, isKey, isObject, type Values } from '../../../../core/values';
import { postToProvider } from '../../../outbound/providerCall';
import { addressAt, hmac, settingAt, type Adapter, type Errand } from './adapter';
import { commandGame } from './throughGame';

const SERVICE = 'services/gms/RestCustomerIntegrationService.svc';

const needs = {
  'tomHornSettings.server': 'Server',
  'tomHornSettings.partner': 'Partner',
  'tomHornSettings.secret': 'Secret',
};

/** The signature covers the `signed` values in their order. */
async function call(
  { settings, operator }: Errand,
  method: string,
  signed: Values,
  unsigned: Values = {},
) {
  const fields = { partnerID: settingAt(operator, 'tomHornSettings.partner'), ...signed };
  const text = Object.values(fields).map(asText).join('');
  const sign = hmac(settingAt(operator, 'tomHornSettings.secret'), text).toUpperCase();
  const answer = await postToProvider(settings, {
    url: `${addressAt(operator, 'tomHornSettings.server')}/${SERVICE}/${method}`,
    body: JSON.stringify({ ...fields, ...unsigned, sign }),
  });
  const { Code, Message } = answer.body ?? {};
  if (typeof Code !== 'number') return answer.doubt();
  return Code === 0 ? answer : answer.refuse(`${Code}: ${asText(Message)}`);
}

/** No call of Tom Horn's is known for variable spins, so the game back end is asked. */
const needsGame = (terms?: Terms) => terms?.type === 'variable';

async function createVariable(errand: Errand) {
  const { name, game, currency, value, start, end } = errand.terms;
  const campaignCode = errand.grant.reference;
  const fields = { name, gameId: game, currency, value, startsAt: start, expiresAt: end };
  await commandGame(errand, 'tomhorn-campaign', { campaignCode, ...fields });
  return campaignCode;
}

export const campaign: Adapter = {
  // A campaign gives nothing until it has players, and a lost one never gets any.
  repeatIsSafe: true,
  needs,
  needsGame,
  async send(errand) {
    if (needsGame(errand.terms)) return createVariable(errand);
    const { name, game, currency, count, stake, start = '', end = '' } = errand.terms;
    const signed = {
      campaignName: name,
      module: game,
      currency,
      gamesPerPlayer: count,
      timeFrom: start.slice(0, 19),
      timeTo: end.slice(0, 19),
    };
    const answer = await call(errand, 'CreateCampaign', signed, { coinSize: stake });
    const made = answer.body?.Campaign;
    return isObject(made) && isKey(made.Code) ? String(made.Code) : answer.doubt();
  },
  cancel: (errand) => commandGame(errand, 'tomhorn-cancel', { campaignCode: errand.grant.code }),
};

export const tomhorn: Adapter = {
  repeatIsSafe: false,
  needs,
  needsGame,
  async send(errand) {
    const { campaignCode, terms } = errand;
    if (needsGame(terms))
      return commandGame(errand, 'tomhorn-assign', { campaignCode, playerId: terms.playerId });
    await call(errand, 'AssignPlayerToCampaign', {
      // Text, in which several would be joined by ";". One a call gives each its own outcome.
      players: terms.playerId,
      campaignCode,
      currency: terms.currency,
    });
    return undefined;
  },
};
