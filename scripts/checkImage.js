// `node scripts/checkImage.js <folder>`: what .ci/image can check of the image without an engine.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { readJson, ROOT } from './tasks/commands.js';
import { followDockerfile } from './tasks/followDockerfile.js';
import { freePort } from './tasks/freePort.js';

/**
 * @typedef {object} Service
 * @property {Record<string, string>} environment
 * @property {{ host_ip: string, target: number, published: string }[]} [ports]
 * @property {{ target: string }[]} volumes
 * @property {{ test: string[] }} healthcheck
 * @property {Record<string, { condition: string }>} depends_on
 */

const place = path.resolve(process.argv[2] ?? '');
const { pitboss, database } = /** @type {{ services: Record<'pitboss' | 'database', Service> }} */ (
  readJson(path.join(place, 'compose.json'))
).services;
const { last: image, moved } = followDockerfile(ROOT, place);

const [uid = 0, gid = 0] = (image.USER ?? '').split(':').map(Number);
const user = process.getuid?.() === 0 && { uid, gid };
const PATH = `${moved('/usr/local/bin')}:${process.env.PATH}`;
const imageEnv = Object.fromEntries(new URLSearchParams(image.ENV?.replaceAll(' ', '&')));
const port = pitboss.ports?.[0]?.published;

/** @param {string} [instruction] */
const wordsOf = (instruction = '') =>
  /** @type {string[]} */ (/** @type {unknown} */ (JSON.parse(instruction.replace(/^[^[]*/, ''))));

/**
 * Starts the image's command, and checks its health, a sign-in, a backup and a clean stop.
 * @param {Record<string, string>} settings
 * @param {(health: () => number | null) => void} [meanwhile]
 */
async function runImage(settings, meanwhile) {
  // No container stands between it and the network.
  const env = { PATH, ...imageEnv, ...settings, HOST: '127.0.0.1', PORT: port };
  const options = { cwd: image.WORKDIR, env, ...user };
  /** @param {string[]} words */
  const run = ([command = '', ...args]) =>
    spawnSync(command, args, { ...options, stdio: 'inherit' }).status;
  const health = () => run(wordsOf(image.HEALTHCHECK));
  const [entry = ''] = wordsOf(image.ENTRYPOINT);

  assert.equal(health(), 1);
  const server = spawn(entry, wordsOf(image.CMD), {
    ...options,
    env: { ...env, PITBOSS_LOG_LEVEL: 'error' },
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 120_000,
    killSignal: 'SIGKILL',
  });
  const exited = once(server, 'exit');
  try {
    for await (const line of createInterface(server.stdout)) if (line.includes('running at')) break;
    assert.equal(health(), 0);
    assert.match(await (await fetch(`http://127.0.0.1:${port}/operators`)).text(), /\/assets\//);
    const signIn = await fetch(`http://127.0.0.1:${port}/api/v1/token/get`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ username: 'admin', password: settings.PITBOSS_ADMIN_PASSWORD }),
    });
    assert.equal(signIn.status, 200, await signIn.text());
    const backup = `${server.pid}.tar.gz`;
    assert.equal(run([entry, 'backup', backup]), 0);
    assert.notEqual(statSync(path.join(image.VOLUME ?? '', backup)).uid, 0);
    meanwhile?.(health);
  } finally {
    server.kill('SIGTERM');
  }
  assert.deepEqual(await exited, [0, null]);
}

await test('it is not root, keeps its data in the volume, and is published only on loopback', () => {
  assert.ok(uid > 0 && gid > 0);
  assert.equal(imageEnv.HOST, '0.0.0.0');
  assert.equal(imageEnv.PITBOSS_DATA_DIR, image.VOLUME);
  assert.equal(moved(pitboss.volumes[0]?.target ?? ''), image.VOLUME);
  assert.deepEqual(
    pitboss.ports?.map((each) => [each.host_ip, String(each.target)]),
    [['127.0.0.1', pitboss.environment.PORT]],
  );
  assert.equal(database.ports, undefined);
  assert.equal(pitboss.depends_on.database?.condition, 'service_healthy');
});

await test('by itself, it runs on SQLite', () =>
  runImage({ PITBOSS_ADMIN_PASSWORD: 'Image-pass-2' }));

await test("with compose's settings, it runs on PostgreSQL, and is unhealthy without it", async (t) => {
  const cwd = path.join(place, 'database');
  mkdirSync(cwd);
  if (user) chownSync(cwd, uid, gid);
  const PGPORT = String(await freePort());
  const env = { PATH, PGPORT, PGDATA: 'data', ...database.environment };
  /** @param {string} script */
  const sh = (script) => void execFileSync('sh', ['-ec', script], { cwd, env, ...user });
  // What the postgres image does with its settings.
  writeFileSync(path.join(cwd, 'password'), database.environment.POSTGRES_PASSWORD ?? '');
  sh(`initdb --username=$POSTGRES_USER --pwfile=password --auth=scram-sha-256 $POSTGRES_INITDB_ARGS
    pg_ctl start --log=log --options='-c listen_addresses=127.0.0.1 -c unix_socket_directories='`);
  const stop = () => sh('! pg_ctl status || pg_ctl stop --mode=fast');
  t.after(stop);
  sh('PGPASSWORD=$POSTGRES_PASSWORD createdb -h 127.0.0.1 -U $POSTGRES_USER $POSTGRES_DB');
  sh(database.healthcheck.test.slice(1).join(' '));

  const { DATABASE_URL = '', PITBOSS_DATA_DIR = '' } = pitboss.environment;
  const here = {
    DATABASE_URL: DATABASE_URL.replace('@database/', `@127.0.0.1:${PGPORT}/`),
    PITBOSS_DATA_DIR: moved(PITBOSS_DATA_DIR),
  };
  assert.notEqual(here.DATABASE_URL, DATABASE_URL);
  await runImage({ ...pitboss.environment, ...here }, (health) => {
    stop();
    assert.equal(health(), 1);
  });
});
