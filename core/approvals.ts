import type { WriteVerb } from './access';
import type { AuditItem, Counts, Preview, Via } from './audit/wire';
import type { Fault } from './faults/fault';

export const RULES = 'approval-rules';
export const REQUESTS = 'change-requests';
export const REQUESTS_PAGE = `/${REQUESTS}`;

/** The `code` of a 428: a second person must approve the call, and nothing was saved. */
export const NEEDS_APPROVAL = 12;

export interface ApprovalRule {
  id: number;
  page: string;
  verbs: WriteVerb[];
  fromRows: number | null;
  fromEUR: number | null;
}

export interface Saying {
  message: string;
  fault: Fault;
}

/** Why a change needs a second person, and on which page they must have `approve`. */
export interface Hold extends Saying {
  page: string;
  /** Without one, the change is held because it would be a way round the rules. */
  rule?: ApprovalRule;
}

/** A dry run's answer says so if the real call would be held. */
export type HeldPreview = Preview & { holds?: Hold[] };

/** The query parameters that turn a call into a request. */
export interface Deferral {
  propose?: boolean;
  runAt?: string;
  revertAt?: string;
}

export const isDeferred = ({ propose, runAt, revertAt }: Deferral): boolean =>
  Boolean(propose || runAt || revertAt);

export const REQUEST_STATES = [
  'waiting',
  'scheduled',
  'applied',
  'reverted',
  'rejected',
  'withdrawn',
  'stale',
  'missed',
] as const;

export type RequestState = (typeof REQUEST_STATES)[number];

/** Each is `POST /change-requests/{id}/<step>`. */
export const STEPS = [
  'approve',
  'reject',
  'override',
  'review',
  'withdraw',
  'renew',
  'dismiss',
] as const;

export type Step = (typeof STEPS)[number];

/** What a list says of a request's plan. */
export interface Outline extends Counts {
  effectCount: number;
  digest: string;
  /** The one record that it is about, if there is just one. */
  item: AuditItem | null;
  /** What it grants in all, and the highest maximum that it sets. Null where none is known. */
  costEUR: number | null;
  maximumEUR: number | null;
}

export interface ChangeRequest extends Outline {
  id: number;
  state: RequestState;
  operation: string;
  action: string;
  resource: string;
  key: string | null;
  author: string;
  via: Via;
  /** The name of the API token that asked for `author`. */
  token: string | null;
  reason: string | null;
  createdAt: string;
  runAt: string | null;
  revertAt: string | null;
  /** What is still to happen by the clock. */
  next: 'run' | 'revert' | null;
  holds: Hold[];
  approver: string | null;
  /** An Admin applied it without approval. It needs a look until it has a `reviewer`. */
  overriddenBy: string | null;
  reviewer: string | null;
  /** What people have done with it, oldest first. */
  steps: { step: Step; by: string; at: string; reason: string | null }[];
  /** Why it is stale or missed, or why its revert has not worked yet. */
  cause: Saying | null;
  /** The first 100 of what its revert left as it was. */
  skipped: (Saying & { resource: string; key: string | null })[];
  skippedCount: number;
  /** The request that was made afresh from it. */
  renewedAs: number | null;
  /** What the caller may do with it now. */
  can: Step[];
}

/** What a request's state does not say: how its grants have fared, or that a table will stay closed. */
export interface Sequel extends Saying {
  isWell: boolean;
}

/** `GET /change-requests/{id}`. */
export interface WholeRequest extends ChangeRequest {
  preview: Preview;
  /** Who could approve it, while it waits. */
  possibleApprovers: string[];
  /** The audit entry of the change, once it is applied. */
  entry: number | null;
  sequel: Sequel | null;
}

export const REQUEST_VIEWS = ['inbox', 'upcoming'] as const;

/** `GET /change-requests/summary`. */
export interface RequestSummary {
  /** How many are in the caller's inbox, and how many of those are overrides. */
  inbox: number;
  overrides: number;
  /** Whether there is any rule or request at all. */
  isInUse: boolean;
  /** As `/limits:edit`, the caller's changes that a rule holds whatever their size. */
  alwaysHeld: string[];
  /** The resources of which some record has a request that is still to run, or to be reverted. */
  marked: string[];
}

/** `GET /change-requests/marks`, by a record's key. The id is null if the caller may not open it. */
export type Marks = Partial<
  Record<string, { id: number | null; state: RequestState; at: string | null }>
>;
