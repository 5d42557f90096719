import type { Fault } from '../faults/fault';
import type { Values } from '../values';

export const AUDIT_PAGE = '/audit';

/**
 * What stands for a secret. Sent back in a write, it keeps the stored one. The second is a secret
 * that differs from the one before.
 */
export const HIDDEN = '(hidden)';
export const CHANGED = '(changed)';
/** In a preview, what is drawn at random when the change is saved. */
export const GENERATED = '(generated)';

/** The `resource` of an item that describes a command or an event, and no record. */
export const DETAILS = 'commands';

export interface AuditItem {
  resource: string;
  key: string;
  /** Null for a creation. */
  before: Values | null;
  /** Null for a removal. */
  after: Values | null;
}

/**
 * A record of `GET /audit`. `before` and `after` are those of the one record that it is about, or
 * that the filter names. A bulk change has neither, nor a `key`: see `GET /audit/{id}/items`.
 */
export interface AuditEntry extends Pick<AuditItem, 'before' | 'after'> {
  id: number;
  at: string;
  actor: string;
  address: string | null;
  action: string;
  resource: string | null;
  key: string | null;
  reason: string | null;
  /** How the change came, and its operation's name. Older entries have neither. */
  via?: Via | null;
  operation?: string | null;
  /** The name of the API token that acted for `actor`. */
  token?: string | null;
  /** Names the one try that made it. */
  request?: string | null;
  /** The id of the request that it carried out, reverted or is about. */
  changeRequest?: number | null;
  /** An Admin made it without the approval that it needed. It is `open` until someone reviews that. */
  override?: 'open' | 'reviewed';
  approvers?: string[];
  itemCount: number;
  /** Why it can never be undone by this viewer. A dry run tells whether it can be now. */
  final: string | null;
  finalFault?: Fault;
  /** The entry that undid it, and the one that it undid. */
  undoneBy: number | null;
  undoes: number | null;
}

/** `GET /audit/filters`: what the viewer can filter by. */
export interface AuditFilters {
  resources: { value: string; label: string }[];
  actions: string[];
}

export interface Counts {
  created: number;
  updated: number;
  removed: number;
}

/** The answer to any operation's `?dryRun=true`. An operation may add notes of its own. */
export interface Preview extends Counts {
  /** The first 100, with secrets masked. */
  items: AuditItem[];
  /** The first 100 things that would be sent to an outside system. */
  effects: { kind: string; payload: Values }[];
  effectCount: number;
  /** Sent back as `?digest=`, it lets through only what was previewed. */
  digest: string;
  warnings?: string[];
  warningFaults?: Fault[];
  /** What the change cannot do, such as bring back a secret. */
  notes?: string[];
  noteFaults?: Fault[];
}

/** How a change came. */
export type Via = 'console' | 'token' | 'schedule' | 'command line' | 'server';
