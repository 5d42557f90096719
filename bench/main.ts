import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { cpus, tmpdir, totalmem } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { Option, program } from 'commander';
import type { Tokens } from '../core/wire';
import { startCluster } from '../scripts/tasks/postgresCluster.js';
import { sqliteFileOf } from '../server/createServer';
import { readSettings } from '../server/settings';
import { chatExport, copy, memoryUnderLoad, stopDuringCopy } from './bulk';
import { load, removeCopies } from './data';
import { chatSearch, mainLists, otherLists } from './lists';
import { openPlain } from './plainSql';
import { startSubject } from './subject';
import type { Bench } from './timing';

// `npm run bench`. docs/performance.md says what it measures.

const PARTS = {
  mainLists,
  otherLists,
  chatSearch,
  memoryUnderLoad,
  chatExport,
  copy,
  stopDuringCopy,
};
const SERVER_SIZE = ['shared_buffers=2GB', 'max_wal_size=8GB', 'random_page_cost=1.1'];
const PASSWORD = 'Bench-password-1';

const options = program
  .name('npm run bench --')
  .addOption(new Option('--only <parts...>').choices(Object.keys(PARTS)))
  .addOption(new Option('--database <name>').choices(['sqlite', 'postgres']))
  .option('--keep <folder>', 'keep the loaded data here, for the next run')
  .option('--details', 'list every request')
  .parse()
  .opts<{ only?: string[]; database?: string; keep?: string; details?: true }>();

const say = (line: string) => void process.stdout.write(`${line}\n`);
const beside = (name: string) => fileURLToPath(new URL(name, import.meta.url));

const folder = options.keep ?? mkdtempSync(path.join(tmpdir(), 'pitboss-bench-'));
const figures = new Map<string, string[]>();

// A game back end and an aggregator that confirm everything at once.
const outside = createServer((_, answer) => answer.end('{"ok": true, "paused": true}')).unref();
await once(outside.listen(0, '127.0.0.1'), 'listening');
const outsideUrl = `http://127.0.0.1:${(outside.address() as AddressInfo).port}`;

async function measure(name: string, DATABASE_URL?: string) {
  const PITBOSS_DATA_DIR = path.join(folder, name);
  const own = { PITBOSS_DATA_DIR, DATABASE_URL, PITBOSS_ADMIN_PASSWORD: PASSWORD, PORT: '0' };
  const settings = readSettings(own);
  const loaded = path.join(PITBOSS_DATA_DIR, 'loaded');
  if (!existsSync(loaded)) {
    say(`Loading ${name}. This takes a few minutes.`);
    await load(settings);
    writeFileSync(loaded, '');
  }
  const place = DATABASE_URL ?? sqliteFileOf(settings);
  const sql = openPlain(place);
  // Autovacuum would do this within minutes, in the middle of the measuring.
  if (DATABASE_URL) await sql.query('vacuum analyze');
  const env = {
    ...own,
    PITBOSS_GAME_URL: outsideUrl,
    PITBOSS_AGGREGATOR_URLS: outsideUrl,
    NODE_OPTIONS: process.env.NODE_OPTIONS,
  };
  const logOf = (subject: string) => path.join(PITBOSS_DATA_DIR, `${subject}.log`);
  const api = await startSubject([beside('../server/cli.js'), 'serve'], env, logOf('api'));
  const baseline = await startSubject([beside('baseline.js'), place], {}, logOf('baseline'));
  const { token } = await api.json<Tokens>('/token/get', { username: 'admin', password: PASSWORD });
  api.useToken(token);

  const bench: Bench = {
    api,
    baseline,
    sql,
    report(work, figure, met) {
      const cell = met === false ? `**Missed:** ${figure}` : figure;
      figures.set(work, [...(figures.get(work) ?? []), cell]);
      say(`${name}: ${work}: ${cell}`);
    },
    detail: (line) => options.details && say(`  ${line}`),
  };
  try {
    for (const [part, run] of Object.entries(PARTS)) {
      if (options.only?.includes(part) ?? true) await run(bench);
    }
  } finally {
    await Promise.all([api.stop(), baseline.stop(), sql.close()]);
  }
  if (options.keep && (options.only?.some((part) => /copy/i.test(part)) ?? true))
    await removeCopies(settings);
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
    await measure(name, cluster?.url).finally(cluster?.stop);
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
for (const [work, cells] of figures) say(`| ${[work, ...cells].join(' | ')} |`);
