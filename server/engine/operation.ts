import type { FastifyRequest, FastifySchema } from 'fastify';
import { canOpen, Role } from '../../core/access';
import type { Values } from '../../core/values';
import type { Actor, Context, Planning } from '../context';
import { serverFault } from '../faults';
import { Refusal } from '../refusal';
import type { InputForm } from '../store/input';
import type { PacedForm } from '../store/longInput';
import type { EffectKind } from './effect';
import type { Plan } from './planning';

/** Who may submit it: any user, the server alone, or those who may open one of the pages. */
export type Access = 'signed-in' | 'server' | { pages: readonly string[]; adminOnly?: boolean };

/** What comes before the plan has. It holds no lock, so it may be slow, and may ask the storage. */
export interface Preparing extends Planning {
  dryRun: boolean;
  /** The content of a file that the input names. After its last use, it need not stay in memory. */
  upload: (blob: string, use?: 'last use') => Promise<Uint8Array>;
  /** Stores a file that the changes will name, unless this is a dry run. */
  keep: (bytes: Uint8Array) => Promise<void>;
}

export interface Afterwards {
  context: Context;
  /** Starts the delivery of what is due. The given lanes cut their rest short. */
  deliver: (urged?: readonly string[]) => Promise<void>;
  /** Frees the idempotency key of a call that came to nothing. */
  forgetKey: () => Promise<void>;
}

type NameIn<Segment> = Segment extends `${infer Name}.${string}` ? Name : Segment;
export type ParametersOf<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer More}`
    ? Record<Name, string> & ParametersOf<More>
    : Record<NameIn<Rest> & string, string> & ParametersOf<Rest>
  : unknown;

type Whole<Http, Body, Query> = Body & Query & ParametersOf<Http>;

export interface Operation<Http = string, Body = Values, Query = Values, Prepared = unknown> {
  /** Stored in the audit and in waiting requests, so it must not change. */
  name: string;
  /** The audit entry's. */
  action: string;
  access: Access;
  /** Resources that its own right may change. Any other takes that resource's right. */
  covers?: readonly string[];
  /** Its route under `/api/v1`, as `POST /limits/derive`. The path's parameters join the input. */
  http?: Http & string;
  /** For OpenAPI: `tags`, `summary`, and whatever `input` does not say. */
  describe?: FastifySchema;
  bodyLimit?: number;
  input?: PacedForm<Body>;
  /** Query parameters that join the input. */
  query?: InputForm<Query>;
  /** Makes JSON of a request that is no plain form. `upload` gives a file's hash. */
  fromRequest?(
    request: FastifyRequest,
    upload: (bytes: Uint8Array) => string,
  ): Body | Promise<Body>;
  /** The kinds of effect that it may plan. */
  effects?: readonly EffectKind[];
  /** Its effects are commands: they go out at once, and the caller waits for the outcome. */
  isCommand?: true;
  /** It can take much time or memory, so one person's calls of such operations take turns. */
  isLong?: true;
  /** Its answer is never stored, so a repeat is refused where it would get that answer. */
  answersSecret?: true;
  prepare?(read: Preparing, input: Whole<Http, Body, Query>): Promise<Prepared>;
  plan(read: Planning, input: Whole<Http, Body, Query>, prepared: Prepared): Plan | Promise<Plan>;
  /** Completes the answer after the commit, and does so again for a repeat. */
  afterwards?(
    after: Afterwards,
    answer: unknown,
    input: Whole<Http, Body, Query>,
    prepared: Prepared,
  ): Promise<unknown>;
  /** The HTTP status of an answer that is not 200. */
  statusOf?(answer: unknown): number | undefined;
}

/** Declares a change. Export it from a file of a feature whose name ends in `operation(s).ts`. */
export const defineOperation = <
  const Http extends string,
  Body = unknown,
  Query = unknown,
  Prepared = undefined,
>(
  operation: Operation<Http, Body, Query, Prepared>,
) => operation as unknown as Operation;

export function needAccess(actor: Actor, access: Access): void {
  if (access === 'signed-in') return;
  const isIn =
    access === 'server' ? actor.id === null : access.pages.some((page) => canOpen(actor, page));
  if (!isIn) throw new Refusal(403, serverFault('access.page'));
  if (access !== 'server' && access.adminOnly && actor.type !== Role.Admin)
    throw new Refusal(403, serverFault('access.adminOnly'));
}
