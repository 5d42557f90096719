import pg from 'pg';
import { expect } from 'vitest';
import { cleanUp } from '../../testing/cleanUp';

/** A connection beside the server's own. */
export async function connectTo(connectionString: string, application_name = 'test') {
  const client = new pg.Client({ connectionString, application_name }).on('error', () => {});
  await client.connect();
  cleanUp(async () => client.connection.stream.destroy());
  return client;
}

/** Takes the lock that every audited write needs, until the client commits. */
export async function holdAuditLock(url: string, name?: string) {
  const client = await connectTo(url, name);
  await client.query('begin; update sys_audit_head set id = 1');
  return client;
}

export async function untilWaitingForLock(url: string, count: number) {
  const client = await connectTo(url);
  const waiting = `select from pg_stat_activity
    where datname = current_database() and wait_event_type = 'Lock'`;
  await expect.poll(async () => (await client.query(waiting)).rowCount).toBe(count);
}
