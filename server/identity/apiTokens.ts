import { setTimeout } from 'node:timers/promises';
import type { Context } from '../context';
import { BRIEF, type Db } from '../db/database';
import type { SystemTables } from '../db/systemTables';
import { randomToken, sha256 } from '../digest';
import { serverFault } from '../faults';
import { Refusal } from '../refusal';
import { findAccount } from './accounts';

/** No sign-in's token has a dot. It also lets a scanner find one that was committed by mistake. */
const PREFIX = 'pitboss.';

export const newApiToken = () => PREFIX + randomToken();

export const isApiToken = (token: string) => token.startsWith(PREFIX);

/** The last use is written at most this often. */
const USE_INTERVAL_MS = 60_000;
/** That write waits for a bulk change, and the call must not. */
const PATIENCE_MS = 50;

export const liveTokens = (db: Db) =>
  db.selectFrom('sys_api_tokens').where('expiresAt', '>', Date.now());

export const tokenOf = ({ id, name, rights }: SystemTables['sys_api_tokens']) => ({
  id,
  name,
  rights: JSON.parse(rights) as string[],
});

/** The token's owner, as far as the token may act for them. */
export async function authenticateToken(context: Context, secret: string) {
  const { reader, writer } = context.database;
  const query = liveTokens(reader).selectAll().where('hash', '=', sha256(secret));
  const found = await query.modifyEnd(BRIEF).executeTakeFirst();
  const owner = found && (await findAccount(context, { id: found.userId }));
  if (!owner || owner.disabled) throw new Refusal(401, serverFault('token.over'));
  const { id, lastUsedAt } = found;
  if (Date.now() - (lastUsedAt ?? 0) >= USE_INTERVAL_MS) {
    const noting = writer.updateTable('sys_api_tokens').set({ lastUsedAt: Date.now() });
    const noted = noting.where('id', '=', id).execute();
    context.inBackground(noted);
    await Promise.race([Promise.allSettled([noted]), setTimeout(PATIENCE_MS)]);
  }
  return { ...owner, token: tokenOf(found) };
}

export async function endTokensOf(db: Db, userId: number): Promise<void> {
  await db.deleteFrom('sys_api_tokens').where('userId', '=', userId).execute();
}
