import { DAY_MS } from '../../core/time';

/** By table id. A table is closed when its status is `closed`. */
export interface TableStatuses {
  tables: Record<string, string>;
  /** The id of each running round, if the game back end tells them. */
  rounds?: Record<string, string>;
}

export interface DealerNames {
  tables: Record<string, string | null>;
}

/** By URL. Null for an aggregator that does not respond. */
export type Aggregators = Record<string, { version: string | null; paused: boolean } | null>;

export const RELEASE_SECONDS = 3600;

export interface ReleaseState {
  isHalfPaused: boolean;
  /** `time` is the seconds left. */
  inRelease: { ownerName: string; time: number } | null;
}

export const Audience = { Dealer: 1, All: 2 } as const;
export const AUDIENCE_LABELS = { 1: 'To dealer', 2: 'To All' } as const;

/** What is sent for each colour. */
export const CHAT_COLOURS = {
  red: 'red',
  yellow: 'yellow',
  green: '#00c853',
  blue: 'blue',
  white: 'white',
} as const;

/** The player name of messages that nobody wrote. */
export const SYSTEM_NAME = 'system';

/** Only the bundled server sends the optional fields, here and below. */
export interface ChatMessage {
  userName: string;
  message: string;
  /** ISO. */
  timestamp: string;
  type: 'admin' | 'system' | 'user';
  id?: number;
  uid?: string | null;
  partnerId?: number | null;
  color?: string | null;
  audience?: number | null;
}

export interface BlockState {
  chatBlock: 0 | 1;
  /** ISO. A block without it has no end. */
  blockUntil?: string;
  blockReason?: string;
}

export interface ChatUser extends BlockState {
  /** The `playerId` of Block and of Chat History. */
  uid: string;
  userName: string;
  /** The operator. */
  partnerId: number;
  operatorName: string | null;
  generalOperatorId: string | null;
}

export interface TableChat {
  tableId: number;
  name: string;
  /** Oldest first. */
  messages: ChatMessage[];
  users: ChatUser[];
  /** All in the period. Above the length of `messages` when only the newest were sent. */
  messageCount?: number;
}

export interface TableChatSummary {
  tableId: number;
  name: string;
  userCount: number;
  messageCount: number;
  lastMessageAt: string | null;
}

/** In order of preference. */
export const STREAM_QUALITIES = ['monitorStream', 'lo', 'dm', 'hi'] as const;

export interface Stream {
  id: number;
  tableId: number;
  name: string;
  closed: boolean;
  streams: Partial<Record<(typeof STREAM_QUALITIES)[number], string>>;
}

export const MAX_LOG_RANGE_MS = DAY_MS;

export const MIN_MESSAGE_LENGTH = 2;
export const MAX_MESSAGE_LENGTH = 1000;

/** Room for the longest emoji. Without a bound, one letter could carry any number of accents. */
const MAX_UNITS_PER_CHARACTER = 16;
export const MAX_MESSAGE_UNITS = MAX_MESSAGE_LENGTH * MAX_UNITS_PER_CHARACTER;

const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;

/** Counts characters as a reader does. One letter is a slip of the hand, but one emoji is an answer. */
export function fitsLength(typed: string, max: number): boolean {
  const text = typed.trim();
  if (text.length > max * MAX_UNITS_PER_CHARACTER) return false;
  const { length } = [...new Intl.Segmenter().segment(text)];
  return length <= max && (length >= MIN_MESSAGE_LENGTH || EMOJI.test(text));
}

/** The hint of new messages. Its keys are their tables' ids. */
export const CHAT_HINT = 'admin-chat';

/** The hint that an aggregator was paused or resumed, or has gone or come back. */
export const AGGREGATORS_HINT = 'aggregators';
