import { canOpen, type PageRights } from '../core/access';
import { AUDIT_PAGE, type AuditEntry } from '../core/audit/wire';
import type { Fault } from '../core/faults/fault';
import { KINDS, type GrantKind } from './grants/columns';
import type { Delivery } from './grants/wire';

const PAGES_BEHIND = {
  tables: ['/table-operations', '/tables'],
  aggregators: ['/aggregator'],
  unlimited: ['/limits'],
  rates: ['/currencies'],
  grants: Object.values(KINDS).map(({ page }) => page),
  changes: [AUDIT_PAGE],
};

export type CardName = keyof typeof PAGES_BEHIND;

/** Where this user acts on a card. Without such a page they have neither the card nor its data. */
export const pageBehind = (user: PageRights, card: CardName): string | undefined =>
  PAGES_BEHIND[card].find((page) => canOpen(user, page));

/** The resources that a new install needs a record of, in an order that their references allow. */
export const RECORD_STEPS = ['operators', 'tables', 'sources', 'limits', 'dealers'] as const;

export interface Step {
  /** `game` is the connection to the game back end. */
  name:
    | (typeof RECORD_STEPS)[number]
    | 'users'
    | 'game'
    | 'mail'
    | 'signOn'
    | 'roles'
    | 'rule'
    | 'backup';
  done: boolean;
  /** Its settings are there, but it has not been seen to work. */
  isSet?: true;
  /** Why not, if that is known. */
  fault?: Fault;
  message?: string;
}

export interface TableName {
  tableId: number;
  name: string;
}

export interface Undelivered {
  kind: GrantKind;
  delivery: Exclude<Delivery, 'delivered'>;
  count: number;
}

/** A refusal is final, so it counts only for this long after the grant was made. */
export const REFUSED_HOURS = 24;

/** `GET /overview`. The tables' and the aggregators' states have calls of their own. */
export interface Overview {
  /** Those that it was read with. An open tab may know older ones. */
  rights: PageRights;
  /** Those of setting up. Only an Admin has any. */
  steps: Step[];
  tables?: TableName[];
  /** The tables that have no limit at all. */
  unlimited?: TableName[];
  /** `stale` are those older than `days`, oldest first. `auto` counts all Auto rates. */
  rates?: {
    auto: number;
    days: number;
    stale: { code: string; fullName: string; updated: string }[];
  };
  grants?: Undelivered[];
  /** Newest first. */
  changes?: AuditEntry[];
}
