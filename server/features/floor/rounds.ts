import type { Values } from '../../../core/values';
import { isClosed, type Floor } from '../../../domain/live/floor';
import type { Threshold } from '../alarms/trouble';

// Tells one table's stuck round from a whole floor that stands still.

/** With so many rounds standing still, and none beginning, the cause is not the tables'. */
const MANY_ROUNDS = 3;

/** A sound round is taken to last at most this share of its threshold. */
const SOUND = 0.75;

/** `thawedAt` is when the floor last came back from standing still. */
export function judgeRounds(
  floor: Floor,
  tables: Values[],
  threshold: Threshold,
  thawedAt: number,
) {
  const { askedAt, steadySince } = floor;
  const running = tables.flatMap(({ tableId, gameType }) => {
    const seen = floor.tables[Number(tableId)];
    if (!seen?.round || isClosed(seen)) return [];
    const since = Math.max(seen.roundSince, seen.since);
    const [from, limit] = [Math.max(since, steadySince), threshold('stuck', gameType)];
    return { tableId: Number(tableId), round: seen.round, since, from, limit };
  });
  const lastBegan = Math.max(...running.map(({ since }) => since));
  const still = running.filter(
    ({ from, limit }) => askedAt - from >= limit && askedAt - lastBegan >= limit / 2,
  );
  const isFrozen = still.length >= MANY_ROUNDS;

  const stuck = running
    .filter(({ since, limit }) => askedAt - since >= limit)
    .map(({ from, limit, ...each }) => {
      const counted = Math.max(from, thawedAt);
      // It may be the first of a floor that has stopped, until another table shows otherwise.
      const isAlone =
        running.length < MANY_ROUNDS ||
        lastBegan >= counted + SOUND * limit ||
        askedAt - counted >= 2 * limit;
      return { ...each, isDue: !isFrozen && isAlone && askedAt - counted >= limit };
    });
  return { frozenSince: isFrozen ? lastBegan : undefined, stuck };
}
