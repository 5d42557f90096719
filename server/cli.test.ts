import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, symlink, writeFile } from 'node:fs/promises';
import { Agent, request } from 'node:http';
import { createServer } from 'node:net';
import path from 'node:path';
import { json, text } from 'node:stream/consumers';
import { build } from 'vite';
import { expect, test, vi } from 'vitest';
import { cleanUp } from './testing/cleanUp';
import { PASSWORD } from './testing/startServer';
import { temporaryData, temporaryFolder } from './testing/temporaryData';

// The environment picks this file's mistake, so that one build serves every case.
const NOTES = `
import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Id } from '../core/schema';

export default defineResource({
  name: 'notes',
  schema: Type.Object({ id: Id, game: Type.Integer({ [process.env.KEYWORD ?? 'minimum']: 1 }) }),
  fields: { game: { reference: process.env.REFERENCE ?? 'game-types' } },
  list: { columns: [process.env.COLUMN ?? 'game'] },
});`;

const project = path.resolve(import.meta.dirname, '..');
const root = await temporaryFolder();
for (const name of ['core', 'domain', 'resources', 'server', 'simulator', 'package.json']) {
  await cp(path.join(project, name), path.join(root, name), { recursive: true });
}
for (const name of ['node_modules', 'schemas']) {
  await symlink(path.join(project, name), path.join(root, name));
}
await writeFile(path.join(root, 'resources/notes.resource.ts'), NOTES);
await build({ root, configFile: path.join(project, 'vite.server.config.ts'), logLevel: 'silent' });

async function pitboss(command, settings = {}) {
  const env = { PORT: '0', ...(await temporaryData()), ...settings };
  const child = spawn(process.execPath, ['dist/server/cli.js', ...command.split(' ')], {
    cwd: root,
    env,
  });
  const exited = once(child, 'close');
  cleanUp(async () => child.kill('SIGKILL') && (await exited));
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  const running = async () => {
    await vi.waitFor(() => expect(output).toContain('running at'), 25_000);
    return { output, url: /running at (\S+)/.exec(output)[1] };
  };
  return { child, exited, running, errors: text(child.stderr) };
}

async function expectOneLine(settings, line, command = 'serve') {
  const { exited, errors } = await pitboss(command, { PITBOSS_LOG_LEVEL: 'error', ...settings });
  expect((await errors).split('\n')).toEqual([expect.stringMatching(line), '']);
  expect(await exited).toEqual([1, null]);
}

test.each([
  [{ PORT: 'http' }, /^pitboss: PORT must be a whole number/],
  [{ PITBOSS_PUBLIC_URL: 'https://pitboss.example' }, /^pitboss: .*Set PITBOSS_TRUSTED_PROXIES/],
  [{ COLUMN: 'gmae' }, /^pitboss: notes\.resource\.ts: the schema has no field "gmae"$/],
  [{ REFERENCE: 'games' }, /^pitboss: notes\.resource\.ts: the field "game" refers to "games"/],
  [{ KEYWORD: 'minimun' }, /^pitboss: notes\.resource\.ts: .*"minimun"/],
])('the mistake %j is one line', expectOneLine);

test("each of a host's addresses gets two seconds to connect", async () => {
  const probe = `import net from 'node:net';
    process.on('exit', () => console.error(net.getDefaultAutoSelectFamilyAttemptTimeout()))`;
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(probe)}`;
  expect(await (await pitboss('--version', { NODE_OPTIONS })).errors).toBe('2000\n');
});

test('a setting given as an option is pointed to the environment', async () => {
  const { exited, errors } = await pitboss('serve --port 8080');
  expect(await errors).toMatch(/unknown option '--port'\n.*PORT come from the environment/);
  expect(await exited).toEqual([1, null]);
});

test.each(['serve', 'demo'])('a busy port is one line, and ends %s', async (command) => {
  const holder = createServer().listen(0, '127.0.0.1');
  await once(holder, 'listening');
  cleanUp(async () => holder.close());
  await expectOneLine(
    { PORT: `${holder.address().port}` },
    /^pitboss: Port \d+ is in use/,
    command,
  );
});

test('a first password is not used up by a busy port, and a lost one is explained', async () => {
  const holder = createServer().listen(0, '127.0.0.1');
  await once(holder, 'listening');
  cleanUp(async () => holder.close());
  const data = await temporaryData();
  await expectOneLine({ ...data, PORT: `${holder.address().port}` }, /in use/);

  for (const line of ['First sign-in: admin /', 'pitboss user reset admin']) {
    const { child, exited, running } = await pitboss('serve', data);
    expect((await running()).output).toContain(line);
    child.kill('SIGTERM');
    await exited;
  }
});

test('serve prints a first password; on SIGTERM it finishes the request in flight', async () => {
  const { child, exited, running, errors } = await pitboss('serve');
  const { output, url } = await running();
  expect(output).toContain('SMTP_URL is not set');
  const [, password] = /admin \/ (\S+)/.exec(output);

  const call = request(`${url}/api/v1/users/update-password`, {
    method: 'POST',
    agent: new Agent({ keepAlive: true }),
    headers: { 'content-type': 'application/json', expect: '100-continue' },
  });
  await once(call, 'continue');
  child.kill('SIGTERM');
  await vi.waitFor(() => expect(fetch(`${url}/healthz`)).rejects.toThrow('fetch failed'), 25_000);
  call.end(
    JSON.stringify({
      username: 'admin',
      password,
      newPassword: PASSWORD,
      newPasswordConfirm: PASSWORD,
    }),
  );

  const [response] = await once(call, 'response');
  expect(await json(response)).toEqual({ message: 'Password successfully updated' });
  // Kept alive, the connection would hold the process until the grace period ends.
  expect(response.headers.connection).toBe('close');
  expect(await exited).toEqual([0, null]);
  expect(await errors).not.toContain(password);
});

test('demo hands the browser a sign-in that works, and runs the simulator until it stops', async () => {
  const { child, exited, running } = await pitboss('demo');
  const { url, output } = await running();
  const { demo } = await (await fetch(`${url}/config.json`)).json();
  const answer = await fetch(`${url}/api/v1/token/get`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(demo),
  });
  expect(await answer.json()).toHaveProperty('token');

  const [, simulator] = /Simulator: (\S+)/.exec(output);
  const state = await (await fetch(`${simulator}/control/state`)).json();
  expect(state).toMatchObject({ connected: true, tables: { 101: { status: 'betting' } } });
  child.kill('SIGTERM');
  expect(await exited).toEqual([0, null]);
});
