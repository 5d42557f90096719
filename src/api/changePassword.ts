import type { NewPassword } from './account';
import { lastRequest, recordActivity } from './activity';
import { prolongSession } from './refresh';
import { session, tokensOf } from './session';
import { withTabLock } from './tabLock';
import { send } from './transport';
import { inTime } from './inTime';

/**
 * The server ends every token and answers with new ones. A call that is refused in between waits
 * for the lock and then finds those, where it would otherwise log all tabs out.
 */
export async function changePassword(body: NewPassword & { password: string }): Promise<void> {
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
