import { plain, type Fault } from '../../core/faults/fault';
import type { Key, Problems } from '../../core/values';
import type { BudgetCheck } from '../campaigns/wire';
import type { GrantKind, Terms } from './columns';
import type { Total } from './totals';

export const DELIVERIES = ['pending', 'delivered', 'refused', 'unknown'] as const;

export type Delivery = (typeof DELIVERIES)[number];

/** The `code` of a 409 that `?repeat=true` overrides: these were granted before. */
export const ALREADY_GRANTED = 10;

/** The `code` of a 409 that `idIsExact: true` overrides: a spreadsheet may have changed an id. */
export const ID_IN_DOUBT = 20;

export const OUTCOMES = ['active', 'finished', 'finishedNoPrize', 'canceled'] as const;

/** What the Status filter of a provider's list offers. */
export const STATES = {
  wazdan: [...OUTCOMES, 'deleted'],
  campaign: ['Upcoming', 'Completed', 'Cancelled', 'Running'],
} as const;

/** The further states of what the ledger has not delivered. An existing back end has none. */
export const UNDELIVERED_STATES = {
  spins: ['pending', 'refused', 'unknown'],
  campaign: ['Pending', 'Refused'],
} as const;

/** What the bundled server adds to each record of a provider's list. */
export interface LedgerFields {
  id: number;
  operatorId: number;
  operatorName: string | null;
  delivery: Delivery;
  /** Why it is refused, unknown or still pending. */
  reason: string | null;
  reasonFault?: Fault;
  state: string;
  canceled: boolean;
  /** Whether a cancel is possible at this moment. */
  canCancel: boolean;
  createdAt: string;
  createdBy: string;
}

/** A record of `GET /grants`. */
export interface LedgerGrant extends LedgerFields {
  kind: GrantKind;
  /** What the provider knows it by. */
  reference: string;
  terms: Terms;
}

export type DeliveryCounts = Record<Delivery, number>;

/** What a person found out about an unknown grant. `resend` queues it again, with the same reference. */
export const SETTLEMENTS = ['delivered', 'refused', 'resend'] as const;

/** A row that was not granted, or may not have been. */
export interface RowError {
  /** The row's own. */
  id: Key;
  message: string;
  fault?: Fault;
  /** `invalid` rows never reached the ledger. An `unknown` one must be settled, not sent again. */
  kind: 'invalid' | 'refused' | 'unknown';
  /** Of an invalid row, by column. */
  problems?: Problems;
  /** It is invalid only until its player's id is restored, or confirmed with `idIsExact`. */
  idInDoubt?: true;
  grantId?: number;
}

/** A row that is left out, because the same was granted before. */
export interface RowRepeat {
  id: Key;
  /** When and by whom. */
  message: string;
  fault?: Fault;
  /** It is not known to be a repeat, but a restore may have lost its first grant. */
  afterRestore?: true;
}

/** `POST …/import?dryRun=true`. It never answers 409. */
export interface ImportPreview {
  errors: RowError[];
  repeats: RowRepeat[];
  /** Of the rows that would be granted. */
  totals: Total[];
  /** With `?campaign=`. */
  budget?: BudgetCheck;
}

/** `GET /grants/batches/{batch}`. Once none is pending, every row without an error is delivered. */
export interface BatchProgress {
  counts: DeliveryCounts;
  errors: RowError[];
  /** Why some are still pending, when a provider cannot be reached. */
  waiting: string | null;
  waitingFault?: Fault;
}

/** The same with `?from=`, which starts at 0, for showing each row's outcome while others wait. */
export interface BatchNews extends BatchProgress {
  /** Rows' ids. An earlier answer may have had some of them. */
  delivered: Key[];
  /** The next `from`. */
  next: number;
}

/** `POST …/import`. Its `errors` has the invalid rows too. `batch` is null if nothing was stored. */
export interface ImportResult extends BatchProgress {
  message: string;
  fault: Fault;
  batch: string | null;
  repeats: RowRepeat[];
}

/** An add or an assign: 200 when delivered, and 202 while pending or unknown. A refusal is a 409. */
export interface AddResult {
  message: string;
  fault?: Fault;
  delivery: Exclude<Delivery, 'refused'>;
}

/** An answer that an earlier release kept for a repeat has no fault. */
export const faultIn = ({ message, fault }: RowError | RowRepeat): Fault => fault ?? plain(message);
