import pg from 'pg';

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
export function watchStatements(config: pg.ClientConfig, timeoutMs: number) {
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
