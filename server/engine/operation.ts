import type { FastifyRequest, FastifySchema } from 'fastify';
import { canOpen, isAdmin, may, rightTo, type AccessVerb } from '../../core/access';
import type { Sequel } from '../../core/approvals';
import type { AuditItem } from '../../core/audit/wire';
import type { Resource } from '../../core/resource';
import type { Values } from '../../core/values';
import type { Actor, Context, Planning, Principal, Work } from '../context';
import { serverFault } from '../faults';
import { Refusal } from '../refusal';
import type { InputForm } from '../store/input';
import type { PacedForm } from '../store/longInput';
import type { EffectKind } from './effect';
import type { Plan } from './planning';

/** One of the verbs on one of the pages. By default an operation takes `edit`, and a read `view`. */
export interface PageAccess {
  pages: readonly string[];
  verbs?: readonly AccessVerb[];
  adminOnly?: boolean;
}

/** Who may ask: any user or API token, any user but no token, the server alone, or those with a right. */
export type Access = 'signed-in' | 'in-person' | 'server' | PageAccess;

/** What comes before the plan has. It holds no lock, so it may be slow, and may ask the storage. */
export interface Preparing extends Planning {
  /** The content of a file that the input names. After its last use, it need not stay in memory. */
  upload: (blob: string, use?: 'last use') => Promise<Uint8Array>;
  /** Stores a file that the changes will name, unless this is a dry run. */
  keep: (bytes: Uint8Array) => Promise<void>;
}

export interface Afterwards {
  context: Context;
  principal: Principal;
  /** Starts the delivery of what is due. The given lanes cut their rest short. */
  deliver: (urged?: readonly string[]) => Promise<void>;
  /** Frees the idempotency key of a call that came to nothing. */
  forgetKey: () => Promise<void>;
}

export interface Opposite {
  /** The name of the operation that starts one thing. */
  name: string;
  /** The keys of the things that a plan stops, from its event's details. */
  keysIn(details: Values): string[];
  inputFor(key: string): Values;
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
  /** Resources that its own right may change. Any other change takes its verb on its resource's page. */
  covers?: readonly string[];
  /** Its route under `/api/v1`, as `POST /limits/derive`. The path's parameters join the input. */
  http?: Http & string;
  /** For OpenAPI: `tags`, `summary`, and whatever `input` does not say. */
  describe?: FastifySchema;
  bodyLimit?: number;
  input?: PacedForm<Body>;
  /** Query parameters that join the input. */
  query?: InputForm<Query>;
  /** Those of them that are refused if blank, since it would then act without them. */
  safeguards?: readonly string[];
  /** Makes JSON of a request that is no plain form. `upload` gives a file's hash. */
  fromRequest?(
    request: FastifyRequest,
    upload: (bytes: Uint8Array) => string,
    context: Context,
  ): Body | Promise<Body>;
  /** The kinds of effect that it may plan. */
  effects?: readonly EffectKind[];
  /** Its effects are commands: they go out at once, and the caller waits for the outcome. */
  isCommand?: true;
  /** No approval rule holds it: it stops something, or changes nothing that a rule is about. */
  neverHeld?: true;
  /**
   * It only `write`s this table, which is kept `apart`. So it waits for no bulk change, is neither
   * held nor audited, and must be safe to repeat.
   */
  apart?: string;
  /** In place of its `access`, the rights whose rules apply to its event and to what it `covers`. */
  ruledAs?: readonly string[];
  /** It can be neither proposed nor scheduled. Nor can one that is `in-person` or `answersSecret`. */
  onlyNow?: true;
  /** For a command that stops things: how a `revertAt` starts them again. */
  opposite?: Opposite;
  /** It can take much time or memory, so one person's calls of such operations take turns. */
  isLong?: true;
  /** Its answer is never stored, so a repeat is refused where it would get that answer. */
  answersSecret?: true;
  /** Its answer is a whole record of this resource, of which the caller gets what they may see. */
  answersRecord?: Resource;
  prepare?(read: Preparing, input: Whole<Http, Body, Query>): Promise<Prepared>;
  plan(read: Planning, input: Whole<Http, Body, Query>, prepared: Prepared): Plan | Promise<Plan>;
  /** Completes the answer after the commit, and does so again for a repeat. */
  afterwards?(
    after: Afterwards,
    answer: unknown,
    input: Whole<Http, Body, Query>,
    /** For a repeat it prepares only now, and may be refused although the first try was not. */
    prepared: () => Promise<Prepared>,
  ): Promise<unknown>;
  /** Its input for a request that is made afresh. `previewed` is what it would have done at first. */
  afresh?(input: Body, previewed?: AuditItem): Body;
  /** How things have gone since a request was applied. `key` is that of its entry's first item. */
  sequel?(work: Work, key: string): Promise<Sequel>;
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

export const canWait = ({ access, answersSecret, onlyNow }: Operation) =>
  access !== 'in-person' && !answersSecret && !onlyNow;

export const writeAccess = (resource: Resource, ...verbs: AccessVerb[]): PageAccess => ({
  pages: [resource.page],
  verbs: verbs[0] ? verbs : ['edit'],
  adminOnly: resource.adminWrites,
});

/** Names the right that is missing, unless the whole page is. */
export function lacking(actor: Actor, verb: AccessVerb, pages: readonly string[]): Refusal {
  const open = pages.find((page) => canOpen(actor, page));
  const page = open ?? (actor.token && pages[0]);
  if (!page) return new Refusal(403, serverFault('access.page'));
  const right = rightTo(page, verb);
  return new Refusal(
    403,
    serverFault(actor.token ? 'access.tokenRight' : 'access.right', { right }),
  );
}

export function needAccess(actor: Actor, access: Access, usual: AccessVerb = 'view'): void {
  if (access === 'in-person' && actor.token) throw new Refusal(403, serverFault('access.noToken'));
  if (access === 'server' && actor.id !== null) throw new Refusal(403, serverFault('access.page'));
  if (typeof access === 'string') return;
  const { pages, verbs = [usual], adminOnly } = access;
  if (adminOnly) needAccess(actor, 'in-person');
  if (adminOnly && !isAdmin(actor) && pages.some((page) => canOpen(actor, page)))
    throw new Refusal(403, serverFault('access.adminOnly'));
  const isAllowed = pages.some((page) => verbs.some((verb) => may(actor, verb, page)));
  if (!isAllowed || (adminOnly && !isAdmin(actor))) throw lacking(actor, verbs[0] ?? usual, pages);
}
