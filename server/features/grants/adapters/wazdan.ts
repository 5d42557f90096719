import { dayAndTime } from '../../../../core/time';
import { asText, isObject, type Values } from '../../../../core/values';
import { postToProvider } from '../../../outbound/providerCall';
import { addressAt, hmac, settingAt, type Adapter, type Errand } from './adapter';

const timeOf = (iso = '') => dayAndTime(iso);

async function call({ settings, operator, grant }: Errand, action: string, fields: Values = {}) {
  const body = JSON.stringify({
    playerId: grant.playerId,
    txId: grant.reference,
    operator: settingAt(operator, 'wazdanSettings.code'),
    license: settingAt(operator, 'wazdanSettings.license'),
    ...fields,
  });
  const answer = await postToProvider(settings, {
    url: `${addressAt(operator, 'wazdanSettings.serviceUrl')}/${action}/`,
    headers: { signature: hmac(settingAt(operator, 'wazdanSettings.secret'), body) },
    body,
  });
  const { error } = answer.body ?? answer.doubt();
  // An `error` means failure even with status 200.
  return error == null
    ? undefined
    : answer.refuse(asText(isObject(error) ? (error.message ?? error) : error));
}

export const wazdan: Adapter = {
  repeatIsSafe: false,
  needs: {
    'wazdanSettings.serviceUrl': 'Service URL',
    'wazdanSettings.code': 'Code',
    'wazdanSettings.license': 'License',
    'wazdanSettings.secret': 'Secret',
  },
  send(errand) {
    const { type, currency, game: gameId, count, value, start, end } = errand.terms;
    // Wazdan takes a stake with both types. The one known integration gives variable spins their value.
    const stake = errand.terms.stake ?? value;
    const dates = { startDate: timeOf(start), endDate: timeOf(end) };
    return call(errand, 'add', { type, currency, gameId, stake, ...dates, count, value });
  },
  cancel: (errand) => call(errand, 'forfeit'),
};
