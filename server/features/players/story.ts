import { sql } from 'kysely';
import { canOpen } from '../../../core/access';
import { isoOf } from '../../../core/time';
import type { Part } from '../../../domain/players/pages';
import { ITEM_KINDS, type PlayerStory } from '../../../domain/players/story';
import { PLAYERS_PAGE, type Player } from '../../../domain/players/wire';
import type { Work } from '../../context';
import { Refusal } from '../../refusal';
import { flagsOf, presentFlags } from '../chat-flags/store';
import { blocksFor, stateOf } from '../chat/blocks';
import { privacyOf } from '../erasure/store';
import { playerFault } from './faults';
import { cursorOf } from './order';
import { namesOf, PARTS, partsOf, showsBlocks } from './parts';
import { messagesOf, playerAt, seenOf, unindexed } from './rows';
import { newestItems, type Wanted } from './timeline';
import { transactionsOf } from './transactions';

const MOST_FLAGS = 100;

/** The same for a player outside the actor's scope. */
const unknownPlayer = () => new Refusal(404, playerFault('player.unknown'));

export const playerIn = (work: Work, address: Record<keyof Player, string>) =>
  playerAt(work, address, unknownPlayer);

const hasWritten = async (work: Work, player: Player) =>
  (await messagesOf(work, player).select('id').limit(1).execute()).length > 0;

/** Someone with tables of their own knows only of those who have written there. */
async function blockOf(work: Work, player: Player) {
  if (work.actor.scope.table && !(await hasWritten(work, player))) return null;
  const key = { partnerId: player.operatorId, playerId: player.playerId };
  return stateOf(work.actor, (await blocksFor(work, [key]))(key));
}

async function flagsOfPlayer(work: Work, { operatorId, playerId }: Player) {
  const rows = flagsOf(work)
    .selectAll()
    .where('playerId', '=', playerId)
    .where(unindexed(work, 'operatorId'), '=', operatorId)
    .orderBy(sql`case when state <> 'open' then 2 when kind <> 'harm' then 1 else 0 end, id desc`);
  return presentFlags(work, await rows.limit(MOST_FLAGS).execute());
}

async function storyIn(work: Work, player: Player, parts: Part[], wanted: Wanted) {
  const [transactions, seen, block, flags, operatorName, privacy] = await Promise.all([
    parts.includes('logs') ? transactionsOf(work, player, wanted) : undefined,
    seenOf(work, player, parts),
    showsBlocks(parts) ? blockOf(work, player) : null,
    parts.includes('flags') ? flagsOfPlayer(work, player) : [],
    namesOf(work, 'operators', [player.operatorId]),
    privacyOf(work, player),
  ]);
  const earliest = seen[0] && seen.reduce((least, { first }) => Math.min(least, first), Infinity);
  // Rows that the player has none of are not asked for again.
  const kinds = wanted.kinds.filter(
    (kind) => kind === 'transaction' || seen.some((each) => each.kind === kind),
  );
  const [items, first] = await Promise.all([
    newestItems(work, player, parts, { ...wanted, kinds, count: wanted.count + 1 }, transactions),
    transactions ? transactions.edge(false, earliest) : earliest,
  ]);
  const shown = items[0] && Date.parse(items[0].at);
  const latest = seen[0] ? Math.max(seen[0].last, shown ?? -Infinity) : shown;
  const last = transactions ? await transactions.edge(true, latest) : latest;
  const lastShown = items.length > wanted.count && items[wanted.count - 1];
  return {
    ...player,
    operatorName: operatorName(player.operatorId),
    names: [...new Set(seen.flatMap(({ name }) => name ?? []))],
    firstActivity: isoOf(first),
    lastActivity: isoOf(last),
    block,
    flags,
    ...privacy,
    leftOut: PARTS.filter((part) => !parts.includes(part)),
    timeline: { items: items.slice(0, wanted.count), next: lastShown ? cursorOf(lastShown) : null },
  } satisfies PlayerStory;
}

const NEWEST: Wanted = { kinds: ITEM_KINDS, count: 1 };

const tellsAnything = ({ firstActivity, block, flags }: PlayerStory) =>
  firstActivity !== null || block?.chatBlock === 1 || flags.length > 0;

/**
 * The parts that tell the actor that a player exists, though not all are shown. Admin Chat lists those
 * who write at a table, and whoever may hold or erase players must be able to find them.
 */
export function revealingParts({ actor }: Work): Part[] {
  const parts = partsOf(actor);
  if (canOpen(actor, PLAYERS_PAGE)) return PARTS;
  return PARTS.filter(
    (part) => parts.includes(part) || (part === 'chat' && parts.includes('flags')),
  );
}

/** Refuses a player of whom the actor can know nothing. */
export async function readStory(work: Work, player: Player, wanted = NEWEST): Promise<PlayerStory> {
  const [parts, revealing] = [partsOf(work.actor), revealingParts(work)];
  const story = await storyIn(work, player, parts, wanted);
  // The retention may have left nothing of a player whom Players still lists.
  const isListed =
    canOpen(work.actor, PLAYERS_PAGE) && !work.actor.scope.table && (story.hold ?? story.erasedAt);
  if (tellsAnything(story) || isListed) return story;
  if (
    revealing.length > parts.length &&
    tellsAnything(await storyIn(work, player, revealing, NEWEST))
  )
    return story;
  throw unknownPlayer();
}
