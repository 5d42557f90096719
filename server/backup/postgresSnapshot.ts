import pg from 'pg';
import { quoted } from '../db/database';
import { selectFrom, type Snapshot, type StoredRow } from './snapshot';

const FETCH_ROWS = 2000;
const FETCH_BYTES = 2 * 1024 * 1024;

/** How many rows to fetch at a time, so that no fetch goes on once it has `FETCH_BYTES`. */
function* fetchCounts(sizes: number[]) {
  let [count, bytes] = [0, 0];
  for (const size of sizes) {
    count++;
    bytes += size;
    if (bytes < FETCH_BYTES) continue;
    yield count;
    [count, bytes] = [0, 0];
  }
  if (count > 0) yield count;
}

export async function postgresSnapshot(url: string): Promise<Snapshot> {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const client = new pg.Client({ connectionString: url, types, connectionTimeoutMillis: 10_000 });
  // A lost connection fails the next query; unheard, it would end the process.
  client.on('error', () => {});
  const query = async (text: string, values?: string[]) =>
    (await client.query<StoredRow>({ text, values, rowMode: 'array' })).rows;

  async function constrained(table: string, condition: string) {
    const rows = await query(
      `select attname from pg_constraint, unnest(conkey) with ordinality as part (number, place), pg_attribute
       where conrelid = $1::regclass and ${condition} and attrelid = conrelid and attnum = number
       order by place`,
      [quoted(table)],
    );
    return rows.map(([name]) => String(name));
  }

  await client.connect();
  await client
    // Whatever the cluster's own settings: every digit of a real, and as long as it takes.
    .query(
      `begin isolation level repeatable read read only;
       set local extra_float_digits = 3;
       set local statement_timeout = 0;
       set local idle_in_transaction_session_timeout = 0`,
    )
    .catch(async (error: unknown) => {
      await client.end();
      throw error;
    });
  return {
    keysOf: async (table) => ({
      primaryKey: await constrained(table, `contype = 'p'`),
      cascading: await constrained(table, `contype = 'f' and confdeltype = 'c'`),
    }),
    async *rowsOf(table) {
      // One cursor runs ahead with the rows' sizes, which it knows without reading long values.
      const lengths = table.columns
        .filter(({ type }) => ['text', 'json', 'bytes'].includes(type))
        .map(({ name }) => `coalesce(octet_length(${quoted(name)}), 0)`);
      const size = ['0', ...lengths].join(' + ');
      await query(`declare sizes no scroll cursor for ${selectFrom(table, [size])}`);
      await query(`declare contents no scroll cursor for ${selectFrom(table)}`);
      for (;;) {
        const sizes = (await query(`fetch ${FETCH_ROWS} from sizes`)).map(([each]) => Number(each));
        if (sizes.length === 0) break;
        for (const count of fetchCounts(sizes)) yield* await query(`fetch ${count} from contents`);
      }
      await query('close all');
    },
    close: () => client.end(),
  };
}
