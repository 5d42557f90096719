import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { aProxy } from '../../testing/records';
import { startServer } from '../../testing/startServer';
import { onPostgres } from '../../testing/temporaryData';
import { bulkChangeBegan, changeTransaction } from './chain';

it.runIf(onPostgres)('saves outwait a bulk change that is longer than the time-out', async () => {
  const server = await startServer({ env: { PITBOSS_DATABASE_TIMEOUT_MS: '3000' } });
  const { database } = server.context;
  const bulk = changeTransaction(database, (db) => sql`select pg_sleep(4.5)`.execute(db));
  await expect.poll(() => bulkChangeBegan(database)).toBeDefined();
  const saves = [1, 2].map(() => server.admin.post('/proxies', aProxy()));
  await bulk;
  expect((await Promise.all(saves)).map(({ status }) => status)).toEqual([200, 200]);
});
