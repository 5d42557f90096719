import { sql } from 'kysely';
import { headOf } from '../../audit/chain';
import type { Db } from '../../db/database';
import { fieldError } from '../../http/errors';
import { PUBLISHED } from './published';

const NAMES = new Map(Object.entries(PUBLISHED).map(([name, resource]) => [resource, name]));
const WHOLE_ENTRY = Number.MAX_SAFE_INTEGER;

/** A cursor is an audit entry's number, and the position within it where a page ended there. */
export async function changesSince(db: Db, cursor: string, limit: number) {
  const [entry = 0, position = WHOLE_ENTRY] = cursor.split('-').map(Number);
  const head = await headOf(db);
  if (entry > head) {
    throw fieldError(
      { cursor: 'The cursor is ahead of this data, as after a restore. Read everything again.' },
      409,
    );
  }
  const found = await db
    .selectFrom('sys_audit_items')
    .select(['entryId', 'position', 'resource', 'before', 'after'])
    .where(sql<boolean>`("entryId", position) > (${entry}, ${position})`)
    .where('entryId', '<=', head)
    .where('resource', 'in', [...NAMES.keys()])
    .orderBy('entryId')
    .orderBy('position')
    .limit(limit + 1)
    .execute();
  const items = found.slice(0, limit);
  const last = found.length > limit ? items.at(-1) : undefined;
  return {
    changes: items.map(({ resource, before, after }) => ({
      kind: NAMES.get(resource),
      removed: after === null,
      record: JSON.parse(after ?? before ?? 'null') as unknown,
    })),
    cursor: last ? `${last.entryId}-${last.position}` : String(head),
    more: last !== undefined,
  };
}
