import type { Fault } from '../core/faults/fault';
import type { Values } from '../core/values';
import type { LedgerGrant } from './grants/wire';

export const MAX_OVERLAP_HOURS = 720;

/** The addresses that move or read players' money. An operator needs all of them to go live. */
export const WALLET_FIELDS = ['creditUrl', 'debitUrl', 'getBalanceUrl', 'rollbackUrl'] as const;

/** All the addresses that are a casino's own. */
export const ADDRESS_FIELDS = [...WALLET_FIELDS, 'authUrl', 'homeUrl'] as const;

/** Whether the secret before the last rotation still counts. The clock decides, not the job that clears it. */
export const isOverlapping = ({ previousSecretUntil }: Values, now = Date.now()) =>
  typeof previousSecretUntil === 'string' && Date.parse(previousSecretUntil) > now;

export const NO_OVERLAP = { previousSecret: null, previousSecretUntil: null };

/** What `secretsOf` reads. */
export const SECRET_FIELDS = ['secret', 'previousSecret', 'previousSecretUntil'];

/** The secrets that stand for an operator at this moment. */
export const secretsOf = (operator: Values): unknown[] =>
  isOverlapping(operator) ? [operator.secret, operator.previousSecret] : [operator.secret];

export type CheckName =
  | 'suspension'
  | 'wallet'
  | 'secret'
  | 'backOperator'
  | 'limits'
  | 'rates'
  | 'providers';

export interface Check {
  name: CheckName;
  ok: boolean;
  message: string;
  fault: Fault;
  /** The console's address at which it is put right. */
  link: string;
}

/** `GET /operators/{id}/readiness`. */
export interface Readiness {
  /** Null when nothing is missing of what the caller may read, but they may not read it all. */
  ready: boolean | null;
  items: Check[];
  /** The checks that the caller's rights or scope leave out, or cut short. */
  unchecked: CheckName[];
}

/** An item of `POST /operators/{id}/check-wallet`. */
export interface AddressCheck {
  field: string;
  /** `doubtful` was reached, and answered with an error or a redirect. */
  state: 'reached' | 'doubtful' | 'failed' | 'missing';
  message: string;
  fault: Fault;
}

export interface LobbyTable {
  tableId: number;
  name: string;
  /** How many currencies have a Default limit there. Absent without the right to Limits. */
  limits?: number;
}

export interface UsedCurrency {
  code: string;
  limits: number;
  /** Absent without the right to Currencies. */
  rate?: 'fresh' | 'stale' | 'missing';
}

export interface ProviderState {
  /** Its tab in the operator's form. */
  name: string;
  /** What keeps it from working. */
  message?: string;
  fault?: Fault;
}

/** `GET /operators/{id}/summary`. A part that the caller may not read is absent, and null is none. */
export interface OperatorSummary {
  /** The secret's last rotation, or else when the operator came into Pitboss. */
  secretSince: string | null;
  providers: ProviderState[];
  partner?: Values | null;
  backOperator?: { inStep: boolean } | null;
  tables: LobbyTable[];
  currencies?: UsedCurrency[];
  grants?: Pick<LedgerGrant, 'id' | 'kind' | 'delivery' | 'createdAt' | 'terms'>[];
}
