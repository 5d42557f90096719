import { TOTP } from 'otpauth';
import { describe, expect, it } from 'vitest';
import { Role } from '../../../core/access';
import { SignInCode } from '../../../core/wire';
import { resetUser } from '../../maintenance';
import { ok, refusedAt } from '../../testing/client';
import { letPass } from '../../testing/clock';
import { PASSWORD, startServer } from '../../testing/startServer';
import { alarmsOf } from '../../testing/watch';

const server = await startServer({ env: { PITBOSS_TRUSTED_PROXIES: '127.0.0.1' } });
const { admin, anonymous } = server;

const codeOf = (secret: string) => new TOTP({ secret }).generate();
const signIn = ({ username }, more = {}, address = '127.0.0.1') =>
  anonymous.post(
    '/token/get',
    { username, password: PASSWORD, ...more },
    { 'x-forwarded-for': address },
  );
const statusOf = async (call) => (await call).status;

async function enrolled(fields = {}) {
  const client = await server.as(Role.User, fields);
  const { secret } = await ok(client.post('/profile/totp/start', { password: PASSWORD }));
  const { recoveryCodes } = await ok(
    client.post('/profile/totp/confirm', { totp: codeOf(secret) }),
  );
  letPass({ seconds: 30 });
  return { client, user: client.user, secret, recoveryCodes };
}

describe('an authenticator', () => {
  it('takes codes as they are pasted, or typed in full width', async () => {
    const { user, secret, recoveryCodes } = await enrolled();
    const wide = (code: string) =>
      code.replace(/./g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0));
    for (const totp of [
      `${wide(codeOf(secret))}\u200b`,
      wide(recoveryCodes[0]).replaceAll('－', 'ー'),
      `\u202a${recoveryCodes[1].replaceAll('-', ' – ')}\u202c`,
    ]) {
      expect(await statusOf(signIn(user, { totp })), totp).toBe(200);
    }
  });

  it('gives codes that work once, as each recovery code does', async () => {
    const { client, user, secret, recoveryCodes } = await enrolled();
    expect(await signIn(user)).toMatchObject({
      status: 403,
      body: { code: SignInCode.Authenticator },
    });
    for (const totp of [codeOf(secret), recoveryCodes[3].toUpperCase()]) {
      const twice = await Promise.all([
        statusOf(signIn(user, { totp })),
        statusOf(signIn(user, { totp })),
      ]);
      expect(new Set(twice)).toEqual(new Set([200, 401]));
    }
    expect(await ok(client.get('/profile'))).toMatchObject({ hasTotp: true, recoveryCodesLeft: 9 });
    expect(
      JSON.stringify([
        await server.rows('sys_audit_items'),
        await server.rows('sys_recovery_codes'),
      ]),
    ).not.toMatch(new RegExp(`${secret}|${recoveryCodes[0]}`));
  });

  it('is not bypassed by a password change', async () => {
    const { user } = await enrolled();
    const change = {
      username: user.username,
      password: PASSWORD,
      newPassword: 'Other-one-2',
      newPasswordConfirm: 'Other-one-2',
    };
    expect((await anonymous.post('/users/update-password', change)).body.code).toBe(
      SignInCode.Authenticator,
    );
    await ok(admin.put(`/users/${user.id}`, { password: PASSWORD }));
    await ok(anonymous.post('/users/update-password', change));
    expect((await signIn(user, { password: 'Other-one-2' })).body.code).toBe(
      SignInCode.Authenticator,
    );
  });

  it('is removed only with the password and a code', async () => {
    const { client, user, secret } = await enrolled();
    const remove = (password, totp) => client.post('/profile/totp/remove', { password, totp });
    expect(await remove('wrong', codeOf(secret))).toMatchObject(refusedAt('password'));
    expect(await remove(PASSWORD, 'wrong')).toMatchObject(refusedAt('totp'));
    await ok(remove(PASSWORD, codeOf(secret)));
    expect(await statusOf(signIn(user))).toBe(200);
  });

  it('that an Admin requires is set up at the next sign-in, and stays', async () => {
    const client = await server.as(Role.User);
    await ok(admin.put(`/users/${client.user.id}`, { requireTotp: true }));
    expect(await statusOf(client.get('/users/me'))).toBe(401);
    const { code, enrolment } = (await signIn(client.user)).body;
    expect([code, enrolment.uri]).toEqual([
      SignInCode.SetUpAuthenticator,
      expect.stringContaining(enrolment.secret),
    ]);
    const { token, recoveryCodes } = await ok(
      signIn(client.user, { totp: codeOf(enrolment.secret) }),
    );
    const removal = server
      .withToken(token)
      .post('/profile/totp/remove', { password: PASSWORD, totp: recoveryCodes[0] });
    expect(await statusOf(removal)).toBe(409);

    await ok(admin.post(`/users/${client.user.id}/reset-authenticator`));
    expect((await signIn(client.user)).body.code).toBe(SignInCode.SetUpAuthenticator);
  });

  it('cannot be set up around the mailed code', async () => {
    const user = await server.addUser({
      requireTotp: true,
      loginConfirmation: true,
      email: 'a@example.com',
    });
    expect((await signIn(user)).body).toEqual(
      expect.not.objectContaining({ enrolment: expect.anything() }),
    );
    expect(await statusOf(signIn(user, { totp: '123456' }))).toBe(401);
  });
});

it("refuses a disabled user's next request, and never disables the last Admin", async () => {
  const client = await server.as(Role.User);
  await ok(admin.put(`/users/${client.user.id}`, { disabled: true }));
  const calls = [
    client.get('/proxies'),
    anonymous.post('/token/refresh', { refreshToken: client.refreshToken }),
    signIn(client.user),
  ];
  expect(await Promise.all(calls.map(statusOf))).toEqual([401, 401, 403]);
  await server.addUser({ type: Role.Admin, disabled: true });
  expect(await statusOf(admin.put('/users/1', { disabled: true }))).toBe(409);
});

it('lists sign-ins, which their owner, a new password or an Admin can end', async () => {
  const first = await server.as(Role.Partner);
  const second = server.withToken((await ok(signIn(first.user, {}, '192.0.2.9'))).token);
  const { sessions } = await ok(first.get('/profile'));
  const other = sessions.find(({ current }) => !current);
  expect([sessions.length, other.address]).toEqual([2, '192.0.2.9']);
  expect(await statusOf(admin.delete(`/profile/sessions/${other.id}`))).toBe(404);
  await ok(first.delete(`/profile/sessions/${other.id}`));

  const change = {
    password: PASSWORD,
    newPassword: 'Other-one-2',
    newPasswordConfirm: 'Other-one-2',
  };
  const third = server.withToken((await ok(first.post('/profile/password', change))).token);
  const states = () =>
    Promise.all([first, second, third].map((client) => statusOf(client.get('/users/me'))));
  expect(await states()).toEqual([401, 401, 200]);
  await ok(admin.post(`/users/${first.user.id}/end-sign-ins`));
  expect(await states()).toEqual([401, 401, 401]);
  expect((await ok(admin.get(`/users/${first.user.id}`))).lastSignIn).toMatch(/^\d{4}-/);
});

describe('failed sign-ins', () => {
  it('alert the Admins at the third in a row', async () => {
    const user = await server.addUser();
    const alarms = async () =>
      (await alarmsOf(server, 'sign-in')).filter(({ message }) => message.includes(user.username));
    for (const password of ['x', 'x', PASSWORD, 'x', 'x']) await signIn(user, { password });
    expect(await alarms()).toEqual([]);
    await signIn(user, { password: 'x' }, '192.0.2.7');
    const [first] = await alarms();
    expect(first.fault.params).toEqual({ user: user.username, failures: 3, address: '192.0.2.7' });
    expect(await ok(admin.post(`/alarms/${first.id}/acknowledge`))).toMatchObject({
      state: 'cleared',
    });

    // Guesses that go on at once are a new alarm.
    for (const password of ['x', 'x', 'x']) await signIn(user, { password }, '192.0.2.8');
    expect(await alarms()).toMatchObject([{ state: 'open', fault: { params: { failures: 3 } } }]);
  });

  it('from many addresses stop strangers, but not the owner at a familiar address', async () => {
    const user = await server.addUser();
    await ok(signIn(user, {}, '192.0.2.1'));
    await Promise.all(
      Array.from({ length: 30 }, (_, n) => signIn(user, { password: 'x' }, `198.51.100.${n}`)),
    );
    expect([
      await statusOf(signIn(user, {}, '192.0.2.2')),
      await statusOf(signIn(user, {}, '192.0.2.1')),
    ]).toEqual([429, 200]);
    letPass({ minutes: 15 });
    expect(await statusOf(signIn(user, {}, '192.0.2.2'))).toBe(200);
  });
});

it('`user reset` recovers a locked-out Admin while the server runs', async () => {
  const { user } = await enrolled({ type: Role.Admin });
  await ok((await server.signIn()).put(`/users/${user.id}`, { disabled: true }));
  const [password] = /Pb1-\w+/.exec(await resetUser(user.username, server.context.settings))!;
  const change = {
    username: user.username,
    password,
    newPassword: PASSWORD,
    newPasswordConfirm: PASSWORD,
  };
  await ok(anonymous.post('/users/update-password', change));
  expect(await statusOf(signIn(user))).toBe(200);
  await expect(resetUser('nobody', server.context.settings)).rejects.toThrow(
    'There is no user "nobody"',
  );
});
