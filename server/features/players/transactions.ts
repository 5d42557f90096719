import type { TransactionItem, LogEntry } from '../../../domain/players/story';
import type { Player } from '../../../domain/players/wire';
import type { Work } from '../../context';
import { inBatches } from '../../pace';
import { BLOCK_SPAN_MS, eachEntry, keyOf, noUidKeyOf, type BlockName } from '../logs/blocks';
import { anyBlockHas, blocksInOrder, inGrowingParts } from '../logs/inOrder';
import { existsFor, playerIdOf } from '../logs/reading';
import { isWithin, newestFirst, type Place, type Span } from './order';

// A player's log entries, as `eachOfPlayer` defines them, without reading them all.

/** So many entries on either side of a page are searched for the player's user keys. */
const NEARBY = 1000;

interface Source {
  walk: Awaited<ReturnType<typeof blocksInOrder>>;
  read(blocks: BlockName[], visit: (entry: LogEntry) => unknown): Promise<void>;
}

const timeOf = (at?: string) => (at ? Date.parse(at) : undefined);

async function userKeysIn(source: Source, around: number, most: number) {
  const keys = new Set<string>();
  for (const walk of [
    { down: true, to: around },
    { down: false, from: around + 1 },
  ]) {
    let left = most;
    for await (const blocks of inGrowingParts(source.walk(walk))) {
      await source.read(blocks, ({ userKey }) => {
        left--;
        if (userKey !== null) keys.add(userKey);
      });
      if (left <= 0) break;
    }
  }
  return keys;
}

async function sourcesOf(
  work: Work,
  { operatorId, playerId }: Player,
  around: number,
  most: number,
) {
  const source = async (
    groups: number[][],
    ids: string[],
    isTheirs: (entry: LogEntry) => boolean,
  ): Promise<Source> => ({
    walk: await blocksInOrder(work, groups),
    read: (blocks, visit) =>
      eachEntry(
        work.db,
        blocks,
        (entry) => entry.operatorId === operatorId && isTheirs(entry) && visit(entry),
        ids,
      ),
  });
  const [idKeys, noUid] = [
    ['uid', 'userKey'].map((name) => keyOf(name, playerId)),
    noUidKeyOf(operatorId),
  ];
  const [own, needsKeys] = await Promise.all([
    source([idKeys], [playerId], (entry) => playerIdOf(entry) === playerId),
    anyBlockHas(work, noUid),
  ]);
  const [sources, userKeys] = [
    [own],
    needsKeys ? await userKeysIn(own, around, most) : new Set<string>(),
  ];
  userKeys.delete(playerId);
  for (const some of inBatches(userKeys, 100)) {
    const groups = [some.map((key) => keyOf('userKey', key)), [noUid]];
    sources.push(
      await source(
        groups,
        some,
        ({ uid, userKey }) => uid === null && some.includes(userKey ?? ''),
      ),
    );
  }
  return sources;
}

/** `isExact` looks for user keys in all of the player's entries, however many they are. */
export async function transactionsOf(work: Work, player: Player, span: Span, isExact = false) {
  const around = timeOf(span.before?.at ?? span.end) ?? Date.now();
  const sources = await sourcesOf(work, player, around, isExact ? Infinity : NEARBY);
  const readOwn = (source: Source, blocks: BlockName[], visit: (entry: LogEntry) => unknown) =>
    source.read(blocks, (entry) => existsFor(work.actor, entry) && visit(entry));

  /** Adds the span's entries to `others`, and gives the newest `count`. It opens no block that is too old for them. */
  async function among<Item extends Place>(others: Item[], count: number) {
    let items: (Item | TransactionItem)[] = others.toSorted(newestFirst).slice(0, count);
    const end = Math.min(...[span.end, span.before?.at].map((at) => timeOf(at) ?? Infinity));
    const walk = {
      down: true,
      from: timeOf(span.start),
      to: end < Infinity ? end + BLOCK_SPAN_MS : undefined,
    };
    function note(entry: LogEntry) {
      const item = { kind: 'transaction', id: entry.id, at: entry.timestamp, entry } as const;
      if (isWithin(item, span)) items.push(item);
    }
    for (const source of sources) {
      const next = source.walk(walk);
      // Each block is hoped to give an entry. Where they do not, more are opened at once.
      for (let hope = 1; ; hope /= 2) {
        const blocks = await next(({ newest }, taken) => {
          const rival = items[count - 1 - Math.floor(taken * hope)];
          return taken < 64 && taken * hope < count && newest >= (timeOf(rival?.at) ?? newest);
        });
        if (blocks.length === 0) break;
        await readOwn(source, blocks, note);
        items = items.sort(newestFirst).slice(0, count);
      }
    }
    return items;
  }

  /** The time of the last entry or of the first, whatever the span. `known` is one to beat. */
  async function edge(down: boolean, known?: number) {
    const beats = (time: number) => known === undefined || (down ? time > known : time < known);
    for (const source of sources) {
      const next = source.walk({ down });
      for (let size = 1; ; size = Math.min(size * 2, 64)) {
        const blocks = await next(
          ({ newest }, taken) => taken < size && beats(down ? newest : newest - BLOCK_SPAN_MS),
        );
        if (blocks.length === 0) break;
        await readOwn(source, blocks, ({ timestamp }) => {
          if (beats(Date.parse(timestamp))) known = Date.parse(timestamp);
        });
      }
    }
    return known;
  }

  return { among, edge };
}

export type Transactions = Awaited<ReturnType<typeof transactionsOf>>;
