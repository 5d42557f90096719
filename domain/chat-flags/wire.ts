export const CHAT_FLAGS = 'chat-flags';
export const CHAT_PHRASES = 'chat-phrases';

/** The gravest comes first. A message gets one flag, of the first kind that it matches. */
export const FLAG_KINDS = ['harm', 'cheating', 'abuse'] as const;
export type FlagKind = (typeof FLAG_KINDS)[number];

export const FLAG_STATES = ['open', 'closed'] as const;
export type FlagState = (typeof FLAG_STATES)[number];

export const FLAG_OUTCOMES = ['contacted', 'referred', 'noted', 'mistaken'] as const;
export type FlagOutcome = (typeof FLAG_OUTCOMES)[number];

export interface ChatFlag {
  /** Its message's id in Chat History. */
  id: number;
  kind: FlagKind;
  /** Null once the message has been removed, as are the player's and the operator's names. */
  message: string | null;
  /** The list's phrase, with only those of its alternatives that matched. */
  phrase: string;
  tableId: number;
  tableName: string | null;
  operatorId: number;
  operatorName: string | null;
  playerId: string;
  playerName: string | null;
  /** When the message was written, in ISO form. */
  at: string;
  raisedAt: string;
  state: FlagState;
  outcome: FlagOutcome | null;
  note: string | null;
  closedBy: string | null;
  closedAt: string | null;
}

export interface Closing {
  outcome: FlagOutcome;
  note?: string;
  /** Further flags of the same player. */
  also?: number[];
}

export interface PhraseMatch {
  kind: FlagKind;
  phrase: string;
  phraseId: number;
}
