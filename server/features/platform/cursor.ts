import type { Db } from '../../db/database';
import { FIRST_HASH } from '../../engine/audit/hashing';
import { restoreEntries } from '../../engine/audit/restores';
import { serverFault } from '../../faults';
import { fieldError } from '../../refusal';

// A cursor is an audit entry's number, the position within it if a page ended there, and the start
// of the entry's hash. After a restore the same number names another entry, and the hash shows that.

export const CURSOR_PATTERN = '^(\\d{1,15})(?:-(\\d{1,15}))?(?:\\.([\\da-f]{16}))?$';

async function markOf(db: Db, entry: number): Promise<string | undefined> {
  const stored = db.selectFrom('sys_audit_entries').select('hash').where('id', '=', entry);
  const hash = entry === 0 ? FIRST_HASH : (await stored.executeTakeFirst())?.hash;
  return hash?.slice(0, 16);
}

export const cursorAt = async (db: Db, entry: number, position?: number) =>
  `${entry}${position === undefined ? '' : `-${position}`}.${await markOf(db, entry)}`;

/** The place that a cursor names, or a refusal if this data never passed through it. */
export async function readCursor(db: Db, cursor: string) {
  const [, number, position, given] = new RegExp(CURSOR_PATTERN).exec(cursor) ?? [];
  const entry = Number(number);
  const mark = await markOf(db, entry);
  // One without a hash was given before any restore that has an entry.
  const isLost = given
    ? given !== mark
    : !mark || (await restoreEntries(db).where('id', '<=', entry).executeTakeFirst());
  if (isLost) {
    const text = serverFault('platform.cursorAhead');
    throw fieldError({ cursor: text }, 409);
  }
  return { entry, position: Number(position ?? Number.MAX_SAFE_INTEGER) };
}
