import type { Fault } from '../../core/faults/fault';
import type { GrantKind, ImportKind } from '../grants/columns';

// Sums of euros are exact, and so are sent as text in plain digits.

export const CAMPAIGNS_PAGE = '/campaigns';

/** The audit's subject for exports of the monthly report. */
export const GRANT_COSTS = 'grant-costs';

export interface Budget {
  budgetEUR: string;
  spentEUR: string;
  /** Below zero only if the game has reported a grant as played that counted as refused. */
  leftEUR: string;
}

/** What a dry run says of the campaign. With a `message`, the real call would get 409. */
export interface BudgetCheck extends Budget {
  /** Of the rows that would be granted. */
  costEUR: string;
  /** Of their currencies, in euros. */
  rates: Record<string, number>;
  message?: string;
  fault?: Fault;
}

/** What became of a grant that "Cancel all" took on. */
export const CANCEL_STATES = ['pending', 'canceled', 'failed'] as const;
export type CancelState = (typeof CANCEL_STATES)[number];

/** How far a delivered grant was played. `unreported` is no proof that it was not. */
export const USES = ['played', 'started', 'unreported', 'canceled'] as const;
export type Use = (typeof USES)[number];

export const FATES = ['delivered', 'pending', 'unknown', 'refused', 'withdrawn'] as const;

/** `GET /campaigns/{id}/summary`. The counts are of the `providers` whose pages the caller has. */
export interface CampaignSummary extends Budget {
  id: number;
  name: string;
  operatorId: number;
  startDate: string | null;
  endDate: string | null;
  providers: ImportKind[];
  players: number;
  delivery: Record<(typeof FATES)[number], number>;
  use: Record<Use, number>;
  cancels: Record<CancelState, number>;
}

/** A grant that is `left` could not be canceled, so its provider was not asked. */
export type CancelOutcome = CancelState | 'left';

export interface CancelResult {
  /** The grant's. */
  id: number;
  kind: GrantKind;
  playerId: string | null;
  result: CancelOutcome;
  message?: string;
  fault?: Fault;
}

/** `POST /campaigns/{id}/cancel-grants`. */
export interface CancelAnswer {
  counts: Record<CancelOutcome, number>;
  results: CancelResult[];
}

/** Its dry run. A group with a cause would be left as it is. */
export interface CancelPreview {
  groups: { kind: GrantKind; count: number; message?: string; fault?: Fault }[];
}

export const MAX_REPORT_MONTHS = 12;

/** The grants of one month, operator, provider and currency that cost anything. */
export interface CostRow {
  month: string;
  operatorId: number;
  operatorName: string | null;
  provider: ImportKind;
  currency: string;
  grants: number;
  /** In the currency. Null if that of any grant is not known. */
  amount: string | null;
  /** Of the grants whose cost is known. Null if there is none. */
  costEUR: string | null;
  /** How many are not in `costEUR`. */
  unknown: number;
}

/** `GET /campaigns/report`. */
export interface CostReport {
  providers: ImportKind[];
  items: CostRow[];
}
