import { TOTP } from 'otpauth';
import { expect, test } from 'vitest';
import { Role } from '../../core/access';
import { SignInCode } from '../../core/wire';
import { ok } from '../testing/client';
import { PASSWORD, startServer } from '../testing/startServer';
import { startSmtp } from '../testing/startSmtp';

const smtp = await startSmtp();
const env = { SMTP_URL: smtp.url, PITBOSS_TRUSTED_PROXIES: '127.0.0.1' };
const server = await startServer({ env });
const { admin, anonymous } = server;

const [NEW, email] = ['New-password-2', 'someone@example.com'];
const post = (path: string, body: object, address = '192.0.2.1') =>
  anonymous.post(path, body, { 'x-forwarded-for': address });
const signIn = ({ username }, password: string, more = {}, address?: string) =>
  post('/token/get', { username, password, ...more }, address);
const times = (count: number, call) => Promise.all(Array.from({ length: count }, call));
const statusOf = async (call) => (await call).status;

async function resetByMail({ username }) {
  await ok(post('/users/reset-password', { username, email }));
  const [, resetToken] = /reset-password\/(\S+)/.exec((await smtp.next()).text);
  await ok(
    post('/users/update-password', { resetToken, newPassword: NEW, newPasswordConfirm: NEW }),
  );
}

test('a new password ends the lock-out of that user, and of nobody else', async () => {
  const users = await Promise.all([1, 2, 3].map(() => server.addUser({ email })));
  const [byMail, byAdmin, other] = users;
  await Promise.all(users.map((user) => times(10, () => signIn(user, 'guess'))));
  await ok(post('/users/reset-password', { username: other.username, email }));
  await smtp.next();

  expect(await statusOf(signIn(byMail, PASSWORD))).toBe(429);
  await resetByMail(byMail);
  await ok(signIn(byMail, NEW));

  await ok(admin.put(`/users/${byAdmin.id}`, { password: NEW }));
  expect((await signIn(byAdmin, NEW)).body.code).toBe(SignInCode.ChangePassword);

  await ok(admin.put(`/users/${other.id}`, { email: 'b@example.com' }));
  expect(await statusOf(signIn(other, PASSWORD))).toBe(429);
});

test("strangers' guesses do not close the address that a password was reset from", async () => {
  const user = await server.addUser({ email });
  await resetByMail(user);
  await times(30, (_, index) => signIn(user, 'guess', {}, `198.51.100.${index}`));
  expect(await statusOf(signIn(user, NEW, {}, '192.0.2.9'))).toBe(429);
  await ok(signIn(user, NEW));
});

test('a reset link buys no more guesses at a code, but an Admin can let the user in', async () => {
  const { user, ...client } = await server.as(Role.User, { email });
  const { secret } = await ok(client.post('/profile/totp/start', { password: PASSWORD }));
  await ok(client.post('/profile/totp/confirm', { totp: new TOTP({ secret }).generate() }));
  const guess = (password: string) => statusOf(signIn(user, password, { totp: 'guess' }));
  for (let tries = 0; tries < 10; tries++) await guess(PASSWORD);
  await resetByMail(user);
  expect(await guess(NEW)).toBe(429);

  await ok(admin.post(`/users/${user.id}/reset-authenticator`));
  await ok(admin.put(`/users/${user.id}`, { requireTotp: true }));
  const { enrolment } = (await signIn(user, NEW)).body;
  await ok(signIn(user, NEW, { totp: new TOTP({ secret: enrolment.secret }).generate() }));
});
