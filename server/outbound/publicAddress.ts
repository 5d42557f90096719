import { lookup } from 'node:dns/promises';
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import type { Fault } from '../../core/faults/fault';
import { serverFault } from '../faults';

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

/**
 * The addresses to connect to, or why the host is off limits. The caller must use these and not
 * resolve again, or the second answer could be another.
 */
export async function permittedAddresses(
  url: URL,
  allowed: readonly string[],
  resolve = systemResolver,
) {
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const addresses = isIP(host) ? [host] : (await resolve(host)).map(({ address }) => address);
  return isAllowed(url, allowed) || addresses.every(isPublic)
    ? addresses
    : serverFault('address.private');
}
