import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import type { Writable } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import type { Catalog } from '../core/catalog';
import { isObject } from '../core/values';
import { FEATURES, operationsOf, tablesOf, upgradeData } from './allFeatures';
import type { Context, ResourceHooks } from './context';
import type { Database } from './db/database';
import { readState } from './db/encryptionState';
import { outageOf } from './db/outages';
import { openSqlite } from './db/sqlite';
import { keysToStart, needKeyIfDeployed } from './db/secretKeys';
import { scrub } from './engine/storedSecrets';
import { formerSecrets } from './engine/audit/formerSecrets';
import { sealedNamesIn } from './engine/audit/hashing';
import type { Operation } from './engine/operation';
import { createEngine } from './engine/submit';
import { seed, type Samples } from './firstStart';
import { serveConsole, type ConsoleOptions } from './http/console';
import { createApp } from './http/createApp';
import { addEventsRoute } from './http/events';
import { guardRoutes } from './http/guard';
import { addOperationRoute } from './http/operationRoutes';
import { addEcho } from './http/proxy';
import { addResourceRoutes } from './http/resourceRoutes';
import { serveUploads } from './http/serveUploads';
import { MAIL } from './identity/mailedSecrets';
import { HOUSEKEEPING_INTERVAL_MS, removeExpired, startJobs } from './jobs';
import { addProbes } from './monitoring/probes';
import { createNews } from './news';
import { createMailer } from './outbound/mail';
import { checkStorage, openStorage } from './outbound/openStorage';
import type { SecretKey } from './secretKey';
import { StartError, type Settings } from './settings';
import { NO_PRIVILEGE, whyNotOpened } from './whyNotOpened';

export interface ServerOptions extends ConsoleOptions {
  settings: Settings;
  catalog: Catalog;
  /** The demo's data. */
  samples?: Samples;
  logStream?: Writable;
  /** For a command that only changes something and ends. */
  withoutJobs?: boolean;
  /** For tests that count what outside systems are asked. They run these jobs themselves. */
  withoutWatching?: boolean;
}

export const sqliteFileOf = ({ dataDir }: Settings) => path.join(dataDir, 'pitboss.sqlite');

export const cannotOpen = ({ databaseUrl, dataDir }: Settings, error: unknown) =>
  new StartError(
    `Cannot open the database at ${databaseUrl ? 'DATABASE_URL' : dataDir}: ${whyNotOpened(error)}`,
  );

export async function openDatabase(settings: Settings): Promise<Database> {
  const { databaseUrl, dataDir } = settings;
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    if (!databaseUrl) return await openSqlite(sqliteFileOf(settings));
    return await (await import('./db/postgres')).openPostgres(databaseUrl, settings);
  } catch (error) {
    throw cannotOpen(settings, error);
  }
}

/** New data has no table to read that from. Any other failure shows in the upgrade, which asks again. */
export const encryptionOf = ({ reader }: Database) => readState(reader).catch(() => undefined);

function createContext(
  app: FastifyInstance,
  database: Database,
  secretKey: SecretKey,
  { settings, catalog }: ServerOptions,
) {
  const hooks = new Map<string, ResourceHooks>(
    FEATURES.flatMap((feature) => Object.entries(feature.hooks ?? {})),
  );
  const jobs = new Set<Promise<unknown>>();
  // Kept, because mail still on its way at shutdown needs it after the server has closed.
  let origin = '';
  app.server.once('listening', () => (origin = app.listeningOrigin));
  const stop = new AbortController();
  app.addHook('preClose', async () => stop.abort());
  const notYet = () => Promise.reject(new Error('The engine has not started'));
  const context: Context = {
    submit: notYet,
    send: notYet,
    note: notYet,
    secretKey,
    sealedNames: sealedNamesIn(
      catalog,
      FEATURES.flatMap((feature) => feature.personal ?? []),
    ),
    stopping: stop.signal,
    settings,
    catalog,
    database,
    tables: new Map(tablesOf(catalog).map((table) => [table.name, table])),
    formerSecrets: new Map(),
    log: app.log,
    mailer: createMailer(settings, database, app.log),
    storage: openStorage(settings),
    news: createNews(database),
    hooksOf: ({ name }) => hooks.get(name) ?? {},
    publicUrl: () => settings.publicUrl ?? origin,
    inBackground(job) {
      const settled = job
        .catch((error: unknown) => app.log.warn({ err: error }, 'background job failed'))
        .finally(() => jobs.delete(settled));
      jobs.add(settled);
    },
  };
  const timer = setInterval(
    () => context.inBackground(removeExpired(context).then(() => database.tune('a sample'))),
    HOUSEKEEPING_INTERVAL_MS,
  );
  app.addHook('onClose', async () => {
    clearInterval(timer);
    while (jobs.size > 0) await Promise.all(jobs);
    await context.news.close();
    await database.close();
  });
  return context;
}

async function addRoutes(
  app: FastifyInstance,
  context: Context,
  operations: Operation[],
  options: ServerOptions,
) {
  guardRoutes(app, context);
  if (context.settings.metricsKey) {
    const gauges = FEATURES.flatMap((feature) => feature.gauges ?? []);
    (await import('./monitoring/metrics')).addMetrics(app, context, gauges);
  }
  addProbes(app, context);
  addEcho(app, context);
  await app.register(
    async (api) => {
      api.get('/openapi.json', { config: { access: 'signed-in' } }, () => app.swagger());
      addEventsRoute(api, context, FEATURES);
      addResourceRoutes(api, context);
      for (const operation of operations) addOperationRoute(api, context, operation);
      for (const add of FEATURES.flatMap(({ routes = [] }) => routes)) add(api, context);
    },
    { prefix: '/api/v1' },
  );
  for (const add of FEATURES.flatMap(({ rootRoutes = [] }) => rootRoutes)) add(app, context);
  serveUploads(app, context);
  await serveConsole(app, context, options);
}

/** Opens and upgrades the data, and builds the app. The caller makes it listen, and closes it. */
export async function createServer(options: ServerOptions) {
  needKeyIfDeployed(options.settings);
  const app = await createApp(options.settings, options.logStream ?? process.stderr);
  const database = await openDatabase(options.settings);
  const keys = await encryptionOf(database)
    .then((stored) => keysToStart(options.settings, stored))
    .catch(async (error: unknown) => {
      await database.close();
      throw error;
    });
  const context = createContext(app, database, keys.key, options);
  try {
    const operations = operationsOf(options.catalog);
    const deliveries = createEngine(context, operations, [MAIL]);
    await addRoutes(app, context, operations, options);
    if (!options.withoutJobs) await checkStorage(options.settings, app.log);
    await upgradeData(database, options.catalog, keys);
    for (const left of await scrub(database)) app.log.error(left);
    context.formerSecrets = await formerSecrets(database.reader, context.catalog);
    const firstPassword = await seed(context, FEATURES, options.samples);
    await database.tune('all rows');
    const jobs = FEATURES.flatMap((feature) => feature.job?.(context) ?? []);
    const running = jobs.filter(({ watches }) => !watches || !options.withoutWatching);
    await context.news.started;
    if (!options.withoutJobs) startJobs(app, context, [...deliveries, ...running]);
    return { app, context, firstPassword };
  } catch (error) {
    await app.close();
    if (!outageOf(error) && !(isObject(error) && error.code === NO_PRIVILEGE)) throw error;
    throw new StartError(`Cannot prepare the data: ${whyNotOpened(error)}`);
  }
}
