import { sql } from 'kysely';
import type { Work } from '../../context';
import { BRIEF } from '../../db/database';
import { remembering } from '../../pace';
import { blocksIn, INDEX, type BlockName } from './blocks';

/** The names of so many blocks are held at once. */
const AT_ONCE = 1000;

/** Which way to go, and between which values of `newest`. */
export interface Walk {
  down: boolean;
  from?: number;
  to?: number;
}

/** Gives the walk's next blocks, for as long as `wanted` says so of each. None means that it has ended. */
export type NextBlocks = (
  wanted: (block: BlockName, taken: number) => boolean,
) => Promise<BlockName[]>;

type Reading = Pick<Work, 'context' | 'db'>;

const holders = ({ context, db }: Reading, groups: number[][], most?: number) =>
  blocksIn(db)
    .select(['id', 'size', 'newest'])
    .where('id', 'in', context.database.keys.holders(INDEX, groups, most));

export const anyBlockHas = async (work: Reading, key: number) =>
  (
    await holders(work, [[key]], 1)
      .modifyEnd(BRIEF)
      .execute()
  ).length > 0;

/**
 * The blocks with a key out of each group, to be walked by time. One query finds a few for every
 * walk. Of very many, the database sorts out a part at a time.
 */
export async function blocksInOrder(work: Reading, groups: number[][]) {
  const few = await holders(work, groups, AT_ONCE).$castTo<BlockName>().execute();
  few.sort((a, b) => a.newest - b.newest || a.id - b.id);
  const hasAll = few.length < AT_ONCE;

  function partAfter({ down, from, to }: Walk, last?: BlockName) {
    if (hasAll) {
      const within = few.filter(
        ({ newest }) => newest >= (from ?? newest) && newest <= (to ?? newest),
      );
      return down ? within.reverse() : within;
    }
    // The index of times has everyone's blocks.
    const [time, id] = ['newest', 'id'].map((name) =>
      work.context.database.unindexed(sql.ref(name)),
    );
    const [beyond, way] = [sql.raw(down ? '<' : '>'), sql.raw(down ? 'desc' : 'asc')];
    let rows = holders(work, groups).orderBy(sql`${time} ${way}, ${id} ${way}`);
    if (from !== undefined) rows = rows.where(sql<boolean>`${time} >= ${from}`);
    if (to !== undefined) rows = rows.where(sql<boolean>`${time} <= ${to}`);
    if (last)
      rows = rows.where(sql<boolean>`(${time}, ${id}) ${beyond} (${last.newest}, ${last.id})`);
    return rows.limit(AT_ONCE).$castTo<BlockName>().execute();
  }

  // The newest page and the last activity begin alike.
  const once = remembering<BlockName[] | Promise<BlockName[]>>();
  const firstPart = (walk: Walk) => once([walk.down, walk.from, walk.to], () => partAfter(walk));

  return (walk: Walk): NextBlocks => {
    let [part, at] = [undefined as BlockName[] | undefined, 0];
    return async (wanted) => {
      part ??= await firstPart(walk);
      if (at === AT_ONCE) [part, at] = [await partAfter(walk, part.at(-1)), 0];
      const first = at;
      for (let block; (block = part[at]) && wanted(block, at - first);) at++;
      return part.slice(first, at);
    };
  };
}

/** The walk in parts that double in size, for a reader who will mostly stop soon. */
export async function* inGrowingParts(next: NextBlocks) {
  for (let size = 1; ; size = Math.min(size * 2, 64)) {
    const part = await next((_, taken) => taken < size);
    if (part.length === 0) return;
    yield part;
  }
}
