import { sql } from 'kysely';
import { soughtForm } from '../../../core/dictionary';
import type { Part } from '../../../domain/players/pages';
import type { Found, LogEntry } from '../../../domain/players/story';
import type { Player } from '../../../domain/players/wire';
import type { Work } from '../../context';
import { contains, spellingsOf } from '../../store/filters';
import { rowsOf } from '../../store/query';
import { blocksOf, holds } from '../chat/blocks';
import { HISTORY, historyOf } from '../chat/messages';
import { keyOfPlayer } from '../erasure/store';
import { eachEntry, keyOf } from '../logs/blocks';
import { blocksInOrder, inGrowingParts } from '../logs/inOrder';
import { existsFor, playerIdOf } from '../logs/reading';
import { namesOf, partsOf, showsBlocks } from './parts';
import { seenIn, seenOf, unindexed } from './rows';
import { revealingParts } from './story';

const MOST_PLAYERS = 20;
/** A search comes with every pause in typing, so it looks at no more than these. */
const MOST_MESSAGES = 10_000;
const MOST_ENTRIES = 2000;

/** Visits the actor's entries with one of these ids, newest first, until `isDone`. */
async function searchLogs(
  work: Work,
  names: ('uid' | 'userKey' | 'roundId')[],
  ids: string[],
  visit: (entry: LogEntry) => unknown,
  isDone: () => boolean,
) {
  const keys = names.flatMap((name) => ids.map((id) => keyOf(name, id)));
  const look = (entry: LogEntry) =>
    names.some((name) => ids.includes(entry[name] ?? '')) && visit(entry);
  const walk = await blocksInOrder(work, [keys]);
  for await (const blocks of inGrowingParts(walk({ down: true }))) {
    await eachEntry(work.db, blocks, look, ids);
    if (isDone()) return;
  }
}

async function roundsWith(work: Work, ids: string[]) {
  const found = new Set<string>();
  const note = (entry: LogEntry) => existsFor(work.actor, entry) && found.add(entry.roundId ?? '');
  await searchLogs(work, ['roundId'], ids, note, () => found.size > 0);
  return [...found].map((roundId) => ({ roundId }));
}

async function inLogs(work: Work, ids: string[]) {
  const found: Player[] = [];
  let left = MOST_ENTRIES;
  function note(entry: LogEntry) {
    left--;
    if (existsFor(work.actor, entry))
      found.push({ operatorId: entry.operatorId, playerId: playerIdOf(entry) });
  }
  await searchLogs(work, ['uid', 'userKey'], ids, note, () => left <= 0);
  return found;
}

async function blocked(work: Work, ids: string[]) {
  const rows = rowsOf(work, blocksOf(work)).select(['partnerId', 'playerId', 'until']);
  return (await rows.where('playerId', 'in', ids).orderBy('id').execute())
    .filter((block) => holds(block))
    .map(({ partnerId, playerId }) => ({
      operatorId: Number(partnerId),
      playerId: String(playerId),
    }));
}

async function withId(work: Work, ids: string[], parts: Part[]): Promise<Player[]> {
  const found = await Promise.all([
    seenOf(work, { ids }, parts),
    parts.includes('logs') ? inLogs(work, ids) : [],
    // Someone with tables of their own knows only of those who have written there.
    showsBlocks(parts) && !work.actor.scope.table ? blocked(work, ids) : [],
  ]);
  return found.flat();
}

async function namedLike(work: Work, text: string) {
  const [history, sought] = [historyOf(work), soughtForm(text)];
  const [table, name] = [work.context.tables.get(HISTORY), 'playerName_folded'];
  const all = rowsOf(work, history)
    .select(['partnerId', 'tableId', 'playerId', 'playerName', 'date'])
    .where(unindexed(work, 'playerId'), 'is not', null);
  const likely = table && work.context.database.search.candidates?.(table, sought, MOST_MESSAGES);
  const newest = sql<boolean>`id > (select max(id) from ${sql.id(HISTORY)}) - ${sql.lit(MOST_MESSAGES)}`;
  // Without a trigram, only the newest messages can be searched.
  const hasTrigram = Array.from(sought).length >= 3 && /[\p{L}\p{N}]{2}/u.test(sought);
  const matching = hasTrigram
    ? all.where(contains(sql.ref(name), text)).where(likely ?? sql<boolean>`1 = 1`)
    : all.where(contains(unindexed(work, name), text)).where(newest);
  // Told of the limit, PostgreSQL would read the table in the hope of meeting them soon.
  const some = sql`(with found as materialized ${matching} select * from found limit ${sql.lit(MOST_MESSAGES)})`;
  const seen = await seenIn(rowsOf(work, history, some), MOST_PLAYERS * 5);
  return seen.filter((each) => each.name !== null);
}

export async function search(work: Work, text: string): Promise<Found> {
  const [parts, revealing, ids] = [
    partsOf(work.actor),
    revealingParts(work),
    spellingsOf(text).map(String),
  ];
  const [rounds, known, named] = await Promise.all([
    parts.includes('logs') ? roundsWith(work, ids) : [],
    withId(work, ids, revealing),
    parts.includes('chat') && soughtForm(text) ? namedLike(work, text) : [],
  ]);
  const all = new Map([...known, ...named].map((player) => [keyOfPlayer(player), player]));
  const players = [...all.values()].slice(0, MOST_PLAYERS);
  const knownIds = [...new Set(known.slice(0, 500).map(({ playerId }) => playerId))];
  const [operatorName, seen] = await Promise.all([
    namesOf(
      work,
      'operators',
      players.map(({ operatorId }) => operatorId),
    ),
    // Names come only from what the actor may read.
    knownIds.length > 0 ? seenOf(work, { ids: knownIds }, parts) : [],
  ]);
  const names = [...named, ...seen];
  return {
    rounds,
    players: players.map((player) => ({
      operatorId: player.operatorId,
      operatorName: operatorName(player.operatorId),
      playerId: player.playerId,
      name:
        names.find((each) => each.name && keyOfPlayer(each) === keyOfPlayer(player))?.name ?? null,
    })),
  };
}
