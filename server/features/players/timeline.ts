import type { Part } from '../../../domain/players/pages';
import { ITEM_KINDS, type ItemKind, type TimelineItem } from '../../../domain/players/story';
import type { Player } from '../../../domain/players/wire';
import type { Work } from '../../context';
import { newestFirst, type Span } from './order';
import { grantKindsIn, partsOf } from './parts';
import { chatItems, grantItems } from './rows';
import { transactionsOf, type Transactions } from './transactions';

export interface Wanted extends Span {
  kinds: readonly ItemKind[];
  count: number;
}

export async function newestItems(
  work: Work,
  player: Player,
  parts: Part[],
  { kinds, count, ...span }: Wanted,
  transactions?: Transactions,
): Promise<TimelineItem[]> {
  const hasGrants = kinds.includes('grant') && grantKindsIn(parts).length > 0;
  const rows = await Promise.all([
    kinds.includes('chat') && parts.includes('chat') ? chatItems(work, player, span, count) : [],
    hasGrants ? grantItems(work, player, parts, span, count) : [],
  ]);
  return transactions && kinds.includes('transaction')
    ? transactions.among(rows.flat(), count)
    : rows.flat().sort(newestFirst).slice(0, count);
}

/**
 * All of a player's chat, transactions and grants in a period, newest first, as far as the actor's
 * rights and row scope reach. It stops at `count`, so ask for one more than you can take, and refuse
 * if it comes. `readStory` says who the player is, or that nobody knows.
 */
export async function itemsInPeriod(
  work: Work,
  player: Player,
  period: Pick<Span, 'start' | 'end'>,
  count: number,
  parts = partsOf(work.actor),
) {
  const transactions = parts.includes('logs')
    ? await transactionsOf(work, player, period, true)
    : undefined;
  return newestItems(work, player, parts, { ...period, kinds: ITEM_KINDS, count }, transactions);
}
