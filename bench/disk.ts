import { arrivals, EACH_SECOND } from './floor';
import { PLATFORM_KEY, type Bench } from './timing';

// Messages and ids are short, and `details` has about 110 characters, so a real floor may take more.

const SECONDS = 300;

async function bytesStored({ sql, sqliteFile }: Bench) {
  const [row] = await sql.query(
    sqliteFile
      ? `select sum(pgsize) as size from dbstat('activity', 1)`
      : 'select pg_database_size(current_database()) as size',
  );
  return Number(row?.size);
}

/** Sends the floor into empty data, as quickly as it is taken. The first minutes also fill what is stored only once. */
export async function diskEachDay(bench: Bench): Promise<void> {
  const [platform, next] = [bench.api.platformAs(PLATFORM_KEY), arrivals()];
  const start = Date.now() - 2 * SECONDS * 1000;
  let before = 0;
  for (let second = 0; second < 2 * SECONDS; second++) {
    if (second === SECONDS) before = await bytesStored(bench);
    const at = new Date(start + second * 1000).toISOString();
    await Promise.all([
      platform.drain('/chat-messages', next.messages(at, EACH_SECOND.messages)),
      platform.drain('/logs', next.logs(at, EACH_SECOND.logs)),
    ]);
  }
  const eachDay = (((await bytesStored(bench)) - before) * 86_400) / SECONDS / 1e9;
  bench.report(
    'Disk that a day of the floor takes (≤ 15 GB)',
    `${eachDay.toFixed(1)} GB`,
    eachDay <= 15,
  );
}
