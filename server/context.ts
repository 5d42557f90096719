import type { FastifyBaseLogger, FastifyInstance } from 'fastify';
import type { Expression, SqlBool } from 'kysely';
import { Role, type PageRights } from '../core/access';
import type { Via } from '../core/audit/wire';
import type { Catalog } from '../core/catalog';
import type { Fault } from '../core/faults/fault';
import type { Encoding } from '../core/fields/kind';
import type { Resource } from '../core/resource';
import type { Key, Values } from '../core/values';
import type { ListBody } from '../core/wire';
import type { Comparison, Condition } from './db/condition';
import type { Database, Db, Schema } from './db/database';
import type { TableSpec } from './db/tableSpec';
import type { News, Topic } from './news';
import type { FileStorage } from './outbound/fileStorage';
import type { Mailer } from './outbound/mail';
import type { SecretKey } from './secretKey';
import type { Settings } from './settings';
import type { Progress, SubmitOptions } from './submitOptions';

/** Who is acting: a signed-in user, or the server itself. */
export interface Actor extends PageRights {
  id: number | null;
  username: string;
  /** The only tables or operators whose rows exist for this actor. */
  scope: { table?: Key[]; operator?: Key[] };
}

/** The server acting by itself, with every right. */
export const SYSTEM: Actor = {
  id: null,
  username: 'system',
  type: Role.Admin,
  allowedPages: null,
  scope: {},
};

/** Who asks for an operation, and how the request came. */
export interface Principal {
  actor: Actor;
  via: Via;
  address?: string;
  /** The sign-in that it came with. */
  session?: { id?: string; agent?: string };
  /** The caller wants no secret in the answer. */
  hidesSecrets?: boolean;
}

export const SERVER: Principal = { actor: SYSTEM, via: 'server' };
export const COMMAND_LINE: Principal = { actor: SYSTEM, via: 'command line' };

/** One call to an outside system. It is stored before it is made, so it holds no secret. */
export interface Effect {
  /** The name of its `EffectKind`. */
  kind: string;
  /** One lane never holds up another. The commands of a lane go out in order. */
  lane: string;
  payload: Values;
  /** For a feature that must find it again. */
  id?: string;
  /** In place of its kind's `worthMs`. */
  expiresAt?: number;
}

/** What lives as long as the server does. */
export interface Context {
  settings: Settings;
  catalog: Catalog;
  database: Database;
  tables: ReadonlyMap<string, TableSpec>;
  /** By resource, the secret fields of earlier releases. Set once the data is upgraded. */
  formerSecrets: ReadonlyMap<string, string[]>;
  secretKey: SecretKey;
  mailer: Mailer;
  storage: FileStorage;
  news: News;
  log: FastifyBaseLogger;
  hooksOf(resource: Resource): ResourceHooks;
  /** The names under which an audit item of this resource holds a secret, or names a person. */
  sealedNames: (resource: string) => readonly string[];
  /** The only way to change anything: runs an operation, and gives its answer. */
  submit(
    principal: Principal,
    name: string,
    input?: object,
    options?: SubmitOptions,
  ): Promise<unknown>;
  /** Records an effect of signing in, which is no operation, and waits until it is confirmed. */
  send(effect: Effect): Promise<void>;
  /** Audits what changes nothing. Like a command, it is durable at once and waits for no bulk change. */
  note(
    principal: Principal,
    action: string,
    event: { resource: string; key?: string; details: Values },
  ): Promise<void>;
  /** Where people reach the console. */
  publicUrl(): string;
  /** Aborted when the shutdown begins. A long job checks it. */
  stopping: AbortSignal;
  /** Runs a job off the request's path. A failure is logged, and shutdown waits for the job. */
  inBackground(job: Promise<unknown>): void;
}

/** One actor's reading or writing, on one connection. */
export interface Work {
  context: Context;
  db: Db;
  actor: Actor;
}

/** Work for someone who will get an answer. */
export interface Asked extends Work {
  principal: Principal;
}

/** What a plan works with. Its connection refuses to write. */
export interface Planning extends Asked {
  /** The one time of the whole plan, in ISO form. */
  now: string;
  /** In a scheduled request's rehearsal, when it is to run. */
  runsAt?: string;
  /** What the plan has made up, and the digest therefore leaves out. See `madeUp`. */
  generated: { texts: Set<string>; ids: Map<string, number> };
  /** The secrets that the actor has typed over without seeing them. See `readSecrets`. */
  retyped: string[];
  /** What it does not change, but what gives its changes their meaning. The digest covers it. */
  reliedOn: unknown[];
  dryRun: boolean;
  /** The caller's. */
  reason?: string;
  progress: Progress;
}

/** One record's part in a change set. `before` is null for a creation, `after` for a removal. */
export interface Change {
  resource: Resource;
  before: Values | null;
  after: Values | null;
  /** The values that came with it but are not stored, less those that `prepare` took. */
  given: Values;
  /** It only follows from another change, and needs no right of its own. */
  follows?: true;
  /** It comes from `planChanges`. The engine checks any other. */
  checked?: true;
}

export interface Body {
  input: Values;
  encoding: Encoding;
}

/** Gives the most that a record puts at stake, in euros, if that can be worked out. */
export type Valuer = (record: Values) => number | undefined;

/** Where a feature takes part in its resource's generated routes. */
export interface ResourceHooks {
  /** The resource whose record of the same key mirrors this one for as long as both exist. */
  twin?: string;
  /** For an actor with a scope: which rows are theirs, where no field of the record says so. */
  narrowing?(work: Work): Expression<SqlBool> | undefined;
  /** Adjusts a merged record before it is validated. `before` is null on create. */
  prepare?(record: Values, before: Values | null, input: Values, context: Context): Values;
  /** Turns one create call into several. Without a result, the body is taken as it is. */
  expand?(work: Work, body: Body): Promise<Body[] | undefined>;
  /**
   * Throws to refuse the planned changes, or returns further ones for the same set. Reads only.
   * `alongside` is what the set already has in other resources.
   */
  review?(work: Planning, changes: Change[], alongside: Change[]): Promise<Change[] | undefined>;
  /** Yields what follows from changes in other records, where those can be too many to hold. */
  follow?(read: Planning, changes: Change[]): AsyncIterable<Change[]>;
  /** Gives its own rules' check of a bulk change's batches, which `review` does not see. */
  checker?(work: Work): Promise<(changes: Change[]) => Promise<void>>;
  /** Takes this resource's part of each batch, and then gives what a dry run says of them. */
  previewer?(work: Work): { add(changes: Change[]): Promise<void>; done(): Promise<Values> };
  /** Whether a change only stops something, so that no approval rule holds it. */
  stops?: (change: Change) => boolean;
  /** For a rule's `fromEUR`. Without it, every change counts as above. */
  valuer?: (work: Work) => Promise<Valuer>;
  /** Says so if a change would be a way round the approval rules. Any rule then holds it. */
  bypass?: (work: Work, change: Change) => Promise<Fault | undefined> | Fault | undefined;
  /**
   * Lets a bulk edit take this many records, a batch at a time. It suits only a resource that nothing
   * refers to, and whose `review` judges each record by itself.
   */
  mostInBulk?: number;
  /** Words the refusal of records that break the resource's `unique`. */
  duplicates?: (work: Work, records: Values[]) => Promise<Fault>;
  /** Writes what lives outside the resource's tables, in the same transaction. */
  applied?(work: Work, changes: Change[]): Promise<void>;
  /** Fills in the `computed` fields of records that are about to be answered. */
  present?(work: Work, records: Values[]): Promise<void>;
  /** Replaces the condition of a declared filter. Kept counts can serve only a comparison. */
  filters?: Partial<Record<string, (value: unknown) => Expression<SqlBool> | Comparison>>;
  /** Gives the conditions of the remaining filters that are no field, from their typed `values`. */
  conditions?(work: Work, values: Values): Condition[];
  /** Answers the list for those who may read whole records. `usual` gives the generated answer. */
  list?(work: Work, query: Values, usual: () => Promise<ListBody>): Promise<ListBody>;
}

export interface Job {
  everyMs: number;
  /** It asks outside systems, or raises alarms. */
  watches?: true;
  run(): Promise<void>;
}

/** A metric that is read at every scrape, so it must not scan a large table. */
export interface Gauge {
  /** Without the prefix `pitboss_`. */
  name: string;
  help: string;
  /** With it, `read` gives a number for each of the label's values. */
  label?: string;
  read(context: Context): Promise<number | Record<string, number> | undefined>;
}

export type Routes = (app: FastifyInstance, context: Context) => void;

/** The default export of `server/features/<name>/feature.ts`. Operations have files of their own. */
export interface Feature {
  hooks?: Record<string, ResourceHooks>;
  tables?: TableSpec[];
  /** Adds routes that read, under `/api/v1`. */
  routes?: Routes | Routes[];
  /** Adds routes elsewhere. */
  rootRoutes?: Routes | Routes[];
  /** Work to do at start and then at intervals. Every instance does it. */
  job?(context: Context): Job | Job[] | undefined;
  gauges?: Gauge[];
  /** Who hears of what it announces, by the hint's name. */
  topics?: Record<string, Topic<Work>>;
  /** The names under which its records and audit items name a person. */
  personal?: string[];
  /** Moves the rows of an earlier format's table into its own, at the end of an upgrade. */
  takeOver?(upgrade: {
    schema: Schema;
    tables: TableSpec[];
    db: Db;
    apart: Db;
    /** The one that the data is still encrypted with. */
    secretKey: Context['secretKey'];
  }): Promise<unknown>;
  /** Adjusts data that was just restored, in the same transaction. Gives what to tell the person. */
  restored?(db: Db): Promise<string | undefined>;
  /** The records of a first start, by resource. */
  seed?: Record<string, Values[]>;
}
