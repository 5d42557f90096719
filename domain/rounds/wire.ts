import type { Limit } from '../limits/limit';
import type { Seat } from '../live/sessions';
import type { Player } from '../players/wire';

export const MAX_ROUND_ENTRIES = 10_000;
/** Of their text. */
export const MAX_ROUND_MB = 20;
export const MAX_OCCURRENCES = 20;
/** Entries with a longer silence between them may be of two rounds that got the same id. */
export const APART_HOURS = 12;
/** Commands and chat are shown from so long before the first entry until so long after the last. */
export const AROUND_MINUTES = 5;

export interface Logged {
  id: string;
  timestamp: string;
  operatorId: number;
  uid: string | null;
  userKey: string | null;
  transactionId: string | null;
  message: string;
  details: unknown;
}

export type CallKind = 'debit' | 'credit' | 'rollback';

/** What an entry shows of a wallet call. */
export interface CallFacts {
  kind: CallKind | 'unknown';
  /** The wallet's, in this entry or in another of the same transaction. */
  answer: 'logged' | 'missing' | 'unknown';
  amount?: string;
  currency?: string;
}

export type RoundEntry = Logged & CallFacts;

export const FINDINGS = ['unanswered-debit', 'rollback', 'repeated', 'possibly-repeated'] as const;

export interface Finding {
  kind: (typeof FINDINGS)[number];
  transactionId: string | null;
  entryIds: string[];
}

export interface RoundPlayer extends Player {
  /** Null if the operator has been removed. */
  operatorName: string | null;
  entries: RoundEntry[];
  findings: Finding[];
}

/** Why a part is empty, or may lack something. */
export type Missing = 'no-right' | 'no-table' | 'not-recorded' | 'retention';

export interface Part<Item> {
  items: Item[];
  missing?: Missing;
  /** There are more than are given. */
  more?: true;
}

export type DealerStretch = (Seat | { kind: 'gap'; dealerName?: null; cause: 'unrecorded' }) & {
  startedAt: string;
  endedAt: string | null;
};

export const COMMANDS = ['close', 'open', 'cancel-round', 'logout-croupier'] as const;

export interface TableCommand {
  /** Of its audit entry. */
  id: number;
  at: string;
  action: (typeof COMMANDS)[number];
  actor: string;
  reason: string | null;
  confirmed: boolean;
  /** The round that a cancel names, which may be another. */
  roundId: string | null;
}

export interface Said {
  id: number;
  date: string;
  type: 'user' | 'admin' | 'system';
  operatorId: number | null;
  playerId: string | null;
  /** Of the player, or of the staff member who wrote it. */
  playerName: string;
  dealerName: string | null;
  message: string;
  /** Staff wrote it to the dealer alone. */
  toDealer: boolean;
}

export type RoundLimit = Pick<Limit, 'id' | 'currency' | 'limitType' | 'settings'> & {
  operatorId: number;
  /** Set if it was changed or removed before the round's last entry. */
  changedAt?: string;
};

export interface Surroundings {
  dealer: Part<DealerStretch>;
  commands: Part<TableCommand>;
  chat: Part<Said>;
  limits: Part<RoundLimit>;
}

/** The entries of one table and one time. */
export interface Occurrence extends Surroundings {
  tableId: number | null;
  tableName: string | null;
  /** How many of its entries do not name the table themselves. */
  withoutTable: number;
  /** The times of the first entry and the last. */
  startedAt: string;
  endedAt: string;
  players: RoundPlayer[];
}

export interface Round {
  roundId: string;
  /** Several, oldest first, if the id was used at several tables or far apart. */
  occurrences: Occurrence[];
  /** Some of its entries may have been removed since. */
  pastRetention: boolean;
}

export interface RoundQuery {
  roundId: string;
  startDate?: string;
  endDate?: string;
}

export const hasFinding = ({ findings }: RoundPlayer) => findings.length > 0;

/** An entry as it was logged, without what was read from it. */
export const asLogged = (entry: RoundEntry) => ({
  ...entry,
  kind: undefined,
  answer: undefined,
  amount: undefined,
  currency: undefined,
});
