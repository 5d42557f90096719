import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './freePort.js';

/** Debian keeps these programs off the PATH. */
const DEBIAN = '/usr/lib/postgresql';

/** @param {string} name */
function programOf(name) {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort().reverse() : [];
  const files = versions.map((version) => path.join(DEBIAN, version, 'bin', name));
  return files.find(existsSync) ?? name;
}

/** @param {string} flag */
const postgresId = (flag) => Number(execFileSync('id', [flag, 'postgres']));

/**
 * Starts a PostgreSQL cluster on loopback, and first makes it if the folder has none.
 * @param {string} folder
 * @param {string[]} settings Such as `fsync=off`.
 */
export async function startCluster(folder, settings = [], ctype = 'C.UTF-8') {
  mkdirSync(folder, { recursive: true });
  // PostgreSQL refuses to run as root.
  const owner = process.getuid?.() === 0 && { uid: postgresId('-u'), gid: postgresId('-g') };
  if (owner) chownSync(folder, owner.uid, owner.gid);
  /** @param {string} name @param {string[]} args */
  const run = (name, ...args) =>
    promisify(execFile)(programOf(name), ['--pgdata', 'data', ...args], { cwd: folder, ...owner });

  if (!existsSync(path.join(folder, 'data'))) {
    const locale = ['--encoding=UTF8', '--lc-collate=C', `--lc-ctype=${ctype}`];
    await run('initdb', '--username=postgres', '--auth=trust', '--no-sync', ...locale);
  }
  const port = await freePort();
  const all = [
    `port=${port}`,
    'listen_addresses=127.0.0.1',
    'unix_socket_directories=',
    ...settings,
  ];
  const start = () => run('pg_ctl', 'start', '--log=log', `--options=-c ${all.join(' -c ')}`);
  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start,
    stop: (mode = 'fast') => run('pg_ctl', 'stop', `--mode=${mode}`),
  };
}
