import dns from 'node:dns';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { ok } from '../testing/client';
import { PASSWORD, startServer } from '../testing/startServer';
import { startSmtp } from '../testing/startSmtp';
import { alarmsOf } from '../testing/watch';

const server = await startServer();
const { admin, anonymous } = server;
const email = 'someone@example.com';

const SECRET = 'p/a#s?s@:%';
const LOGIN = `mailer:${encodeURIComponent(SECRET)}`;
/** The test server's certificate is self-signed. */
const ANY_CERTIFICATE = '?tls.rejectUnauthorized=false';
const STARTTLS = { disabledCommands: [] };

// Every name is loopback here, but `mail.test` does not look it.
beforeEach(() => {
  const answering = (addresses) => (_, done) => done(null, addresses);
  const { lookup, Resolver } = dns;
  const spies = [
    vi.spyOn(Resolver.prototype, 'resolve4').mockImplementation(answering(['127.0.0.1'])),
    vi.spyOn(Resolver.prototype, 'resolve6').mockImplementation(answering([])),
    vi.spyOn(dns, 'lookup').mockImplementation((_, ...rest) => lookup('127.0.0.1', ...rest)),
  ];
  return () => spies.forEach((spy) => spy.mockRestore());
});

/** A mail server that wants a password, and Pitboss set to the address that `urlAt` gives. */
async function connect(urlAt: (port: number) => string, options = {}) {
  const logins: string[] = [];
  const smtp = await startSmtp({
    authOptional: false,
    allowInsecureAuth: true,
    onAuth({ username, password }, _, done) {
      logins.push(password);
      done(password === SECRET ? null : new Error('Bad login'), { user: username });
    },
    ...options,
  });
  await server.restart({ env: { SMTP_URL: urlAt(smtp.port) } });
  return { ...smtp, logins };
}

async function askForCode() {
  const { username } = await server.addUser({ email, loginConfirmation: true });
  return (await anonymous.post('/token/get', { username, password: PASSWORD })).status;
}

async function alerted() {
  const [alarm] = await alarmsOf(server, 'mail');
  return alarm && { id: alarm.id, cause: alarm.fault.params.cause };
}
const acknowledge = async () => ok(admin.post(`/alarms/${(await alerted()).id}/acknowledge`));

test.each([
  ['STARTTLS', 'smtp', 'mail.test', STARTTLS, true],
  ['TLS from the start', 'smtps', 'mail.test', { secure: true }, true],
  ['no TLS to 127.0.0.1', 'smtp', '127.0.0.1', {}, false],
  ['no TLS to localhost', 'smtp', 'LocalHost', {}, false],
])('signs in and delivers with %s', async (_, scheme, host, options, secure) => {
  const smtp = await connect(
    (port) => `${scheme}://${LOGIN}@${host}:${port}${ANY_CERTIFICATE}`,
    options,
  );
  expect(await askForCode()).toBe(403);
  expect(smtp.unread).toMatchObject([{ secure, user: 'mailer', to: [{ address: email }] }]);
  expect(await alerted()).toBeUndefined();
});

test.each([
  ['offers no STARTTLS', 'mail.test', '', {}, /STARTTLS/],
  ['offers none, whatever the URL says', 'mail.test', '?requireTLS=false', {}, /STARTTLS/],
  ['only has a name like loopback', '127.0.0.1.mail.test', '', {}, /STARTTLS/],
  ['has a certificate that nobody vouches for', 'mail.test', '', STARTTLS, /certificate/],
  ['never greets', '127.0.0.1', '?greetingTimeout=50', { onConnect() {} }, /Greeting never/],
])('tells nothing to a server that %s', async (_, host, query, options, cause) => {
  const smtp = await connect((port) => `smtp://${LOGIN}@${host}:${port}${query}`, options);
  expect(await askForCode()).toBe(502);
  expect([smtp.logins, smtp.unread]).toEqual([[], []]);
  expect(await alerted()).toMatchObject({ cause: expect.stringMatching(cause) });
});

test('a refused password is named to Admins, and never printed', async () => {
  await connect((port) => `smtp://mailer:hunter2@127.0.0.1:${port}`);
  expect(await askForCode()).toBe(502);
  const { cause } = await alerted();
  expect(cause).toContain('Bad login');
  expect(cause + server.logs.join('')).not.toContain('hunter2');
});

describe('the alarm', () => {
  const plainly = (port) => `smtp://${LOGIN}@127.0.0.1:${port}`;
  const forgot = ({ username }) => ok(anonymous.post('/users/reset-password', { username, email }));
  const refusing = { onRcptTo: (_to, _session, done) => done(new Error('No such mailbox')) };

  test('follows a reset link that fails, and goes by itself once the server is back', async () => {
    await connect(plainly);
    await askForCode();
    await (await connect(plainly)).stop();
    const answer = await forgot(await server.addUser({ email }));
    expect(answer).toEqual(await forgot({ username: 'nobody' }));
    expect(answer.message).not.toContain('has been sent');
    await expect.poll(alerted).toMatchObject({ cause: expect.stringContaining('ECONNREFUSED') });
    expect(await acknowledge()).toMatchObject({ state: 'acknowledged' });

    await connect(plainly);
    await expect.poll(alerted).toBeUndefined();
  });

  test('stays after a refusal until a mail goes through, or an Admin acknowledges it', async () => {
    const { port } = await connect(plainly, refusing);
    expect(await askForCode()).toBe(502);
    // A restart tries the server, and the next one waits for that.
    await server.restart({ env: { SMTP_URL: plainly(port) } });
    await server.restart({ env: { SMTP_URL: plainly(port) } });
    expect(await alerted()).toMatchObject({ cause: expect.stringContaining('No such mailbox') });
    expect(await acknowledge()).toMatchObject({ state: 'cleared' });
    expect(await alerted()).toBeUndefined();

    await askForCode();
    await connect(plainly);
    expect(await askForCode()).toBe(403);
    expect(await alerted()).toBeUndefined();
  });

  test('mail that failed does not use up what a user may ask for', async () => {
    const user = await server.addUser({ email });
    await connect(plainly, refusing);
    for (let tries = 0; tries < 3; tries++) await forgot(user);
    const smtp = await connect(plainly);
    await forgot(user);
    await server.restart();
    expect(smtp.unread).toHaveLength(1);
  });
});
