import { lookup } from 'node:dns/promises';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import type { Fault, Said } from '../../core/faults/fault';
import type { Values } from '../../core/values';
import { serverFault } from '../faults';
import type { Settings } from '../settings';
import { openExchange, OutboundError } from './exchange';
import { callOutside, objectInBytes } from './http';

export type Resolver = (host: string) => Promise<{ address: string }[]>;

const systemResolver: Resolver = (host) => lookup(host, { all: true });

/** These lead nowhere, and stand for public addresses in examples and tests. */
const DOCUMENTATION = ['192.0.2.0/24', '198.51.100.0/24', '203.0.113.0/24', '2001:db8::/32'];

export function isPublic(text: string): boolean {
  const address = ipaddr.parse(text);
  const isIn = (range: string) =>
    range.includes(':') === (address.kind() === 'ipv6') && address.match(ipaddr.parseCIDR(range));
  // The library calls the IPv6 space that is not yet assigned unicast too.
  const isAssigned = address.kind() === 'ipv4' || isIn('2000::/3');
  return (address.range() === 'unicast' && isAssigned) || DOCUMENTATION.some(isIn);
}

const isAllowed = ({ origin, host, hostname }: URL, allowed: readonly string[]) =>
  [origin, host, hostname].some((name) => allowed.includes(name));

/** What is wrong with an address that staff typed, as far as its text tells. */
export function addressProblem(text: string, allowed: readonly string[]): Fault | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.search || url.hash) {
    return serverFault('address.malformed');
  }
  return url.protocol === 'https:' || isAllowed(url, allowed)
    ? undefined
    : serverFault('address.insecure');
}

const hostOf = ({ hostname }: URL) => hostname.replace(/^\[|\]$/g, '');

/** The same for an address that is called as it stands, and so may have a query. */
export function wholeAddressProblem(text: string, allowed: readonly string[]): Fault | undefined {
  const url = URL.canParse(text) && !/\s/.test(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.hash)
    return serverFault('address.notWhole');
  const host = hostOf(url);
  const isPrivate = isIP(host) ? !isPublic(host) : /(^|\.)localhost\.?$/.test(host);
  if (isPrivate && !isAllowed(url, allowed)) return serverFault('address.private');
  return addressProblem(url.origin, allowed);
}

/**
 * The addresses to connect to, or why the host is off limits. The caller must use these and not
 * resolve again, or the second answer could be another.
 */
export async function permittedAddresses(
  url: URL,
  allowed: readonly string[],
  resolve = systemResolver,
) {
  const host = hostOf(url);
  const addresses = isIP(host) ? [host] : (await resolve(host)).map(({ address }) => address);
  return isAllowed(url, allowed) || addresses.every(isPublic)
    ? addresses
    : serverFault('address.private');
}

export interface ProviderCall {
  url: string;
  /** JSON text, exactly as it was signed. */
  body: string;
  headers?: Record<string, string>;
  resolve?: Resolver;
  /** No path was added to the address, so it may have a query. */
  isWhole?: boolean;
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

/** Holds an address that staff typed to the outbound rules. Its text is judged at once, and its host by `pin`. */
function guarded(address: string, allowed: readonly string[], resolve?: Resolver, isWhole = false) {
  const problem = (isWhole ? wholeAddressProblem : addressProblem)(address, allowed);
  const host = problem ? 'The address' : new URL(address).host;
  const offLimits = (cause: Fault) => serverFault('address.refused', { label: host, cause });
  function refuse(refusal: Said): never {
    throw new OutboundError('refused', serverFault('outside.refused', { who: host }), { refusal });
  }
  if (problem) refuse(offLimits(problem));
  async function pin() {
    const found = await permittedAddresses(new URL(address), allowed, resolve);
    return Array.isArray(found) ? pinnedTo(found) : refuse(offLimits(found));
  }
  return { host, refuse, pin };
}

/** Posts to an address that staff typed into a record, and gives a 2xx answer. */
export async function postToProvider(
  { outboundAllow, outboundTimeoutMs }: Settings,
  { url: address, body, headers, resolve, isWhole }: ProviderCall,
): Promise<ProviderAnswer> {
  const { host, refuse, pin } = guarded(address, outboundAllow, resolve, isWhole);
  function doubt(): never {
    throw new OutboundError('unknown', serverFault('outside.senseless', { who: host }));
  }
  const bytes = await callOutside(address, {
    method: 'POST',
    body,
    headers: { 'content-type': 'application/json', accept: 'application/json', ...headers },
    timeoutMs: outboundTimeoutMs,
    pin,
  });
  return { body: objectInBytes(bytes), isEmpty: bytes.length === 0, refuse, doubt };
}

/** Sends such an address a bare HEAD, and gives the status of whatever it answers. */
export async function probeAddress(
  { outboundAllow, outboundTimeoutMs }: Settings,
  address: string,
  resolve?: Resolver,
): Promise<number> {
  const { pin } = guarded(address, outboundAllow, resolve);
  const headers = { 'user-agent': 'Pitboss' };
  const exchange = openExchange(new URL(address), { method: 'HEAD', headers, pin });
  try {
    const { statusCode, body } = await exchange.within(outboundTimeoutMs, exchange.send());
    await body.dump();
    return statusCode;
  } finally {
    exchange.end();
  }
}
