import { isIP, type LookupFunction } from 'node:net';
import type { Fault, Said } from '../../core/faults/fault';
import type { Values } from '../../core/values';
import { serverFault } from '../faults';
import type { Settings } from '../settings';
import { OutboundError } from './exchange';
import { callOutside, objectIn } from './http';
import { addressProblem, permittedAddresses, type Resolver } from './publicAddress';

export interface ProviderCall {
  url: string;
  /** JSON text, exactly as it was signed. */
  body: string;
  headers?: Record<string, string>;
  resolve?: Resolver;
}

export interface ProviderAnswer {
  /** Undefined unless the answer is a JSON object. */
  body?: Values;
  isEmpty: boolean;
  /** Each of these throws: the provider said no, or nobody can tell what it meant. */
  refuse(reason: string): never;
  doubt(): never;
}

const pinnedTo =
  (addresses: string[]): LookupFunction =>
  (_, { all }, done) => {
    const found = addresses.map((address) => ({ address, family: isIP(address) }));
    if (all) done(null, found);
    else done(null, found[0]?.address ?? '', found[0]?.family);
  };

/** Posts to an address that staff typed into a record, and gives a 2xx answer. */
export async function postToProvider(
  { outboundAllow, outboundTimeoutMs }: Settings,
  { url: address, body, headers, resolve }: ProviderCall,
): Promise<ProviderAnswer> {
  const problem = addressProblem(address, outboundAllow);
  const host = problem ? 'The address' : new URL(address).host;
  const offLimits = (cause: Fault) => serverFault('address.refused', { label: host, cause });
  function refuse(refusal: Said): never {
    throw new OutboundError('refused', serverFault('outside.refused', { who: host }), { refusal });
  }
  function doubt(): never {
    throw new OutboundError('unknown', serverFault('outside.senseless', { who: host }));
  }
  if (problem) refuse(offLimits(problem));

  const bytes = await callOutside(address, {
    method: 'POST',
    body,
    headers: { 'content-type': 'application/json', accept: 'application/json', ...headers },
    timeoutMs: outboundTimeoutMs,
    async pin() {
      const found = await permittedAddresses(new URL(address), outboundAllow, resolve);
      return Array.isArray(found) ? pinnedTo(found) : refuse(offLimits(found));
    },
  });
  return { body: objectIn(bytes), isEmpty: bytes.length === 0, refuse, doubt };
}
