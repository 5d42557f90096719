import { sql } from 'kysely';
import type { Values } from '../../../core/values';
import { untyped, type Db } from '../../db/database';

// To a game back end, a disabled dealer is a removed one. So one that knows nothing of `disabled`
// cannot sign them in either, and none is left with a record whose password is empty.

export const IS_ENABLED = sql<boolean>`coalesce(disabled, 0) = 0`;

/**
 * Gives what stands in the feed for a change of a disabled dealer, however old it is. Call it after
 * the feed's head is taken: a dealer who is enabled later is then in a later change.
 */
export async function dealerWithholder(db: Db) {
  const rows = untyped(db).selectFrom('dealers').select('id').where('disabled', '=', 1);
  const ids = new Set((await rows.execute()).map(({ id }) => id));
  return ({ id, version, disabled }: Values) =>
    disabled || ids.has(id)
      ? { removed: true, record: { id, version, disabled: true } }
      : undefined;
}
