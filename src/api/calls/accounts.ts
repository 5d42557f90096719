import type { Identifier } from 'react-admin';
import { isObject } from '../../../core/values';
import type { Enrolment, Profile } from '../../../core/wire';
import type { Handover, HandoverNote } from '../../../domain/handover';
import type { Overview } from '../../../domain/overview';
import { recoveryCodesOf, type NewPassword } from '../account';
import { lastRequest, recordActivity } from '../activity';
import { senseless } from '../ApiError';
import { post, request, type Call } from '../http';
import { session, tokensOf } from '../session';
import { withTabLock } from '../tabLock';
import { prolongSession } from '../tokens';
import { inTime, send } from '../transport';
import { pageOf, type Paging } from './audit';

/**
 * The server ends every token and answers with new ones. A call that is refused in between waits
 * for the lock and then finds those, where it would otherwise log all tabs out.
 */
async function changePassword(body: NewPassword & { password: string }): Promise<void> {
  recordActivity(lastRequest);
  // A refresh needs the same lock, so it has to come first.
  await prolongSession();
  await withTabLock(async () => {
    const held = session.reload();
    const reply = await inTime((signal) =>
      send('/profile/password', { method: 'POST', body, signal }, held?.token),
    );
    if (held && session.reload()?.id === held.id) session.set({ ...held, ...tokensOf(reply) });
  });
}

export const bundled = {
  /** A new password ends every sign-in of its user. */
  endsSignIns: true,
  changePassword,
  // These four send no idempotency key, under which the server would keep the secret in the answer.
  startAuthenticator: (body: object) => post('/profile/totp/start', body) as Promise<Enrolment>,
  confirmAuthenticator: (body: object) => post('/profile/totp/confirm', body).then(recoveryCodesOf),
  renewRecoveryCodes: (body: object) => post('/profile/recovery-codes', body).then(recoveryCodesOf),
  removeAuthenticator: (body: object) => post('/profile/totp/remove', body),
  async getOverview(_: void, call: Call): Promise<Overview> {
    const overview = (await request('/overview', call)) as Overview;
    if (!isObject(overview)) throw senseless();
    return overview;
  },
  getHandover: (_: void, call: Call) => request('/overview/handover', call) as Promise<Handover>,
  getHandoverNotes: (paging: Paging, call: Call) =>
    pageOf<HandoverNote>('/handover-notes', paging, call),
  writeHandoverNote: (body: { text: string; replaces: number }, call: Call) =>
    post('/handover-notes', body, call),
  getProfile: (_: void, call: Call) => request('/profile', call) as Promise<Profile>,
  endSignIn: (id: Identifier, call: Call) =>
    request(`/profile/sessions/${id}`, { ...call, method: 'DELETE' }),
};
