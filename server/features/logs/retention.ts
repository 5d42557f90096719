import { sql } from 'kysely';
import type { LogEntry } from '../../../domain/players/story';
import type { Context } from '../../context';
import type { Steps } from '../../engine/sideWrite';
import { heldPlayers, keyOfPlayer } from '../erasure/store';
import { blocksIn, type BlockName } from './blocks';
import { eachOfPlayer, playerIdOf } from './reading';
import { removeBlocks, rewriteBlocks } from './writing';

/** Removes whole blocks, except that one with the entries of a player on hold keeps just those. */
export async function* removingOldLogs(context: Context, cutoff: number): Steps {
  const { database } = context;
  const old = blocksIn(database.reader)
    .select(['id', 'newest'])
    .where('newest', '<', cutoff)
    .orderBy('newest', (by) => by.asc().nullsFirst())
    .orderBy('id')
    .limit(50)
    .$castTo<BlockName>();
  const [searched, spared, userKeys] = [new Set<string>(), new Set<number>(), new Set<string>()];

  let page = await old.execute();
  for (let last = page.at(-1); last; last = page.at(-1)) {
    // Each time, since a hold may come while this runs.
    const held = await heldPlayers(context);
    for (const player of held.all.filter(
      (each) => searched.size < searched.add(keyOfPlayer(each)).size,
    )) {
      const note = (_: LogEntry, { id }: BlockName) => spared.add(id);
      for (const playerId of await eachOfPlayer({ context, db: database.reader }, player, note))
        userKeys.add(keyOfPlayer({ ...player, playerId }));
    }
    function ifHeld(entry: LogEntry) {
      const player = { operatorId: entry.operatorId, playerId: playerIdOf(entry) };
      return (entry.uid ? held.has(player) : userKeys.has(keyOfPlayer(player))) ? entry : undefined;
    }
    const ids = page.map(({ id }) => id);
    const [shrunk, removed] = [
      ids.filter((id) => spared.has(id)),
      ids.filter((id) => !spared.has(id)),
    ];
    if (removed[0]) yield (db) => removeBlocks(database, db, removed);
    if (shrunk[0]) yield (db) => rewriteBlocks(database, db, shrunk, ifHeld);
    page = await old.where(sql<boolean>`(newest, id) > (${last.newest}, ${last.id})`).execute();
  }
}
