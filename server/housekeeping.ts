import { idleCutoff } from './auth/sessions';
import type { Context } from './context';

export const HOUSEKEEPING_INTERVAL_MS = 10 * 60_000;

const EXPIRING = ['sys_tokens', 'sys_mailed_secrets', 'sys_attempts', 'sys_idempotency'] as const;

/** Frees the space of rows that have lapsed. Their readers check the time themselves. */
export async function removeExpired({ database: { writer }, settings }: Context): Promise<void> {
  await writer.deleteFrom('sys_sessions').where('lastSeenAt', '<=', idleCutoff(settings)).execute();
  for (const table of EXPIRING) {
    await writer.deleteFrom(table).where('expiresAt', '<=', Date.now()).execute();
  }
}
