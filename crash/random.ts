import { createHash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';

/** Each part has a stream of its own, so that its choices do not depend on how fast the others are. */
export function randomOf(seed: string) {
  let drawn = 0;
  const below = (limit: number) =>
    createHash('sha256').update(`${seed} ${drawn++}`).digest().readUInt32BE() %
    Math.max(1, Math.round(limit));
  return {
    below,
    oneIn: (chances: number) => below(chances) === 0,
    pick: <Item>(items: readonly Item[]) => items[below(items.length)] as Item,
    pause: (longestMs: number) => setTimeout(below(longestMs)),
  };
}

export type Random = ReturnType<typeof randomOf>;
