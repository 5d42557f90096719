import { sql, type Expression, type SqlBool } from 'kysely';
import { REQUESTS } from '../../../core/approvals';
import { DETAILS } from '../../../core/audit/wire';
import { asText, isObject } from '../../../core/values';
import { KINDS } from '../../../domain/grants/columns';
import type { Eraser } from '../../../domain/players/eraser';
import { ERASED } from '../../../domain/players/wire';
import type { Work } from '../../context';
import type { StoredEntry, StoredItem } from '../../db/systemTables';
import type { Blanks } from '../../engine/audit/blanking';
import { forEachPaced } from '../../pace';
import { PAGE_ROWS, pagesById, pagesOf } from '../../store/pages';
import { grantsIn } from '../grants/ledger';
import { inJson } from './records';

// Finds what the audit holds of a player.

type Entry = Pick<StoredEntry, 'id' | 'resource' | 'key' | 'action' | 'reason'>;

/** The reason of such a change is about the person. Any other goes only if it has one of their names. */
export const isPrivate = ({ resource, action }: Pick<Entry, 'resource' | 'action'>) =>
  ['chat-blocks', 'chat-flags'].includes(resource ?? '') ||
  (resource === 'players' && action.includes('hold'));

interface Ties {
  /** The texts of others' messages that name the player. */
  said: Set<string>;
  /** By their keys, the requests about the player, with whether they are private. */
  requests: Map<string, boolean>;
}

export async function blanksInAudit({ context, db }: Work, eraser: Eraser, ties: Ties) {
  const [blanks, about] = [new Map<number, Blanks>(), new Set<number>()];
  function blanksOf(id: number) {
    const own = blanks.get(id) ?? { items: [] };
    blanks.set(id, own);
    return own;
  }

  function look(item: StoredItem) {
    const turn = inJson((record) => {
      if (!isObject(record)) return record;
      if (eraser.isAbout(record)) about.add(item.entryId);
      const isTied = ties.said.has(asText(record.message));
      return isTied ? { ...record, message: ERASED } : eraser.inRecord(record);
    });
    const [before, after] = [item.before && turn(item.before), item.after && turn(item.after)];
    if (before !== item.before || after !== item.after)
      blanksOf(item.entryId).items.push([item, { before, after }]);
  }

  async function search(resource: string, where: Expression<SqlBool>) {
    const order = sql`"key" nulls first, "entryId", "position"`;
    const items = db
      .selectFrom('sys_audit_items')
      .selectAll()
      .where('resource', '=', resource)
      .where(where);
    const rest = ({ key, entryId, position }: StoredItem) =>
      items.where(sql<boolean>`("key", "entryId", "position") > (${key}, ${entryId}, ${position})`);
    const pages = pagesOf<StoredItem>((last) =>
      (last ? rest(last) : items).orderBy(order).limit(PAGE_ROWS).execute(),
    );
    for await (const page of pages) await forEachPaced(page, look);
  }

  const { operatorId, playerId } = eraser;
  const grants = grantsIn(db)
    .select('id')
    .where((eb) => eb.and({ operatorId, playerId }));
  for await (const page of pagesById(grants)) {
    const keys = sql<boolean>`"key" in (${sql.join(['', ...page.map(({ id }) => `${id}`)])})`;
    for (const kind of Object.keys(KINDS)) await search(`${kind}-grants`, keys);
  }
  await search('chat-blocks', sql.lit(true));
  const sealed = context.sealedNames(DETAILS).map((name) => sql`"after" like ${`%"${name}":"%`}`);
  await search(DETAILS, sql`(${sql.join(sealed, sql` or `)})`);

  const entries = db
    .selectFrom('sys_audit_entries')
    .select(['id', 'resource', 'key', 'action', 'reason'])
    .where('reason', '<>', ERASED);
  for await (const page of pagesById(entries)) {
    await forEachPaced(page, (entry) => {
      const ofRequest =
        entry.resource === REQUESTS ? ties.requests.get(entry.key ?? '') : undefined;
      const isOwn = about.has(entry.id) || blanks.has(entry.id) || ofRequest !== undefined;
      const reason = entry.reason ?? '';
      const goes = isOwn
        ? ofRequest || isPrivate(entry) || eraser.hasName(reason)
        : eraser.tellsOf(reason);
      if (!goes || !reason) return;
      eraser.drop(reason);
      blanksOf(entry.id).reason = true;
    });
  }
  return blanks;
}
