import { once } from 'node:events';
import { createServer as createProbe } from 'node:net';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import type { FastifyInstance } from 'fastify';
import { isObject, messageOf, type Values } from '../core/values';
import { catalog } from '../resources/catalog';
import type { Simulator } from '../simulator/startSimulator';
import type { Context } from './context';
import { createServer, type ServerOptions } from './createServer';
import { readMeta, writeMeta } from './db/database';
import { sideWrite } from './engine/sideWrite';
import { tend } from './features/alarms/tending';
import { floorWatcher } from './features/floor/watchers';
import grantsWatch from './features/grants/watch';
import { needTrustedProxy } from './http/proxy';
import { findAccount } from './identity/accounts';
import { anyoneSignedIn } from './identity/credentials';
import { authenticate, endSession, startSession } from './identity/sessions';
import { mailFolder } from './outbound/mail';
import { readSettings, StartError, type Environment, type Settings } from './settings';

type Api = (
  path: string,
  body?: object,
  more?: { method?: 'PUT'; reason?: string },
) => Promise<Values>;

/** Lets the demo call the API as `admin`, once in the life of its data. */
export async function onceAsAdmin(
  { app, context }: { app: FastifyInstance; context: Context },
  step: string,
  act: (api: Api) => Promise<void>,
): Promise<void> {
  const admin = await findAccount(context, { username: 'admin' });
  if (!admin?.id || (await readMeta(context.database.reader, step))) return;
  const { token } = await sideWrite(context, 'sign-in', async (db) => {
    // Marked first: half of the samples is better than some of them twice.
    await writeMeta(db, step, new Date().toISOString());
    return startSession(db, admin.id, { address: '127.0.0.1', agent: 'Demo' });
  });
  const authorization = `Bearer ${token}`;
  try {
    await act(async (path, payload, more = {}) => {
      const method = more.method ?? (payload ? 'POST' : 'GET');
      const headers = { authorization, 'x-reason': encodeURIComponent(more.reason ?? '') };
      const call = { method, url: `/api/v1${path}`, payload, headers } as const;
      return (await app.inject(call)).json<Values>();
    });
  } finally {
    const session = await authenticate(context, authorization);
    if (session) await sideWrite(context, 'sign-in', (db) => endSession(db, session.sessionId));
  }
}

const SHUTDOWN_GRACE_MS = 10_000;

const say = (line: string) => process.stdout.write(`${line}\n`);

type Options = Omit<ServerOptions, 'catalog'>;

async function demoOptions(environment: Environment, simulator?: Simulator): Promise<Options> {
  const { DEMO_PASSWORD, SAMPLES } = await import('../simulator/demoData');
  const settings = readSettings(environment, { demo: true });
  return {
    settings: { ...settings, adminPassword: settings.adminPassword ?? DEMO_PASSWORD },
    samples: { ...SAMPLES, refresh: simulator?.refresh },
    // A password of someone's own choosing is never handed to the browser.
    demoLogin: { username: 'admin', password: settings.adminPassword ? '' : DEMO_PASSWORD },
  };
}

function cannotListen({ host, port }: Settings, error: unknown) {
  return new StartError(
    isObject(error) && error.code === 'EADDRINUSE'
      ? `Port ${port} is in use. Stop what uses it, or set PORT to another.`
      : `Cannot listen on HOST ${host}, PORT ${port}: ${messageOf(error)}`,
  );
}

/** So that a start which cannot listen neither upgrades the data nor uses up the first password. */
async function tryPort(settings: Settings) {
  const probe = createProbe((socket) => socket.destroy()).listen(settings.port, settings.host);
  await once(probe, 'listening').catch((error: unknown) => {
    throw cannotListen(settings, error);
  });
  await once(probe.close(), 'close');
}

/** Opens the data and listens. */
async function start(options: Options) {
  const { settings } = options;
  needTrustedProxy(settings);
  await tryPort(settings);
  const consoleDir = fileURLToPath(new URL(/* @vite-ignore */ '../console', import.meta.url));
  const { app, context, firstPassword } = await createServer({ ...options, catalog, consoleDir });
  if (firstPassword) {
    say(`First sign-in: admin / ${firstPassword} (shown once; you must change it)`);
    say('Then open Overview, which leads through the first hour.');
  } else if (!options.demoLogin && !(await anyoneSignedIn(context.database.reader))) {
    say('Nobody has signed in yet. If the first password is lost: pitboss user reset admin');
  }

  const { host, port } = settings;
  await app.listen({ host, port }).catch(async (error: unknown) => {
    await app.close();
    throw cannotListen(settings, error);
  });
  if (!settings.smtpUrl)
    say(`Warning: SMTP_URL is not set, so mail is written to ${mailFolder(settings)}`);
  if (!settings.platformKey && (settings.gameUrl || settings.aggregatorUrls.length > 0))
    say('Warning: PITBOSS_PLATFORM_KEY is not set, so commands go out unsigned');
  if (options.demoLogin?.password)
    say(
      `Demo sign-in: admin / ${options.demoLogin.password} (also for the sample users, until changed)`,
    );
  return { app, context, url: context.publicUrl() };
}

type Running = Awaited<ReturnType<typeof start>> & { simulator?: Simulator };

async function startDemo(): Promise<Running> {
  const { gameUrl, gameKey, platformKey, dataDir, outboundAllow, publicUrl } = readSettings(
    process.env,
    {
      demo: true,
    },
  );
  // Someone's own engine never gets simulated company.
  if (gameUrl) return start(await demoOptions(process.env));

  const { startSimulator } = await import('../simulator/startSimulator');
  let origin = '';
  const simulator = await startSimulator({
    pitbossUrl: () => origin,
    publicUrl: () => publicUrl ?? origin,
    gameKey,
    platformKey,
    ledgerFile: path.join(dataDir, 'simulated-grants.jsonl'),
  });
  try {
    const ownSettings = Object.fromEntries(Object.entries(process.env).filter(([, text]) => text));
    const PITBOSS_OUTBOUND_ALLOW = [
      ...outboundAllow,
      simulator.environment.PITBOSS_OUTBOUND_ALLOW,
    ].join();
    const environment = { ...simulator.environment, ...ownSettings, PITBOSS_OUTBOUND_ALLOW };
    const running = await start(await demoOptions(environment, simulator));
    origin = running.app.listeningOrigin;
    await simulator.run();
    await onceAsAdmin(running, 'sampled grants', simulator.makeSampleGrants);
    await onceAsAdmin(running, 'sampled alarms', async (api) => {
      await floorWatcher(running.context).look();
      await tend(running.context, grantsWatch);
      await simulator.acknowledgeSamples(api);
    });
    await onceAsAdmin(running, 'sampled rounds', async (api) => {
      await floorWatcher(running.context).look();
      await simulator.makeSampleRounds(api);
    });
    await onceAsAdmin(running, 'sampled players', simulator.makeSamplePlayers);
    await onceAsAdmin(running, 'sampled requests', simulator.makeSampleRequests);
    say(`Simulator: ${simulator.url} (its state is at /control/state)`);
    say(simulator.hint);
    return { ...running, simulator };
  } catch (error) {
    await simulator.stop();
    throw error;
  }
}

/** Serves until a signal asks it to stop. Logs go to standard error, these lines to standard output. */
export async function serve({ demo }: { demo: boolean }): Promise<void> {
  // On a large machine V8 would let the heap grow to four times what is in use.
  setFlagsFromString('--heap-growing-percent=30');
  const { app, url, simulator }: Running = demo
    ? await startDemo()
    : await start({ settings: readSettings(process.env) });
  async function stop() {
    setTimeout(() => app.server.closeAllConnections(), SHUTDOWN_GRACE_MS).unref();
    await simulator?.stop();
    await app.close();
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void stop());
  say(`Pitboss is running at ${url}`);
}
