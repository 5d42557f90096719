import { expect, it } from 'vitest';
import { inEnglish } from '../../core/faults/fault';
import { readSettings } from '../settings';
import { startRecorder } from '../testing/startLive';
import { isPublic, permittedAddresses, postToProvider } from './providerCall';

const provider = await startRecorder({ done: true });
const { port } = new URL(provider.url);

const post = (url: string, allow = '') =>
  postToProvider(readSettings({ PITBOSS_OUTBOUND_ALLOW: allow }), {
    url,
    body: '{}',
    resolve: async () => [{ address: '127.0.0.1' }],
  });

it('tells public addresses from the rest', () => {
  const others = [
    '127.0.0.1',
    '10.1.2.3',
    '172.31.0.1',
    '192.168.0.1',
    '169.254.0.1',
    '0.0.0.0',
    '100.64.0.1',
    '198.18.0.1',
    '240.0.0.1',
    '::1',
    '::7f00:1',
    '2002:7f00:1::',
    '64:ff9b::7f00:1',
    'fd00::1',
    '::ffff:7f00:1',
  ];
  expect([...others, '203.0.113.5', '2001:db8::1'].filter(isPublic)).toEqual([
    '203.0.113.5',
    '2001:db8::1',
  ]);
});

it('refuses a name if any of its addresses is private', async () => {
  const resolve = async () => [{ address: '203.0.113.5' }, { address: '127.0.0.1' }];
  expect(
    inEnglish(await permittedAddresses(new URL('https://spins.example'), [], resolve)),
  ).toContain('is not a public address');
});

it.each([
  [`http://spins.example:${port}`, 'is not https'],
  [`https://spins.example:${port}`, 'is not a public address'],
  [`https://0x7f.1:${port}`, 'is not a public address'],
  ['spins.example', 'must be an https:// address'],
])('sends nothing to %s', async (url, cause) => {
  const { outcome, refusal } = await post(url).catch((error) => error);
  expect([outcome, inEnglish(refusal)]).toEqual(['refused', expect.stringContaining(cause)]);
  expect(provider.calls).toEqual([]);
});

it('connects to the address that it checked, for a host that is allowed', async () => {
  expect((await post(`http://spins.example:${port}/add`, 'spins.example')).body).toEqual({
    done: true,
  });
});

it('knows that nothing was sent when no connection came about', async () => {
  // The provider speaks no TLS.
  await expect(post(`https://spins.example:${port}`, 'spins.example')).rejects.toMatchObject({
    outcome: 'unsent',
    refusal: undefined,
  });
});
