import type { Values } from '../../core/values';
import type { Context, Planning, Work } from '../context';
import type { Db } from '../db/database';
import { OutboundError } from '../outbound/exchange';
import { Refusal } from '../refusal';
import type { Outcome, Plan } from './planning';

/** Who asks an outside system for something. A repeat of one request has the same `id`. */
export interface Sender extends Values {
  id: string;
  actor: string;
  reason?: string;
}

export interface Try<Payload = Values> {
  id: string;
  payload: Payload;
  outcome: Outcome;
  /** It stays in the outbox for another try. */
  again: boolean;
}

/** How effects of one sort are sent. */
export interface EffectKind<Payload = Values> {
  name: string;
  /** Whether one that may already have arrived can be sent again. */
  repeatable(payload: Payload): boolean;
  /** How long after its record it may still go out. */
  worthMs?: number;
  /** It is tried until it expires. Any other is sent again only after a kill. */
  retries?: true;
  /** Throws unless the other side confirms. It runs in no transaction, and `work` only reads. */
  send(work: Work, payload: Payload, sender: Sender): Promise<unknown>;
  /** Words a failed call for whoever waits. */
  explain?(error: OutboundError, payload: Payload): Refusal;
  /** What follows here from a confirmed command. It is written with the command's audit entry. */
  confirmed?(read: Planning, payload: Payload, sender: Sender): Plan | Promise<Plan>;
  /** Stores what needs no audit entry of a confirmed command, at once. It may be called again. */
  keep?(context: Context, payload: Payload, sender: Sender, at: string): Promise<unknown>;
  /** Keeps a feature's own records in step with the queue, in the transaction that stores the outcomes. */
  tried?(db: Db, tries: Try<Payload>[], context: Context): Promise<void>;
  /** The same for effects that wait because the other side has asked for a pause. */
  putOff?(db: Db, ids: string[], until: number): Promise<void>;
}

export const defineEffect = <Payload>(kind: EffectKind<Payload>) => kind as unknown as EffectKind;

/** For a command that asks for a state. A second try does no harm, unless it comes much later. */
export const SETS_STATE = { repeatable: () => true, worthMs: 60_000 };

/** For any other. It is not worth sending once its caller has given up. */
export const ONLY_ONCE = { repeatable: () => false, worthMs: 15_000 };
