import { randomUUID } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { sql, type CompiledQuery } from 'kysely';
import { DAY_MS, MINUTE_MS } from '../../core/time';
import type { Values } from '../../core/values';
import type { Tokens } from '../../core/wire';
import type { Context } from '../context';
import { batchesOf, PLAN_ONCE, type Database, type Db } from '../db/database';
import { randomToken, sha256 } from '../digest';
import { bulkChangeBegan } from '../engine/audit/chain';
import type { Settings } from '../settings';
import { ACCOUNT_COLUMNS, accountOf, mayUsePassword, type Account } from './accounts';
import { authenticateToken, isApiToken } from './apiTokens';

const LIFETIMES = { access: 15 * MINUTE_MS, refresh: DAY_MS };
/** A used refresh token works this much longer, in case its reply never arrived. */
const ROTATION_GRACE = MINUTE_MS;

type Kind = keyof typeof LIFETIMES;
type Session = Values & {
  sessionId: string;
  kind: Kind;
  lastSeenAt: number;
  expiresAt: number;
  endsAt: number | null;
};

export interface SignedIn extends Account {
  /** An API token has none. */
  sessionId?: string;
}

/** Last-seen is written at most this often, so it may lag by as much. */
const touchInterval = ({ idleSeconds }: Settings) => Math.min(MINUTE_MS, (idleSeconds * 1000) / 4);

/** Sessions last seen before this have ended. The slack lets the console log out first. */
export const idleCutoff = (settings: Settings) =>
  Date.now() - settings.idleSeconds * 1000 - touchInterval(settings);

async function issueTokens(db: Db, sessionId: string): Promise<Tokens> {
  const [token, refreshToken] = [randomToken(), randomToken()];
  const row = (kind: Kind, secret: string) => ({
    hash: sha256(secret),
    sessionId,
    kind,
    expiresAt: Date.now() + LIFETIMES[kind],
  });
  await db
    .insertInto('sys_tokens')
    .values([row('access', token), row('refresh', refreshToken)])
    .execute();
  return { token, refreshToken };
}

export const originOf = ({ ip, headers }: FastifyRequest) => ({
  address: ip,
  agent: headers['user-agent']?.slice(0, 300),
});

export async function startSession(
  db: Db,
  userId: number,
  origin: { address?: string; agent?: string; endsAt?: number },
): Promise<Tokens> {
  const [id, now] = [randomUUID(), Date.now()];
  const session = { id, userId, ...origin, createdAt: now, lastSeenAt: now };
  await db.insertInto('sys_sessions').values(session).execute();
  return issueTokens(db, session.id);
}

/** Every request runs this, so it is one query, compiled once. */
const sessionQueries = new WeakMap<Database, CompiledQuery<Session>>();

const sessionQuery = ({ reader }: Database) =>
  reader
    .selectFrom('sys_tokens')
    .innerJoin('sys_sessions', 'sys_sessions.id', 'sessionId')
    .innerJoin(sql`users`.as('users'), (join) => join.on(sql<boolean>`users.id = "userId"`))
    .select(['sessionId', 'kind', 'lastSeenAt', 'expiresAt', 'endsAt'])
    .select(ACCOUNT_COLUMNS)
    .where('hash', '=', '')
    .modifyEnd(sql.raw(PLAN_ONCE))
    .compile();

async function findSession({ database, settings }: Context, db: Db, kind: Kind, token: string) {
  const query = sessionQueries.get(database) ?? sessionQuery(database);
  sessionQueries.set(database, query);
  const [session] = (await db.executeQuery<Session>({ ...query, parameters: [sha256(token)] }))
    .rows;
  const isLive =
    session?.kind === kind &&
    // A token cannot be renewed while a bulk change holds the writer, so it lasts until that ends.
    session.expiresAt > (bulkChangeBegan(database) ?? Date.now()) &&
    lasts(settings, session);
  return isLive ? session : undefined;
}

const lasts = (settings: Settings, { lastSeenAt, endsAt, type }: Values) =>
  Number(lastSeenAt) > idleCutoff(settings) &&
  (endsAt === null
    ? mayUsePassword(settings, { type: Number(type) })
    : Number(endsAt) > Date.now());

/** Of these sign-ins, those that still last, each with its row for `accountOf`. It keeps none alive. */
export async function lastingSessions({ database, settings }: Context, ids: string[]) {
  const found = new Map<string, Values>();
  for (const some of batchesOf(ids)) {
    const rows = await database.reader
      .selectFrom('sys_sessions')
      .innerJoin(sql`users`.as('users'), (join) => join.on(sql<boolean>`users.id = "userId"`))
      .select(['sys_sessions.id as sessionId', 'lastSeenAt', 'endsAt'])
      .select(ACCOUNT_COLUMNS)
      .where('sys_sessions.id', 'in', some)
      .execute();
    for (const row of rows) if (lasts(settings, row)) found.set(row.sessionId, row);
  }
  return found;
}

const touch = (db: Db, sessionId: string) =>
  db
    .updateTable('sys_sessions')
    .set({ lastSeenAt: Date.now() })
    .where('id', '=', sessionId)
    .execute();

export async function authenticate(
  context: Context,
  authorization = '',
  { keepsAlive = true } = {},
): Promise<SignedIn | undefined> {
  const { database, settings } = context;
  const token = /^Bearer (\S+)$/i.exec(authorization)?.[1];
  if (token && isApiToken(token)) return authenticateToken(context, token);
  const session = token && (await findSession(context, database.reader, 'access', token));
  if (!session) return undefined;
  const { sessionId, lastSeenAt } = session;
  if (keepsAlive && Date.now() - lastSeenAt >= touchInterval(settings)) {
    context.inBackground(touch(database.writer, sessionId));
  }
  const account = await accountOf(context, database.reader, session);
  return account.disabled ? undefined : Object.assign(account, { sessionId });
}

export function refreshSession(context: Context, refreshToken: string) {
  return context.database.writer.transaction().execute(async (db) => {
    const session = await findSession(context, db, 'refresh', refreshToken);
    if (!session) return undefined;
    // Touching first also locks the session against a log-out on another instance.
    const [touched] = await touch(db, session.sessionId);
    if (!touched?.numUpdatedRows) return undefined;
    await db
      .updateTable('sys_tokens')
      .set({ expiresAt: Math.min(session.expiresAt, Date.now() + ROTATION_GRACE) })
      .where('hash', '=', sha256(refreshToken))
      .execute();
    return issueTokens(db, session.sessionId);
  });
}

export async function endSession(db: Db, sessionId = ''): Promise<void> {
  await db.deleteFrom('sys_sessions').where('id', '=', sessionId).execute();
}

/** Ends the user's single sign-ons, and takes away the roles that those gave. */
export async function forgetSignOn(db: Db, userId: number): Promise<void> {
  const nothing = { ssoGroups: null, signedOnAt: null };
  await db.updateTable('sys_credentials').set(nothing).where('userId', '=', userId).execute();
  const own = db.deleteFrom('sys_sessions').where('userId', '=', userId);
  await own.where('endsAt', 'is not', null).execute();
}

export async function endSessionsOf(db: Db, userId: number, except = ''): Promise<void> {
  await db
    .deleteFrom('sys_sessions')
    .where('userId', '=', userId)
    .where('id', '<>', except)
    .execute();
}
