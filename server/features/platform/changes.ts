import { sql } from 'kysely';
import { headOf } from '../../engine/audit/chain';
import type { Db } from '../../db/database';
import { cursorAt, readCursor } from './cursor';
import { PUBLISHED } from './published';

const NAMES = new Map(Object.entries(PUBLISHED).map(([name, resource]) => [resource, name]));

export async function changesSince(db: Db, cursor: string, limit: number) {
  const { entry, position } = await readCursor(db, cursor);
  const head = await headOf(db);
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
    cursor: await cursorAt(db, last?.entryId ?? head, last?.position),
    more: last !== undefined,
  };
}
