import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { tryParseJson } from '../../core/json';
import { isObject, type Values } from '../../core/values';
import type { Settings } from '../settings';
import { OutboundError, readAtMost } from './http';
import { addressProblem, permittedAddresses, type Resolver } from './publicAddress';

const MAX_BYTES = 1024 * 1024;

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

function objectIn(bytes: Buffer) {
  const parsed = tryParseJson(bytes.toString());
  return 'value' in parsed && isObject(parsed.value) ? parsed.value : undefined;
}

/**
 * Posts to an address that staff typed into a record, and gives a 2xx answer. Each call has its own
 * connection, so a failure before that stood is known to have sent nothing.
 */
export async function postToProvider(
  { outboundAllow, outboundTimeoutMs }: Settings,
  { url: address, body, headers, resolve }: ProviderCall,
): Promise<ProviderAnswer> {
  const problem = addressProblem(address, outboundAllow);
  const url = problem ? undefined : new URL(address);
  function fail(cause: string, known: Partial<OutboundError> = {}): never {
    throw Object.assign(new OutboundError(`${url?.host ?? 'The address'} ${cause}`), known);
  }
  const refuse = (refusal: string) =>
    fail('refused', { isInDoubt: false, refusal: refusal.slice(0, 500) });
  if (!url) return refuse(`The address ${problem}`);

  const signal = AbortSignal.timeout(outboundTimeoutMs);
  let isConnected = false;
  async function exchange(target: URL) {
    const timedOut = once(signal, 'abort').then(() => Promise.reject(new Error('timed out')));
    const addresses = await Promise.race([
      permittedAddresses(target, outboundAllow, resolve),
      timedOut,
    ]);
    if (typeof addresses === 'string') return refuse(`${target.host} ${addresses}`);
    const isSecure = target.protocol === 'https:';
    const request = (isSecure ? https : http).request(target, {
      method: 'POST',
      agent: false,
      signal,
      lookup: pinnedTo(addresses),
      headers: { 'content-type': 'application/json', accept: 'application/json', ...headers },
    });
    request.on('socket', (socket) =>
      socket.once(isSecure ? 'secureConnect' : 'connect', () => (isConnected = true)),
    );
    // A failure after the answer has begun shows where that is read.
    request.on('error', () => {}).end(body);
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    return { status: response.statusCode ?? 0, bytes: await readAtMost(response, MAX_BYTES) };
  }

  const { status, bytes } = await exchange(url).catch((error: unknown) => {
    if (error instanceof OutboundError) throw error;
    const code = isObject(error) && typeof error.code === 'string' ? ` (${error.code})` : '';
    if (!isConnected)
      return fail(`could not be reached${signal.aborted ? '' : code}`, { isInDoubt: false });
    return fail(
      signal.aborted ? `did not answer within ${outboundTimeoutMs} ms` : 'dropped the connection',
    );
  });
  if (!bytes) return fail(`answered with more than ${MAX_BYTES} bytes`);
  const answer = objectIn(bytes);
  if (status === 429) return fail('is busy (429)', { isInDoubt: false });
  if (status >= 400 && status < 500 && status !== 408) {
    const said = [answer?.code, answer?.message].filter(
      (part) => typeof part === 'string' || typeof part === 'number',
    );
    return refuse(said.join(': ') || `${url.host} answered ${status}`);
  }
  if (status < 200 || status >= 300) return fail(`answered ${status}`);
  const doubt = () => fail('gave an answer that makes no sense');
  return { body: answer, isEmpty: bytes.length === 0, refuse, doubt };
}
