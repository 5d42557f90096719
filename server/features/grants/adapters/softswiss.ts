import type { Values } from '../../../../core/values';
import { grantFault } from '../../../../domain/grants/faults';
import { postToProvider } from '../../../outbound/providerCall';
import { addressAt, hmac, settingAt, type Adapter, type Errand } from './adapter';

async function call({ settings, operator, grant }: Errand, action: string, fields: Values = {}) {
  const body = JSON.stringify({
    casino_id: operator.ssBrand,
    issue_id: grant.reference,
    ...fields,
  });
  const answer = await postToProvider(settings, {
    url: `${addressAt(operator, 'ssUrl')}/freespins/${action}`,
    headers: { 'x-request-sign': hmac(settingAt(operator, 'ssAuthToken'), body) },
    body,
  });
  // A web page with status 200 is not the provider speaking.
  return answer.body || answer.isEmpty ? undefined : answer.doubt();
}

export const softswiss: Adapter = {
  repeatIsSafe: true,
  needs: { ssUrl: 'Free-spins URL', ssBrand: 'Brand', ssAuthToken: 'Auth token' },
  faults({ end = '' }) {
    const [now, monthAhead] = [new Date(), new Date()];
    monthAhead.setUTCMonth(now.getUTCMonth() + 1);
    // A month from 31 January ends with February, not in March.
    if (monthAhead.getUTCDate() !== now.getUTCDate()) monthAhead.setUTCDate(0);
    return new Date(end) > monthAhead
      ? [['end', grantFault('grant.overMonth', { label: 'Valid until' })]]
      : [];
  },
  send(errand) {
    const { currency, games, count, betLevel, end, playerId, firstname, lastname, city } =
      errand.terms;
    return call(errand, 'issue', {
      currency,
      games,
      freespins_quantity: count,
      bet_level: betLevel,
      valid_until: `${end?.slice(0, 19)}Z`,
      user: { id: playerId, firstname, lastname, nickname: playerId, city },
    });
  },
  cancel: (errand) => call(errand, 'cancel'),
};
