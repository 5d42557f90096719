import { saying, type Fault } from '../../../core/faults/fault';
import { asText, type Values } from '../../../core/values';
import { WALLET_FIELDS, type AddressCheck } from '../../../domain/operators';
import { OutboundError, statusFailure } from '../../outbound/exchange';
import { probeAddress } from '../../outbound/providerCall';
import type { Settings } from '../../settings';
import { operatorFault } from './faults';

/** A wallet's query can hold a key, or name the transaction. */
export const withoutQuery = (address: unknown) => asText(address).replace(/[?#].*/s, '');

async function tryAddress(
  settings: Settings,
  address: string,
): Promise<[AddressCheck['state'], Fault]> {
  if (!address) return ['missing', operatorFault('wallet.notSet')];
  try {
    const statusCode = await probeAddress(settings, address);
    const url = new URL(address);
    if (statusCode === 404)
      return ['doubtful', operatorFault('wallet.notFound', { who: url.host })];
    // A wallet rightly refuses a call that is unsigned and no POST, some with 501.
    const isWell =
      statusCode < 300 || (statusCode >= 400 && statusCode < 500) || statusCode === 501;
    if (isWell) return ['reached', operatorFault('wallet.reached', { who: url.host })];
    return ['doubtful', statusFailure(url, { statusCode, headers: {} }).fault];
  } catch (error) {
    if (!(error instanceof OutboundError)) throw error;
    return ['failed', typeof error.refusal === 'object' ? error.refusal : error.fault];
  }
}

export async function checkWallet(settings: Settings, operator: Values) {
  const fields = [...WALLET_FIELDS, ...(operator.authUrl ? ['authUrl'] : [])];
  const items = await Promise.all(
    fields.map(async (field): Promise<AddressCheck> => {
      const [state, fault] = await tryAddress(settings, withoutQuery(operator[field]));
      return { field, state, ...saying(fault) };
    }),
  );
  return { items };
}
