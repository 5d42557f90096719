import type { Counts, Preview } from '../../core/audit/wire';
import type { Warned } from '../../core/faults/fault';
import type { Values } from '../../core/values';
import type { Adjustment } from './adjusting';
import type { Content, Place, Settings, Slot } from './limit';

/** The most limits that one call may create, change or remove. */
export const MAX_BULK_LIMITS = 200_000;

// The selects. Only the bundled server sends the optional fields.

export interface CurrencyOption {
  value: string;
  label: string;
  toEUR?: number;
  fractionDigits?: number;
}

export interface TableOption {
  value: number;
  label: string;
  gameType: number;
}

/** `GET /limits/filter`: the tables and currencies that an operator has limits for. */
export interface SourceOptions {
  tables: TableOption[];
  currencies: { value: string; label: string; limitType: number; limitTypeName: string }[];
}

// The bulk calls.

export interface CopyRequest {
  fromOperator: number;
  fromTables: number[];
  fromCurrencies: string[];
  fromLimitTypes?: number[];
  toOperators: number[];
  toTables: number[];
  toCurrencies: string[];
  toLimitTypes?: number[];
  rewriteExisting?: boolean;
  removeExtraLimits?: boolean;
}

export interface DeriveRequest {
  /** Without it, each operator's own limits are the source. */
  fromOperator?: number;
  fromCurrency: string;
  toOperators: number[];
  toCurrencies: string[];
  /** Without them, all that the source has. */
  tables?: number[];
  limitTypes?: number[];
  /** By currency, in place of the round one. */
  multipliers?: Record<string, number>;
  rewriteExisting?: boolean;
  /** It creates no limit. */
  onlyExisting?: boolean;
}

/** The list's own filter. */
export interface Filtered {
  filter: Values;
}

export type AdjustRequest = Filtered & Adjustment;

export interface FillRequest {
  operator: number;
  limitType?: number;
  cells: { tableId: number; currency: string }[];
  /** Exactly one of these two. */
  fromOperator?: number;
  templateId?: number;
  rewriteExisting?: boolean;
}

export interface Multiplier {
  currency: string;
  /** Units of this currency for one of the source's. */
  rate: number;
  round: number;
  used: number;
}

/** What a bulk call says besides its changes, in a dry run and when applied. */
export interface BulkNotes extends Warned {
  /** Targets that already hold these values. */
  unchanged: number;
  /** Targets that hold other values, and stay because `rewriteExisting` is off. */
  kept: number;
  /** Targets for which the source has no limit. */
  missing: number;
  /** Derive's targets that do not exist, and are not created. */
  absent?: number;
  /** Limits that have none of the amounts to adjust. */
  lacking?: number;
  multipliers?: Multiplier[];
}

/** The limits that go from the same values to the same values. */
export interface ChangeGroup extends Pick<Slot, 'currency' | 'limitType'>, Warned {
  count: number;
  operators: number[];
  tables: number[];
  before: Content | null;
  after: Content | null;
}

/** One operator's limits that stop following one template. */
export interface Unlinked extends Pick<ChangeGroup, 'count' | 'operators' | 'tables'> {
  templateId: number;
  currencies: string[];
}

export interface LimitsSummary extends Counts {
  /** How many limits would leave their template, and the first groups of them. Absent if none would. */
  leavingTemplate?: { count: number; groups: Unlinked[] };
  /** How many limits have a warning. */
  warned: number;
  /** Removals first, then those with warnings. */
  groups: ChangeGroup[];
  /** How many limits are in no listed group. */
  unlisted: number;
}

/** The answer to `?dryRun=true`. It has `limits` whenever the call would change any. */
export interface LimitsPreview extends Preview, Partial<BulkNotes> {
  limits?: LimitsSummary;
}

export interface BulkResult extends Counts, BulkNotes {
  message: string;
}

export interface CoverageCell extends Pick<Slot, 'tableId' | 'currency'>, Warned {
  id: number;
  min?: number;
  max?: number;
  templateId: number | null;
  /** On a page, how many warnings are left out. */
  moreWarnings?: number;
}

export const GAPS = ['missing', 'suspicious'] as const;

/** What can be wrong with a cell. */
export type Gap = (typeof GAPS)[number];

/** `GET /limits/coverage?page=`: one operator's limits of one type, on some tables. */
export interface Coverage {
  tables: { tableId: number; name: string }[];
  cells: CoverageCell[];
  /** Every page's columns, each with how many limits it has on all tables. */
  currencies: { code: string; set: number; isAdded: boolean }[];
  /** Of all tables, whichever are asked for. */
  tableCount: number;
  pagination: { page: number; perPage: number; totalCount: number };
}

/** The most cells that are found at once, which a fill's body has room for. */
export const MAX_FOUND_CELLS = 50_000;

/** `GET /limits/coverage/gaps`: how many cells are missing or suspicious, and the first of them. */
export interface FoundCells {
  total: number;
  items: { tableId: number; currencies: string[] }[];
}

/** An operator, and the operator or the template that it is compared with. */
export interface Sides {
  operator: number;
  fromOperator?: number;
  templateId?: number;
}

export const DIFFERENCES = ['different', 'missing', 'extra'] as const;

/** The operator's limit has other values, or it lacks one, or it alone has one. */
export type DifferenceKind = (typeof DIFFERENCES)[number];

export interface Difference extends Place {
  kind: DifferenceKind;
  own: Content | null;
  other: Content | null;
}

/** `GET /limits/compare`: a page of the differences. */
export interface Comparison {
  items: Difference[];
  counts: Record<DifferenceKind | 'same', number>;
  pagination: { limit: number; offset: number; totalCount: number };
}

export interface MatchRequest extends Sides {
  kind?: DifferenceKind;
  places?: Place[];
  removeExtraLimits?: boolean;
}

/** `GET /table-limits`: the Default limit's tabs, and beside them each VIP type by its name. */
export type CheckedLimits = Record<string, Settings[string] | Settings>;
