import { mkdir, symlink, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { build, type Rolldown } from 'vite';
import { startServer } from '../../scripts/tasks/serverProcess.js';
import { cleanUp } from './cleanUp';
import { createClient, ok } from './client';
import { PASSWORD } from './startServer';
import { SECRET_KEY, temporaryData, temporaryFolder } from './temporaryData';

const ROOT = path.resolve(import.meta.dirname, '../..');

async function bundle() {
  const built = await build({
    root: ROOT,
    configFile: path.join(ROOT, 'vite.server.config.ts'),
    logLevel: 'silent',
    // These are hundreds of small files, whose loading would be much of each start.
    ssr: { noExternal: ['kysely', 'typebox'] },
    build: { write: false, sourcemap: false },
  });
  return (built as Rolldown.RolldownOutput).output;
}

/** Once for all the files that a worker runs. */
let bundled: ReturnType<typeof bundle> | undefined;

export async function buildServer() {
  const folder = await temporaryFolder();
  await symlink(path.join(ROOT, 'node_modules'), path.join(folder, 'node_modules'));
  await writeFile(path.join(folder, 'package.json'), '{"type": "module"}');
  const outDir = path.join(folder, 'dist/server');
  for (const file of await (bundled ??= bundle())) {
    const place = path.join(outDir, file.fileName);
    await mkdir(path.dirname(place), { recursive: true });
    await writeFile(place, file.type === 'chunk' ? file.code : file.source);
  }
  return path.join(outDir, 'cli.js');
}

/** `pitboss serve` in a process of its own, on empty data. `admin` stays signed in across starts. */
export async function startProcess(settings = {}, wrapper: string[] = []) {
  const cli = await buildServer();
  const env = {
    ...(await temporaryData()),
    PITBOSS_SECRET_KEY: SECRET_KEY,
    PORT: '0',
    PITBOSS_ADMIN_PASSWORD: PASSWORD,
    PITBOSS_LOG_LEVEL: 'error',
    ...settings,
  };
  let [url, server]: [string, Awaited<ReturnType<typeof startServer>>?] = [''];
  async function start() {
    server = await startServer([cli, 'serve'], env, wrapper);
    url = /running at (\S+)/.exec(server.lines.join('\n'))[1];
  }
  const kill = () => server.stop('SIGKILL');
  await start();
  cleanUp(kill);
  const signIn = { username: 'admin', password: PASSWORD };
  const { token } = await ok(createClient(() => url).post('/token/get', signIn));
  return {
    env,
    start,
    kill,
    admin: { ...createClient(() => url, token), token },
    get url() {
      return url;
    },
    get pid() {
      return server.pid;
    },
  };
}
