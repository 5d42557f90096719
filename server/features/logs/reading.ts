import { asText } from '../../../core/values';
import type { LogEntry } from '../../../domain/players/story';
import type { Player } from '../../../domain/players/wire';
import type { Actor, Work } from '../../context';
import { inBatches } from '../../pace';
import { eachEntry, findBlocks, keyOf, type BlockName } from './blocks';

function tablesIn(details: unknown): string[] {
  if (typeof details !== 'object' || details === null) return [];
  return Object.entries(details).flatMap(([name, value]) =>
    name === 'tableId' ? asText(value) : tablesIn(value),
  );
}

/** An entry's own `tableId`, or else those that its details name at any depth. */
export const tablesOf = ({ tableId, details }: LogEntry): string[] =>
  tableId === undefined ? tablesIn(details) : [String(tableId)];

/** Row scope. One that names no table could be of any, so someone with only some does not get it. */
export function existsFor({ scope }: Actor, entry: LogEntry): boolean {
  if (scope.operator?.includes(entry.operatorId) === false) return false;
  if (!scope.table) return true;
  const [named, own] = [tablesOf(entry), scope.table.map(String)];
  return named.length > 0 && named.every((id) => own.includes(id));
}

/** Whom an entry is about. Its user key stands in for a missing UID. */
export const playerIdOf = ({ uid, userKey }: LogEntry): string => uid ?? userKey ?? '';

/**
 * Visits all of a player's entries, whatever the actor's scope, and gives their user keys. An entry
 * without a UID is theirs if its user key is their id, or has come with their id in another entry.
 */
export async function eachOfPlayer(
  { context, db }: Pick<Work, 'context' | 'db'>,
  { operatorId, playerId }: Player,
  visit: (entry: LogEntry, block: BlockName) => unknown,
): Promise<Set<string>> {
  const userKeys = new Set([playerId]);
  async function search(name: 'uid' | 'userKey', ids: string[], isTheirs: typeof visit) {
    const blocks = await findBlocks(context.database, db, [ids.map((id) => keyOf(name, id))]);
    const look: typeof visit = (entry, block) =>
      entry.operatorId === operatorId && isTheirs(entry, block) && visit(entry, block);
    await eachEntry(db, blocks, look, ids);
  }
  await search(
    'uid',
    [playerId],
    ({ uid, userKey }) => uid === playerId && userKeys.add(userKey ?? uid),
  );
  for (const some of inBatches(userKeys, 100))
    await search(
      'userKey',
      some,
      ({ uid, userKey }) => uid === null && some.includes(userKey ?? ''),
    );
  return userKeys;
}
