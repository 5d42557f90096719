import { TOTP } from 'otpauth';
import { Role } from '../../../core/access';
import { ok } from '../../testing/client';
import { PASSWORD } from '../../testing/startServer';
import { aSignInAlarm } from '../../testing/watch';
import { at } from './walker';

export async function expectAccountOperations(server, expectOperation) {
  const user = await server.as(Role.User);
  const { id, username } = user.user;
  const own = { client: user };
  const { secret: key } = await expectOperation(
    'POST ~/profile/totp/start',
    { password: PASSWORD },
    own,
  );
  const first = await expectOperation(
    'POST ~/profile/totp/confirm',
    { totp: new TOTP({ secret: key }).generate() },
    own,
  );
  const second = await expectOperation(
    'POST ~/profile/recovery-codes',
    { password: PASSWORD, totp: first.recoveryCodes[0] },
    own,
  );
  await expectOperation(
    'POST ~/profile/totp/remove',
    { password: PASSWORD, totp: second.recoveryCodes[0] },
    own,
  );

  const token = await expectOperation(
    'POST ~/api-tokens',
    { name: 'Walker', rights: ['*:view'] },
    own,
  );
  await expectOperation('DELETE ~/api-tokens/:id', undefined, { ...own, ...at(token.id) });

  const filter = { list: '/limits', name: 'Walked', role: `type:${Role.Admin}` };
  const shared = await expectOperation('POST ~/shared-filters', filter);
  await expectOperation('DELETE ~/shared-filters/:id', undefined, at(shared.id));

  const other = await server.signIn(username);
  const session = (await ok(other.get('/profile'))).sessions.find(({ current }) => current);
  await expectOperation('DELETE ~/profile/sessions/:id', undefined, { ...own, ...at(session.id) });
  const newPassword = 'Other-one-2';
  await expectOperation(
    'POST ~/profile/password',
    { password: PASSWORD, newPassword, newPasswordConfirm: newPassword },
    own,
  );
  const alarm = await aSignInAlarm(server, username);
  await expectOperation('POST ~/alarms/:id/acknowledge', { note: 'Seen' }, at(alarm.id));
  for (const action of ['end-sign-ins', 'reset-authenticator']) {
    await expectOperation(`POST ~/users/:id/${action}`, undefined, at(id));
  }
}
