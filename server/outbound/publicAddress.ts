import { lookup } from 'node:dns/promises';
import { BlockList, isIP } from 'node:net';

export type Resolver = (host: string) => Promise<{ address: string }[]>;

const systemResolver: Resolver = (host) => lookup(host, { all: true });

function rangesOf(type: 'ipv4' | 'ipv6', ranges: string[]) {
  const list = new BlockList();
  for (const [network = '', bits] of ranges.map((range) => range.split('/'))) {
    list.addSubnet(network, Number(bits), type);
  }
  return (address: string) => list.check(address, type);
}

const isReservedV4 = rangesOf('ipv4', [
  '0.0.0.0/8',
  '10.0.0.0/8',
  '100.64.0.0/10',
  '127.0.0.0/8',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.0.0.0/24',
  '192.168.0.0/16',
  '198.18.0.0/15',
  '224.0.0.0/3',
]);
const isGlobalV6 = rangesOf('ipv6', ['2000::/3']);
// Teredo and 6to4 carry an IPv4 address inside.
const isTunnelV6 = rangesOf('ipv6', ['2001::/32', '2002::/16']);

export const isPublic = (address: string): boolean =>
  isIP(address) === 4 ? !isReservedV4(address) : isGlobalV6(address) && !isTunnelV6(address);

const ADVICE = 'An administrator can list it in PITBOSS_OUTBOUND_ALLOW';

const isAllowed = ({ origin, host, hostname }: URL, allowed: readonly string[]) =>
  [origin, host, hostname].some((name) => allowed.includes(name));

/** What is wrong with an address that staff typed, as far as its text tells. */
export function addressProblem(text: string, allowed: readonly string[]): string | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.search || url.hash) {
    return 'must be an https:// address, without a user name or a query';
  }
  return url.protocol === 'https:' || isAllowed(url, allowed)
    ? undefined
    : `is not https. ${ADVICE}`;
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
    : `is not a public address. ${ADVICE}`;
}
