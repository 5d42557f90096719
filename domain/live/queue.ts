import { HOUR_MS } from '../../core/time';

/** The queue's path, and the hint that it has changed. The hint's keys are the tables' ids. */
export const CHAT_QUEUE = 'chat-queue';

/** A player who has written nothing for this long has left. */
export const WAIT_LAPSES_MS = 2 * HOUR_MS;

export const TAKE_LAPSES_MS = 10 * 60_000;

export interface QueuedMessage {
  id: number;
  message: string;
  /** ISO, as are all times here. */
  date: string;
}

/** One player who waits at one table. */
export interface QueueEntry {
  /** It stays the same for as long as they wait. */
  id: number;
  tableId: number;
  tableName: string | null;
  operatorId: number;
  operatorName: string | null;
  playerId: string;
  playerName: string;
  /** When they wrote the first message that has no answer. */
  since: string;
  lastMessage: QueuedMessage;
  /** An open one, at this table. */
  hasHarmFlag: boolean;
  takenBy: string | null;
  takenUntil: string | null;
}

/** By table id. A table at which nobody waits is left out. */
export type WaitingChat = Record<string, { waiting: number; since: string }>;
