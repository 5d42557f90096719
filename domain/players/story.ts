import type { ChatFlag } from '../chat-flags/wire';
import type { LedgerGrant } from '../grants/wire';
import type { BlockState } from '../live/wire';
import type { Part } from './pages';
import type { Player, Privacy } from './wire';

/** At the same time, the first of these counts as the oldest. */
export const ITEM_KINDS = ['grant', 'transaction', 'chat'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

export interface ChatItem {
  kind: 'chat';
  /** Its id in Chat History. */
  id: number;
  at: string;
  tableId: number;
  tableName: string | null;
  dealerName: string | null;
  playerName: string;
  message: string;
}

export interface TransactionItem {
  kind: 'transaction';
  id: string;
  at: string;
  /** As `GET /logger` gives it. */
  entry: LogEntry;
}

export interface LogEntry {
  id: string;
  timestamp: string;
  operatorId: number;
  uid: string | null;
  userKey: string | null;
  roundId: string | null;
  transactionId: string | null;
  message: string;
  details: unknown;
  /** Only where the game back end gave one. */
  tableId?: number;
}

export interface GrantItem {
  kind: 'grant';
  id: number;
  at: string;
  /** As `GET /grants` gives it. */
  grant: LedgerGrant;
}

export type TimelineItem = ChatItem | TransactionItem | GrantItem;

export interface Timeline {
  /** Newest first. */
  items: TimelineItem[];
  /** The `cursor` of the older ones, if there are any. */
  next: string | null;
}

/** `GET /players/{operatorId}/{playerId}`. All of it is made of what the caller may read. */
export interface PlayerStory extends Player, Privacy {
  /** Null once the operator has been removed. */
  operatorName: string | null;
  /** The one seen last comes first. */
  names: string[];
  firstActivity: string | null;
  lastActivity: string | null;
  /** Null for someone who may not know. */
  block: BlockState | null;
  /** Open ones come first, with harm before the rest. */
  flags: ChatFlag[];
  /** For lack of a right. */
  leftOut: Part[];
  timeline: Timeline;
}

export interface FoundPlayer extends Player {
  operatorName: string | null;
  name: string | null;
}

/** `GET /players?q=`. Those with that very id come first. */
export interface Found {
  rounds: { roundId: string }[];
  players: FoundPlayer[];
}
