import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { messageOf } from '../../core/values';
import { sha256 } from '../digest';
import { PLAN_ONCE } from './database';
import { outageOf } from './outages';

interface Session {
  client: pg.PoolClient;
  /** Of its process in PostgreSQL. */
  pid: number;
}

// PostgreSQL's own time-out misses an instance that hangs halfway through a statement or its answer.
const END_HUNG_BLOCKERS = `
  select pg_terminate_backend(pid) from pg_stat_activity
  where pid in (select unnest(pg_blocking_pids(waiting)) from unnest($1::int[]) as waiting)
    and application_name = 'pitboss writer' and usename = current_user
    and wait_event_type = 'Client' and state_change < now() - $2 * interval '1 millisecond'`;

/**
 * Asks, on a new connection, why a statement is slow. It may take as long as it needs while the
 * database works on it. After a network cut or a failover, TCP alone would wait a quarter of an hour.
 */
function watchStatements(config: pg.ClientConfig, timeoutMs: number) {
  /** The sessions that wait for an answer, and since when. */
  const running = new Map<Session, number>();
  const slowMs = Math.ceil(timeoutMs / 3);

  async function stillAlive(pids: number[]): Promise<number[]> {
    const probe = new pg.Client({ ...config, query_timeout: slowMs }).on('error', () => {});
    try {
      await probe.connect();
      await probe.query(END_HUNG_BLOCKERS, [pids, timeoutMs]);
      const { rows } = await probe.query<{ pid: number }>('select pid from pg_stat_activity');
      return rows.map(({ pid }) => pid);
    } catch (error) {
      // A refusal, such as of one connection too many, is a sign of life.
      return error instanceof pg.DatabaseError ? pids : [];
    } finally {
      void probe.end();
    }
  }

  async function cutOffLost() {
    const slow = [...running].filter(([, since]) => performance.now() - since >= slowMs);
    if (slow.length === 0) return;
    const alive = await stillAlive(slow.map(([{ pid }]) => pid));
    for (const [session, since] of slow) {
      if (running.get(session) === since && !alive.includes(session.pid)) {
        session.client.connection.stream.destroy();
      }
    }
  }

  const timer = setInterval(() => void cutOffLost(), slowMs / 2).unref();
  return { running, stop: () => clearInterval(timer) };
}

export interface PoolLimits {
  /** Connections for reading, and as many for writing. */
  databasePool: number;
  /** How long a lock is waited for, and how long a silent instance may keep one. */
  databaseTimeoutMs: number;
}

/** The driver's own errors have no code, or one that any socket could have. */
function withCode(error: unknown, code: string): Error {
  const causes: unknown[] = error instanceof AggregateError ? error.errors : [error];
  return Object.assign(new Error(causes.map(messageOf).join('; '), { cause: error }), { code });
}

function notConnected(error: unknown): never {
  if (error instanceof pg.DatabaseError && outageOf(error)) throw error;
  const isPoolFull = messageOf(error) === 'timeout exceeded when trying to connect';
  throw withCode(error, isPoolFull ? 'PG_POOL_FULL' : 'PG_UNREACHABLE');
}

const READ_ONLY_TRANSACTION = '25006';

/**
 * A pool whose failures say what is wrong with the database, and in which no wait is endless.
 * After a fail-over, connections stay with what has become a standby. So once one of them is refused
 * a write, none that is older is used again, in any pool that shares `standbys`.
 */
export function openPool(
  url: string,
  role: 'reader' | 'writer',
  limits: PoolLimits,
  standbys: { met: number },
  setUp = '',
): PostgresPool {
  const timeoutMs = limits.databaseTimeoutMs;
  const types = new pg.TypeOverrides();
  // Only safe integers are ever stored.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const config = {
    connectionString: url,
    types,
    application_name: `pitboss ${role}`,
    connectionTimeoutMillis: Math.ceil(timeoutMs / 3),
  };
  const pool = new pg.Pool({ ...config, max: limits.databasePool });
  const watch = watchStatements(config, timeoutMs);
  const prepared = new WeakMap<pg.PoolClient, PostgresPoolClient>();
  const broken = new WeakSet<pg.PoolClient>();
  const metBefore = new WeakMap<pg.PoolClient, number>();
  // A lost connection fails its query and leaves the pool; unheard, it would end the process.
  pool
    .on('error', () => {})
    .on('connect', (client) => {
      metBefore.set(client, standbys.met);
      client.on('error', () => broken.add(client));
    });

  async function prepare(client: pg.PoolClient): Promise<PostgresPoolClient> {
    const session = { client, pid: 0 };
    async function query(text: string, values?: unknown[]) {
      const name = text.endsWith(PLAN_ONCE) ? sha256(text).slice(0, 16) : undefined;
      watch.running.set(session, performance.now());
      try {
        return await client.query<Record<string, unknown>>({ name, text, values });
      } catch (error) {
        const isAnswer = error instanceof pg.DatabaseError;
        if (isAnswer && error.code === READ_ONLY_TRANSACTION) standbys.met++;
        throw !isAnswer && broken.has(client) ? withCode(error, 'PG_CONNECTION_LOST') : error;
      } finally {
        watch.running.delete(session);
      }
    }
    // A reader blocks no writer, and a backup keeps its snapshot open for as long as it needs.
    const idleMs = role === 'writer' ? timeoutMs : 0;
    try {
      // Compiling a statement takes longer than any of these runs, and nobody's scan may take every core.
      await query(`set lock_timeout = ${timeoutMs}; set jit = off; set max_parallel_workers_per_gather = 0;
        set idle_in_transaction_session_timeout = ${idleMs}; ${setUp}`);
      session.pid = Number((await query('select pg_backend_pid() as pid')).rows[0]?.pid);
    } catch (error) {
      client.release(true);
      throw error;
    }
    const own = {
      // Kysely's type also allows a cursor, which nothing here uses.
      query: query as unknown as PostgresPoolClient['query'],
      release: (discard?: boolean) => client.release(discard),
    };
    prepared.set(client, own);
    return own;
  }

  return {
    async connect() {
      for (;;) {
        const client = await pool.connect().catch(notConnected);
        if (metBefore.get(client) === standbys.met) return prepared.get(client) ?? prepare(client);
        client.release(true);
      }
    },
    end: () => pool.end().finally(watch.stop),
  };
}
