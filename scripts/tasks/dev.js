import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { createServer } from 'vite';
import { build, isBuilt, SERVER } from './build.js';
import { CommandError, inProject, ROOT, say } from './commands.js';
import { freePort } from './freePort.js';
import { startServer } from './serverProcess.js';

const SERVER_PATHS =
  '^/(api/|platform/|croupier/|game-session/|uploads/|healthz|readyz|metrics|config\\.json)';

// A folder of its own, so that `npm start` and Cypress can run meanwhile.
const DEV_SERVER = { ...SERVER, folder: 'dist/dev/server' };

/**
 * The demo server, rebuilt and restarted on request. Restarts queue up, and `idle` waits for them.
 * @param {NodeJS.ProcessEnv} env
 */
function restartableServer(env) {
  /** @type {import('./serverProcess.js').ServerProcess | undefined} */
  let running;
  let queue = Promise.resolve();
  const restartIfStale = async () => {
    if (running && isBuilt(DEV_SERVER)) return;
    build([DEV_SERVER]);
    await running?.stop();
    running = undefined;
    running = await startServer([inProject(DEV_SERVER.folder, 'cli.js'), 'demo'], env);
    running.lines.forEach(say);
  };
  return {
    refresh() {
      queue = queue.then(restartIfStale).catch((/** @type {unknown} */ error) => {
        say(`${error instanceof Error ? error.message : ''}\nWaiting for a change.`);
      });
    },
    idle: () => queue,
    stop: () => queue.then(() => running?.stop()),
  };
}

/** The demo with hot reload: Vite serves the console and passes the rest on to the server. */
export async function dev() {
  process.env.NODE_ENV = 'development';
  const host = process.env.HOST || '127.0.0.1';
  const port = Number(process.env.PORT || 3000);
  const serverPort = await freePort();
  mkdirSync(inProject('dist/dev/console'), { recursive: true });
  const server = restartableServer({
    PITBOSS_PUBLIC_URL: `http://${host.includes(':') ? `[${host}]` : host}:${port}`,
    ...process.env,
    HOST: '127.0.0.1',
    PORT: String(serverPort),
  });

  const vite = await createServer({
    root: ROOT,
    clearScreen: false,
    server: {
      host,
      port,
      strictPort: true,
      // Not the whole project: the data folders are in it.
      fs: {
        allow: ['index.html', 'src', 'resources', 'schemas', 'core', 'domain', 'node_modules'],
      },
      watch: { ignored: [inProject('dist/**')] },
      proxy: {
        [SERVER_PATHS]: {
          target: `http://127.0.0.1:${serverPort}`,
          // Calls wait for a restart, rather than fail.
          bypass: () => server.idle(),
        },
      },
    },
  });
  await vite.listen().catch((/** @type {Error} */ error) => {
    throw new CommandError(`${error.message}. Set PORT to another.`);
  });
  server.refresh();
  vite.watcher.on('all', (_, file) => {
    const [top = ''] = path.relative(ROOT, file).split(path.sep);
    if (DEV_SERVER.sources.includes(top)) server.refresh();
  });

  // Vite's own handler would end this process before the server has closed its database.
  process.removeAllListeners('SIGTERM');
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => void server.stop().then(() => process.exit(0)));
  }
}
