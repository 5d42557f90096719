import type { KyselyPlugin } from 'kysely';
import type { AuditItem, Counts, Preview } from '../../core/audit/wire';
import type { Fault } from '../../core/faults/fault';
import { isoOf } from '../../core/time';
import type { Values } from '../../core/values';
import type { Actor, Change, Context, Effect, Planning, Principal, Work } from '../context';
import type { Db } from '../db/database';
import { OutboundError } from '../outbound/exchange';
import type { Listed } from '../pace';
import { Refusal } from '../refusal';
import type { Progress } from '../submitOptions';

/** Marks a secret, a random id or a time, so that a preview's digest holds for the real change. */
export function madeUp({ generated }: Planning, text: string): string {
  generated.texts.add(text);
  return text;
}

export const timeAhead = (read: Planning, ms: number) =>
  madeUp(read, isoOf(Date.parse(read.now) + ms));

const READ_ONLY: KyselyPlugin = {
  transformQuery({ node }) {
    if (node.kind === 'SelectQueryNode' || node.kind === 'RawNode') return node;
    throw new Error('A plan can only read');
  },
  transformResult: ({ result }) => Promise.resolve(result),
};

export const UNWATCHED: Progress = {
  begin() {},
  expect() {},
  advance() {},
  needWanted: () => Promise.resolve(),
};

export function planningOn(
  context: Context,
  db: Db,
  principal: Principal,
  progress = UNWATCHED,
): Planning {
  const now = new Date().toISOString();
  const generated = { texts: new Set([now]), ids: new Map<string, number>() };
  return {
    context,
    db: db.withPlugin(READ_ONLY),
    actor: principal.actor,
    principal,
    now,
    generated,
    retyped: [],
    reliedOn: [],
    dryRun: false,
    progress,
  };
}

/** The writing connection, inside the operation's transaction. */
export interface Writing extends Work {
  /** The number of the audit entry that is being made. */
  entryId: number;
}

export interface EventWeight {
  rights?: readonly string[];
  rows?: number;
  /** In euros. */
  cost?: number;
  /** The tables and the operators that someone with only some must have, to see it. */
  scope?: Required<Actor['scope']>;
}

/** All that an operation would do. Making one changes nothing. */
export interface Plan {
  /**
   * A list is one batch. A large plan yields many, of some hundreds, and only the few that are
   * being checked and written are held. A batch may refer to what an earlier one makes, but the plan
   * reads the data as it was before all of them.
   */
  changes?: Change[] | AsyncIterable<Change[]>;
  /** Nothing follows from its changes, since it brings every record as another system has it. */
  isWhole?: true;
  /** Keeps those of a `follow` hook's changes that the plan does not make in its own way. */
  following?(changes: Change[]): Promise<Change[]>;
  effects?: Listed<Effect>;
  /** What the audit records of anything that is no record of a resource. */
  event?: { resource: string; key?: string; details?: Values; items?: Listed<AuditItem> };
  /** The rules have had their say on such a change before. It is still held if it is a way round them. */
  isSpared?(change: Change, valueOf: (record: Values | null) => number): boolean;
  /** What approvals see of the event. By default it has no value, and takes the operation's rights. */
  weigh?(): Promise<EventWeight> | EventWeight;
  /** The event would be a way round the approval rules, so that any rule holds it. */
  bypass?: { page: string; fault: Fault };
  /** A dry run describes the plan all the same, but it can be neither applied nor stored. */
  refused?: Refusal;
  /** It stores or decides a request, whose preview and digest stand for its own. */
  standsFor?: Preview;
  /** In place of the operation's. */
  action?: string;
  /** Where the caller gives none. */
  reason?: string;
  /** Takes out of the reason what must not be recorded. */
  censor?(reason: string): string;
  /** What a dry run says besides. It is read after the last batch. */
  notes?: object;
  /** Writes what `event` describes, after the changes. */
  write?(work: Writing): Promise<unknown>;
  /** Runs last, in the same transaction. Without it the answer is "Success". */
  answer?(work: Work, counts: Counts): unknown;
  /** Words the failure of a command that has several effects. */
  refusal?(outcomes: Outcome[]): Refusal;
}

/** What became of one try. */
export type Outcome =
  | { state: 'confirmed'; result?: unknown }
  | {
      state: OutboundError['outcome'];
      status: number;
      fault: Fault;
      /** The server stopped before it could write down the answer. */
      cutOff?: true;
      retryAt?: number;
    };
