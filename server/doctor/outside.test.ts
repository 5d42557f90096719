import { request } from 'node:http';
import { expect, test } from 'vitest';
import { startSignOn } from '../../simulator/signOn';
import { cleanUp } from '../testing/cleanUp';
import { PLATFORM_KEY, startRecorder } from '../testing/startLive';
import { startOutside } from '../testing/startOutside';
import { startServer } from '../testing/startServer';
import { startSmtp } from '../testing/startSmtp';
import { temporaryData } from '../testing/temporaryData';
import { linesOf } from './testing/examined';

const empty = await temporaryData();
const outside = await startRecorder({ tables: { 1: 'open' } });

test('it signs in to the mail server, sends nothing, and repeats no password', async () => {
  const smtp = await startSmtp({
    allowInsecureAuth: true,
    onAuth: ({ password }, _, done) =>
      password === 'right' ? done(null, { user: 'x' }) : done(new Error(`Not ${password}`)),
  });
  const mailWith = async (password: string) => {
    const SMTP_URL = smtp.url.replace('//', `//x:${password}@`);
    return (await linesOf({ ...empty, SMTP_URL, PITBOSS_MAIL_FROM: 'a@example.com' })).mail;
  };
  expect(await mailWith('right')).toMatch(/^fine/);
  expect(await mailWith('hunter2')).toMatch(/^fault: \S+ refuses the sign-in: it answered 535\. /);
  expect(smtp.unread).toEqual([]);
});

test('it asks the game back end only its two questions, with its keys', async () => {
  const env = { PITBOSS_GAME_URL: outside.url, PITBOSS_PLATFORM_KEY: PLATFORM_KEY };
  const game = async () => (await linesOf({ ...empty, ...env, PITBOSS_GAME_KEY: 'key' })).game;
  expect(await game()).toMatch(/^fine: .*Tables that it knows: 1/);
  const asked = outside.calls.map(({ path, raw, headers }) => [
    path + raw,
    'x-pitboss-signature' in headers,
  ]);
  expect(Object.fromEntries(asked)).toEqual({
    '/game-session/table-statuses/': true,
    '/croupier/admin-dealer-names/{"apiKey":"key"}': true,
  });
  outside.answer = ({ body }) => (body ? [401, {}] : { tables: {} });
  expect(await game()).toMatch(/^fault: .*answered 401.*PITBOSS_GAME_KEY/);
});

test('a check that hangs ends in time, and a bucket is only read', async () => {
  outside.answer = ({ path }) => (path.startsWith('/bucket') ? [403, ''] : 'hang');
  const s3 = {
    PITBOSS_S3_URL: `${outside.url}/bucket`,
    PITBOSS_S3_KEY_ID: 'id',
    PITBOSS_S3_SECRET: 's',
  };
  const lines = await linesOf({ ...empty, ...s3, PITBOSS_GAME_URL: outside.url }, 1000);
  expect(lines.game).toMatch(/^fault: There was no answer within 1 s/);
  expect(lines.storage).toMatch(/^fault: The file storage answered 403/);
  expect(outside.calls.filter(({ path }) => path.startsWith('/bucket'))).toMatchObject([
    { method: 'GET' },
  ]);
});

test("it fetches the provider's discovery document", async () => {
  const provider = await startSignOn({ pitbossUrl: () => outside.url, people: {} });
  cleanUp(() => provider.stop());
  const env = { ...empty, ...provider.environment };
  // The provider loads at its first call.
  await fetch(new URL('/.well-known/openid-configuration', provider.issuer));
  expect((await linesOf(env))['sign-on']).toMatch(/^warning: \S+ answers, but only a first/);
  const lines = await linesOf({ ...env, PITBOSS_OIDC_ISSUER: outside.url });
  expect(lines['sign-on']).toMatch(/^fault: The discovery document .*PITBOSS_OIDC_ISSUER/);
});

test('it follows the public URL through the proxy to the server with this data', async () => {
  const proxy = { headers: {} as object };
  const publicUrl = await startOutside((from, to) => {
    const headers = { ...from.headers, ...proxy.headers };
    if (from.method !== 'GET') return;
    request(server.url + from.url, { headers }, (answer) =>
      answer.pipe(to.writeHead(answer.statusCode, answer.headers)),
    ).end();
  });
  const env = { PITBOSS_PUBLIC_URL: publicUrl, PITBOSS_TRUSTED_PROXIES: '127.0.0.2' };
  const server = await startServer({ env });
  const line = async (more = {}) =>
    (await linesOf({ ...server.data, ...env, PORT: new URL(server.url).port, ...more })).proxy;

  expect(await line()).toMatch(/^fault: The proxy sends no X-Forwarded-For/);
  proxy.headers = { 'x-forwarded-for': '127.0.0.3' };
  expect(await line()).toMatch(/^fault: .*Add 127\.0\.0\.1 to PITBOSS_TRUSTED_PROXIES/);
  await server.restart({ env: { ...env, PITBOSS_TRUSTED_PROXIES: '127.0.0.1' } });
  expect(await line()).toMatch(/^fine: .*through the trusted proxy at 127\.0\.0\.1/);

  expect((await server.admin.get('/echo')).status).toBe(404);
  proxy.headers = { 'x-pitboss-mark': `1 ${'0'.repeat(64)}` };
  expect(await line()).toMatch(/^fault: PITBOSS_PUBLIC_URL does not lead to .* answered 404/);
  expect(await line({ PITBOSS_PUBLIC_URL: outside.url })).toMatch(/something else answers there/);

  const gone = await startSmtp();
  await gone.stop();
  const closed = { PITBOSS_PUBLIC_URL: `http://127.0.0.1:${gone.port}` };
  expect(await line(closed)).toMatch(/^fault: .*ECONNREFUSED/);
  expect(await line({ ...closed, PITBOSS_TRUSTED_PROXIES: '' })).toMatch(/^warning: .*container/);
  expect(await line({ ...closed, PORT: `${gone.port}` })).toMatch(/^warning: .*Start it/);
});
