import { canOpen } from '../../../core/access';
import { PART_PAGES, type Part } from '../../../domain/players/pages';
import type { Actor, Work } from '../../context';
import { BRIEF } from '../../db/database';
import { rowsOf } from '../../store/query';
import { isLeftOut } from '../grants/routeOptions';

export const PARTS = (Object.keys(PART_PAGES) as Part[]).filter(
  (part) => part !== 'chips' || !isLeftOut(part),
);

/** Those that the actor may read. */
export const partsOf = (actor: Actor) => PARTS.filter((part) => canOpen(actor, PART_PAGES[part]));

export const grantKindsIn = (parts: Part[]) =>
  parts.filter((part) => part !== 'chat' && part !== 'flags' && part !== 'logs');

/** Both of the chat's pages show who is blocked. */
export const showsBlocks = (parts: Part[]) => parts.includes('chat') || parts.includes('flags');

/** Gives the name of one of a few operators or tables, or null if it has been removed. */
export async function namesOf(work: Work, name: 'operators' | 'tables', keys: number[]) {
  const resource = work.context.catalog.get(name);
  const rows = rowsOf(work, resource)
    .select([`${resource.key.name} as key`, 'name'])
    .where(resource.key.name, 'in', [...new Set(keys)])
    .modifyEnd(BRIEF)
    .$castTo<{ key: number; name: string }>();
  const found = keys.length > 0 ? await rows.execute() : [];
  return (wanted: number) => found.find(({ key }) => key === wanted)?.name ?? null;
}
