import type { FastifyBaseLogger, FastifyInstance } from 'fastify';
import type { Expression, SqlBool } from 'kysely';
import { Role, type PageRights } from '../core/access';
import type { Catalog } from '../core/catalog';
import type { Said } from '../core/faults/fault';
import type { Resource } from '../core/resource';
import type { Key, Values } from '../core/values';
import type { Database, Db } from './db/database';
import type { TableSpec } from './db/tableSpec';
import type { FileStorage } from './outbound/fileStorage';
import type { Mailer } from './outbound/mail';
import type { Settings } from './settings';
import type { Body } from './store/input';

/** Who is acting: a signed-in user, or the server itself. */
export interface Actor extends PageRights {
  id: number | null;
  username: string;
  /** The only tables or operators whose rows exist for this actor. */
  scope: { table?: Key[]; operator?: Key[] };
}

/** What lives as long as the server does. */
export interface Context {
  settings: Settings;
  catalog: Catalog;
  database: Database;
  tables: ReadonlyMap<string, TableSpec>;
  /** By resource, the secret fields of earlier releases. Set once the data is upgraded. */
  formerSecrets: ReadonlyMap<string, string[]>;
  mailer: Mailer;
  storage: FileStorage;
  log: FastifyBaseLogger;
  hooksOf(resource: Resource): ResourceHooks;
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

/** One record's part in a change set. `before` is null for a creation, `after` for a removal. */
export interface Change {
  resource: Resource;
  before: Values | null;
  after: Values | null;
  /** The values that came with it but are not stored, less those that `prepare` took. */
  given: Values;
}

export type Comparison = [
  column: string,
  operator: '=' | '<>' | '>=' | '<=' | 'in',
  value: unknown,
];

/** Where a feature takes part in its resource's generated routes. */
export interface ResourceHooks {
  /** The resource whose record of the same key mirrors this one for as long as both exist. */
  twin?: string;
  /** Adjusts a merged record before it is validated. `before` is null on create. */
  prepare?(record: Values, before: Values | null, input: Values): Values;
  /** Turns one create call into several. Without a result, the body is taken as it is. */
  expand?(work: Work, body: Body): Promise<Body[] | undefined>;
  /**
   * Throws to refuse the planned changes, or returns further ones for the same set. Reads only.
   * `alongside` is what the set already has in other resources.
   */
  review?(work: Work, changes: Change[], alongside: Change[]): Promise<Change[] | undefined>;
  /** What a dry run says besides its counts, of the changes to this resource. */
  preview?(work: Work, changes: Change[]): Promise<Values>;
  /** Words the refusal of records that break the resource's `unique`. */
  duplicates?: (work: Work, records: Values[]) => Promise<Said>;
  /** Writes what lives outside the resource's tables, in the same transaction. */
  applied?(work: Work, changes: Change[]): Promise<void>;
  /** Fills in the `computed` fields of records that are about to be answered. */
  present?(work: Work, records: Values[]): Promise<void>;
  /** Replaces the condition of a declared filter. Kept counts can serve only a comparison. */
  filters?: Partial<Record<string, (value: unknown) => Expression<SqlBool> | Comparison>>;
}

export interface Job {
  everyMs: number;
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

/** The default export of `server/features/<name>/feature.ts`. */
export interface Feature {
  hooks?: Record<string, ResourceHooks>;
  tables?: TableSpec[];
  /** Adds routes under `/api/v1`. */
  routes?(api: FastifyInstance, context: Context): void;
  /** Adds routes elsewhere. */
  rootRoutes?(app: FastifyInstance, context: Context): void;
  /** Work to do at start and then at intervals. Every instance does it. */
  job?(context: Context): Job | undefined;
  gauges?: Gauge[];
  /** Adjusts data that was just restored, in the same transaction. Gives what to tell the person. */
  restored?(db: Db): Promise<string | undefined>;
  /** The records of a first start, by resource. */
  seed?: Record<string, Values[]>;
}

/** The server acting by itself, with every right. */
export const SYSTEM: Actor = {
  id: null,
  username: 'system',
  type: Role.Admin,
  allowedPages: null,
  scope: {},
};
