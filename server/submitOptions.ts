import type { Deferral, Hold } from '../core/approvals';
import type { Encoding } from '../core/fields/kind';
import type { ProgressReport } from '../core/wire';
import type { Db } from './db/database';
import type { Refusal } from './refusal';

export interface SubmitOptions extends Deferral {
  /** Answer with the plan, and change and send nothing. */
  dryRun?: boolean;
  /** A dry run's. The operation is refused unless its plan is still that one. */
  digest?: string;
  reason?: string;
  /** A repeat with the same key at the same route acts once. */
  idempotency?: { key: string; route: string[] };
  /** Of the input. Forms send text. */
  encoding?: Encoding;
  /** The files that the input names by their hashes, as far as they are not stored yet. */
  uploads?: Map<string, Uint8Array>;
  progress?: Progress;
  turn?: Turn;
}

/** What the caller of long work is told. `begin` and `advance` throw once it is canceled. */
export interface Progress {
  begin(stage: NonNullable<ProgressReport['stage']>): void;
  /** How many rows the stage has. */
  expect(total: number): void;
  /** The engine counts a plan's changes. A plan counts the rows that give none. */
  advance(count?: number): void;
  /** Asks one last time, just before the commit. */
  needWanted(): Promise<void>;
}

/**
 * A stored request's one turn to run. `begin` and `end` run under the audit's lock: in the change's
 * own transaction, or for a command before it is recorded and after its outcome is known.
 */
export interface Turn {
  /** For the audit. A command that was recorded under this name is never recorded again. */
  request: string;
  approvers: string[];
  /** Whether the request has been cleared of this hold. */
  clears(hold: Hold): boolean;
  /** Throws unless the turn is still to be taken. */
  begin(db: Db): Promise<void>;
  end(db: Db, failure?: { refusal: Refusal; mayBeDone: boolean }): Promise<void>;
}
