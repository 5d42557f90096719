import { chmodSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { Option, program } from 'commander';
import type { Tokens } from '../core/wire';
import { startCluster } from '../scripts/tasks/postgresCluster.js';
import { sqliteFileOf } from '../server/createServer';
import { readSettings } from '../server/settings';
import { chatExport, copy, memoryUnderLoad, scheduledCopy } from './bulk';
import { floorWithActivity, floorWithRecords } from './busyFloor';
import { floorWithStaff } from './connectedStaff';
import { diskEachDay } from './disk';
import { startEngine } from './engine';
import { chatSearch, mainLists, otherLists, riskLists } from './lists';
import { load, removeCopies } from './load';
import { openPlain } from './plainSql';
import { pull } from './pull';
import { storyPages } from './stories';
import { startSubject } from './subject';
import { PASSWORD, PLATFORM_KEY, type Bench } from './timing';

// `npm run bench`. docs/reference/measurements.md says what it measures.
// The real server answers a signed-in Admin, with its request log on and without compression.
// The client shares its cores, so only ratios within one run can be trusted.
// `--only` names parts, and `--work` some of the heavy work beside the floor.

/** The parts, by how many million messages and log entries they find stored. */
const PARTS: [times: number, parts: Record<string, (bench: Bench) => Promise<void>>][] = [
  [0, { diskEachDay }],
  [
    1,
    {
      mainLists,
      otherLists,
      riskLists,
      chatSearch,
      memoryUnderLoad,
      chatExport,
      copy,
      scheduledCopy,
      pull,
      floorWithActivity,
      floorWithStaff,
      floorWithRecords,
    },
  ],
  [10, { storyPages, floorTenTimes: floorWithActivity }],
];
/** PostgreSQL runs on the same machine, and its defaults are too small for this data. */
const SERVER_SIZE = [
  'shared_buffers=2GB',
  'max_wal_size=8GB',
  'maintenance_work_mem=1GB',
  'random_page_cost=1.1',
];

/** What the first minutes of a floor would do, in the middle of the measuring. */
const AS_IN_USE = [
  'vacuum analyze',
  'create extension if not exists pg_prewarm',
  `select pg_prewarm(oid) from pg_class where relkind = 'i' and relname ~ '__search_|playerId_tableId'`,
];

const options = program
  .name('npm run bench --')
  .addOption(
    new Option('--only <parts...>').choices(PARTS.flatMap(([, parts]) => Object.keys(parts))),
  )
  .addOption(new Option('--database <name>').choices(['sqlite', 'postgres']))
  .option('--keep <folder>', 'keep the loaded data here, for the next run')
  .option('--work <pattern>', 'run only the heavy works with such a name beside the floor')
  .option('--details', 'list every request')
  .parse()
  .opts<{ only?: string[]; database?: string; keep?: string; work?: string; details?: true }>();

const say = (line: string) => void process.stdout.write(`${line}\n`);
const beside = (name: string) => fileURLToPath(new URL(name, import.meta.url));

const folder = options.keep ?? mkdtempSync(path.join(tmpdir(), 'pitboss-bench-'));
const figures = new Map<string, Partial<Record<string, string>>>();

const engine = await startEngine();

/** Each size has a database of its own. That of none is made anew. */
async function databaseIn(cluster: string, times: number) {
  const [sql, name] = [openPlain(cluster), `stored_${times}`];
  if (times === 0) await sql.query(`drop database if exists ${name}`);
  const [found] = await sql.query('select 1 from pg_database where datname = ?', [name]);
  if (!found) await sql.query(`create database ${name}`);
  await sql.close();
  return cluster.replace(/postgres$/, name);
}

async function dataOf(name: string, times: number, cluster?: string) {
  const PITBOSS_DATA_DIR = path.join(folder, `${name}-${times}`);
  if (times === 0) rmSync(PITBOSS_DATA_DIR, { recursive: true, force: true });
  mkdirSync(PITBOSS_DATA_DIR, { recursive: true });
  return {
    PITBOSS_DATA_DIR,
    DATABASE_URL: cluster && (await databaseIn(cluster, times)),
    PITBOSS_SECRET_KEY: 'be'.repeat(32),
    PITBOSS_ADMIN_PASSWORD: PASSWORD,
    PORT: '0',
  };
}

async function measure(name: string, [times, parts]: (typeof PARTS)[number], cluster?: string) {
  const chosen = Object.entries(parts).filter(([part]) => options.only?.includes(part) ?? true);
  if (chosen.length === 0) return;
  const own = await dataOf(name, times, cluster);
  const { DATABASE_URL, PITBOSS_DATA_DIR } = own;
  const settings = readSettings(own);
  const loaded = path.join(PITBOSS_DATA_DIR, 'loaded');
  if (times > 0 && !existsSync(loaded)) {
    say(`Loading ${name} with ${times} million. This takes some minutes.`);
    await load(settings, times);
    writeFileSync(loaded, '');
  }
  const place = DATABASE_URL ?? sqliteFileOf(settings);
  const env = {
    ...own,
    PITBOSS_PLATFORM_KEY: PLATFORM_KEY,
    PITBOSS_GAME_URL: engine.url,
    PITBOSS_AGGREGATOR_URLS: engine.url,
    NODE_OPTIONS: process.env.NODE_OPTIONS,
  };
  const logOf = (subject: string) => path.join(PITBOSS_DATA_DIR, `${subject}.log`);
  const api = await startSubject([beside('../server/cli.js'), 'serve'], env, logOf('api'));
  const baseline = await startSubject([beside('baseline.js'), place], {}, logOf('baseline'));
  const sql = openPlain(place);
  if (DATABASE_URL && times > 0) for (const statement of AS_IN_USE) await sql.query(statement);

  engine.closed.clear();
  for (const { tableId } of await sql.query('select "tableId" from tables where closed = 1'))
    engine.closed.add(Number(tableId));

  const bench: Bench = {
    api,
    baseline,
    sql,
    engine,
    timeApart: async (statement) =>
      (await baseline.json<{ ms: number }>('/timed', { statement })).ms,
    times,
    work: new RegExp(options.work ?? ''),
    sqliteFile: DATABASE_URL ? undefined : place,
    emptyData: () => dataOf(name, 0, cluster),
    report(work, figure, met) {
      const cell = met === false ? `**Missed:** ${figure}` : figure;
      figures.set(work, { ...figures.get(work), [name]: cell });
      say(`${name}: ${work}: ${cell}`);
    },
    detail: (line) => options.details && say(`  ${line}`),
  };
  try {
    for (const [, run] of chosen) {
      const signIn = { username: 'admin', password: PASSWORD };
      api.useToken((await api.json<Tokens>('/token/get', signIn)).token);
      await run(bench);
    }
  } finally {
    await Promise.all([api.stop(), baseline.stop(), sql.close()]);
    if (options.keep && chosen.some(([part]) => /copy|Records/i.test(part)))
      await removeCopies(settings);
  }
}

const names = options.database ? [options.database] : ['sqlite', 'postgres'];
mkdirSync(folder, { recursive: true });
// The cluster may run as another user.
chmodSync(folder, 0o711);
try {
  for (const name of names) {
    const cluster =
      name === 'postgres'
        ? await startCluster(path.join(folder, 'cluster'), SERVER_SIZE)
        : undefined;
    try {
      for (const size of PARTS) await measure(name, size, cluster?.url);
    } finally {
      await cluster?.stop();
    }
  }
} finally {
  if (!options.keep) rmSync(folder, { recursive: true, force: true });
}

const memory = Math.round(totalmem() / 2 ** 30);
say(`\n${cpus().length} × ${cpus()[0]?.model}, ${memory} GB, Node.js ${process.version}\n`);
for (const cells of [
  ['Work (target)', ...names],
  ['---', ...names.map(() => '---')],
])
  say(`| ${cells.join(' | ')} |`);
for (const [work, cells] of figures)
  say(`| ${[work, ...names.map((name) => cells[name] ?? '')].join(' | ')} |`);
