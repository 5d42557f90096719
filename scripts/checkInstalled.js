// `node scripts/checkInstalled.js <prefix>`: uses a global install of the package as a user would.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { inProject, readJson } from './tasks/commands.js';

const prefix = path.resolve(process.argv[2] ?? '');
const command = path.join(prefix, 'bin/pitboss');
const installed = path.join(prefix, 'lib/node_modules/pitboss-console');
const PASSWORD = 'Packed-pass-1';
const PITBOSS_SECRET_KEY = '5a'.repeat(32);

// Fastify loads it. It is named to hold it at a release that runs on Node.js 20.
const HELD_BACK = ['light-my-request'];

/**
 * @param {string} url
 * @param {RequestInit} [options]
 */
async function fetchOk(url, options) {
  const answer = await fetch(url, options);
  assert.equal(answer.status, 200, url);
  return answer;
}

/**
 * @param {string} url
 * @param {{ token?: string, body?: object }} [options] With a body it is a POST.
 */
async function call(url, { token, body } = {}) {
  const answer = await fetchOk(url, {
    headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });
  return /** @type {Promise<Record<string, string>>} */ (answer.json());
}

/**
 * Starts the command, signs in, runs `check`, and expects a clean stop.
 * @param {string} name
 * @param {(running: { url: string, token?: string, output: string }) => Promise<void>} check
 */
async function whileRunning(name, check) {
  const settings = { PORT: '0', PITBOSS_ADMIN_PASSWORD: PASSWORD, PITBOSS_LOG_LEVEL: 'error' };
  const child = spawn(command, [name], {
    cwd: prefix,
    env: { PATH: process.env.PATH, PITBOSS_SECRET_KEY, ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 90_000,
    killSignal: 'SIGKILL',
  });
  const exited = once(child, 'exit');
  try {
    let output = '';
    for await (const line of createInterface(child.stdout)) {
      output += `${line}\n`;
      if (line.includes('running at')) break;
    }
    const url = /running at (\S+)/.exec(output)?.[1];
    assert.ok(url, `It did not start:\n${output}`);
    const body = { username: 'admin', password: PASSWORD };
    const { token } = await call(`${url}/api/v1/token/get`, { body });
    await check({ url, token, output });
  } finally {
    child.kill('SIGTERM');
  }
  assert.deepEqual(await exited, [0, null]);
}

await test('only what the server needs is installed', () => {
  const server = path.join(installed, 'dist/server');
  const imported = readdirSync(server)
    .filter((file) => file.endsWith('.js'))
    .map((file) => readFileSync(path.join(server, file), 'utf8'))
    .flatMap((code) => [
      ...code.matchAll(/(?:^import (?:.* from )?|\bimport\()"((?:@[\w-]+\/)?\w[\w.:-]*)/gm),
    ])
    .map(([, name = '']) => name)
    .filter((name) => !isBuiltin(name));
  const { dependencies, devDependencies } =
    /** @type {Record<'dependencies' | 'devDependencies', object>} */ (
      readJson(inProject('package.json'))
    );
  const needed = [...new Set([...imported, ...HELD_BACK])];
  const isThere = (/** @type {string} */ name) =>
    existsSync(path.join(installed, 'node_modules', name));
  assert.deepEqual(
    {
      unused: Object.keys(dependencies).filter((name) => !needed.includes(name)),
      undeclared: needed.filter((name) => !(name in dependencies)),
      tools: Object.keys(devDependencies).filter(isThere),
    },
    { unused: [], undeclared: [], tools: [] },
  );
});

await test('--help names the commands, and a manual that is there', () => {
  const help = execFileSync(command, ['--help'], { encoding: 'utf8' });
  assert.match(help, /^ +serve\b/m);
  assert.match(help, /^ +demo\b/m);
  assert.match(help, /^ +PITBOSS_DATA_DIR\b/m);
  assert.ok(existsSync(/ are in (.+)/.exec(help)?.[1] ?? ''), help);
});

await test('serve has the console, and signs in', () =>
  whileRunning('serve', async ({ url, token }) => {
    const page = await (await fetchOk(`${url}/operators`)).text();
    const script = /src="(\/assets\/[^"]+\.js)"/.exec(page)?.[1];
    assert.ok(script, page);
    const code = await fetchOk(`${url}${script}`);
    assert.match(code.headers.get('content-type') ?? '', /javascript/);
    await code.arrayBuffer();
    assert.equal((await call(`${url}/api/v1/users/me`, { token })).username, 'admin');
  }));

await test('a backup of that data is restored, with no warning', () => {
  const run = (/** @type {string} */ PITBOSS_DATA_DIR, /** @type {string[]} */ ...args) => {
    const env = { PATH: process.env.PATH, PITBOSS_DATA_DIR, PITBOSS_SECRET_KEY };
    const { status, stdout, stderr } = spawnSync(command, args, { cwd: prefix, env });
    assert.deepEqual([status, String(stderr)], [0, '']);
    return String(stdout);
  };
  const audit = run('data', 'audit', 'verify');
  run('data', 'backup', 'backup.tar.gz');
  run('restored', 'restore', 'backup.tar.gz');
  const [head = ''] = /[\da-f]{64}/.exec(audit) ?? assert.fail(audit);
  run('restored', 'audit', 'verify', '--head', head);
});

await test('demo runs the simulator, and plays its clip', () =>
  whileRunning('demo', async ({ url, token, output }) => {
    const simulator = /Simulator: (\S+)/.exec(output)?.[1];
    assert.equal((await call(`${simulator}/control/state`)).connected, true);

    const { items } = /** @type {{ items: { tableId: number, streams: object }[] }} */ (
      /** @type {unknown} */ (await call(`${url}/api/v1/streams`, { token }))
    );
    assert.ok(items[0]);
    const { tableId, streams } = items[0];
    const { streamUrl = '' } = await call(`${url}/config.json`);
    const tokenUrl = `${url}/croupier/admin-video-secure/${tableId}`;
    const { jwt = '' } = await call(tokenUrl, { token, body: {} });
    const stream = String(Object.values(streams)[0]);
    const playlistUrl = streamUrl.replace('{stream}', stream).replace('{jwt}', jwt);
    const segment = /^\d+\.m4s.*/m.exec(await (await fetchOk(playlistUrl)).text())?.[0];
    assert.ok(segment);
    // The box that holds an MP4's pictures.
    assert.match(await (await fetchOk(new URL(segment, playlistUrl).href)).text(), /mdat/);
  }));
