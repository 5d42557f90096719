import type { BatchProgress } from '../../../../../domain/grants/wire';
import type { Values } from '../../../../../core/values';
import type { Verdict } from '../rows';

/** What a back end said about the rows that it was sent. */
export interface Answer {
  /** By line. */
  verdicts: Map<number, Verdict>;
  /** Of the other rows. `pending` until delivery has ended. */
  rest: 'pending' | 'granted' | 'unknown';
  batch?: string | null;
  progress?: BatchProgress;
  /** Where the next question about the batch starts. */
  next?: number;
  message?: string;
  /** Errors that name no row that was sent. */
  strays?: string[];
  /** An existing back end's own count of a chips file. */
  details?: Values;
}

/** The back end said that it did nothing, though not with an HTTP error. */
export class Refusal extends Error {}
