import { Writable } from 'node:stream';
import { sql } from 'kysely';
import { catalogWith } from '../../resources/testing/widgets';
import { SAMPLES } from '../../simulator/demoData';
import { createServer, type ServerOptions } from '../createServer';
import { untyped, type Db } from '../db/database';
import type { Samples } from '../firstStart';
import { readSettings } from '../settings';
import { cleanUp } from './cleanUp';
import { createClient, ok } from './client';
import { preparedData } from './preparedData';
import { temporaryData } from './temporaryData';

/** The password of `admin` and of every user that `addUser` makes. */
export const PASSWORD = 'Test-password-1';

interface Options extends Pick<ServerOptions, 'consoleDir' | 'demoLogin'> {
  env?: Record<string, string | undefined>;
  /** Resources besides the declared ones. */
  resources?: Parameters<typeof catalogWith>;
  /** Starts as the demo, with its sample data. */
  demo?: boolean;
  refresh?: Samples['refresh'];
  /** Watches the floor and raises alarms by the clock. Otherwise `watch` from `./watch` does so once. */
  watching?: boolean;
}

/** A listening server on empty data. Both go away when the test, or else the file, ends. */
export async function startServer(options: Options = {}) {
  // Those with resources of their own go through the whole of a first start.
  const data = await (options.resources ? temporaryData() : preparedData());
  const logs: string[] = [];
  const logStream = new Writable({
    write(line, _, done) {
      logs.push(String(line));
      done();
    },
  });

  async function start({ env, resources = [], demo = false, refresh, watching, ...rest }: Options) {
    const settings = readSettings({ ...data, PITBOSS_ADMIN_PASSWORD: PASSWORD, ...env }, { demo });
    const catalog = catalogWith(...resources);
    const samples = demo ? { ...SAMPLES, refresh } : undefined;
    const started = await createServer({
      ...rest,
      settings,
      catalog,
      samples,
      logStream,
      withoutWatching: !watching,
    });
    return { ...started, url: await started.app.listen({ host: '127.0.0.1', port: 0 }) };
  }
  let running = await start(options);
  cleanUp(() => running.app.close());

  const withToken = (token?: string) => createClient(() => running.url, token);
  const anonymous = withToken();
  const db = () => untyped(running.context.database.writer);
  let users = 0;

  /** Every row of a table, as stored, in the order of its key. */
  function allRows(from: Db, table: string) {
    const key = running.context.tables.get(table)?.primaryKey.map((name) => sql.id(name));
    // The tables that have no spec have their key first.
    const order = key ? sql.join(key) : sql`1`;
    return untyped(from).selectFrom(table).selectAll().orderBy(order);
  }
  const rowsIn = (from: Db, table: string) => allRows(from, table).execute();

  /** A client that also holds its `token` and `refreshToken`. */
  async function signIn(username = 'admin', password = PASSWORD) {
    const tokens = await ok(anonymous.post('/token/get', { username, password }));
    return { ...withToken(tokens.token), ...tokens };
  }
  // A password that the server made up opens nothing until it is changed.
  const admin = running.firstPassword ? anonymous : await signIn();

  /** A user who has already made the forced change, to `PASSWORD`. */
  async function addUser(fields = {}) {
    const username = `user${++users}`;
    const user = await ok(admin.post('/users', { username, password: PASSWORD, ...fields }));
    await db()
      .updateTable('sys_credentials')
      .set({ mustChange: 0 })
      .where('userId', '=', user.id)
      .execute();
    return user;
  }

  return {
    /** The settings that name this server's data, for a second instance. */
    data,
    logs,
    anonymous,
    admin,
    withToken,
    signIn,
    addUser,
    get url() {
      return running.url;
    },
    get app() {
      return running.app;
    },
    get context() {
      return running.context;
    },
    /** As `METHOD /path/:parameter`, without the `HEAD` twins, and with `~` for `/api/v1`. */
    get routes() {
      return running.app.routeTable
        .filter((route) => !route.startsWith('HEAD'))
        .map((route) => route.replace('/api/v1', '~'));
    },
    get firstPassword() {
      return running.firstPassword;
    },
    /** The client of a new user of this role. Its record is `user`. */
    async as(type: number, fields = {}) {
      const user = await addUser({ type, ...fields });
      return { ...(await signIn(user.username)), user };
    },
    rows: (table: string) => {
      const { database, tables } = running.context;
      return rowsIn(tables.get(table)?.apart ? database.activity : database.writer, table);
    },
    rowsIn,
    allRows,
    /** Stops, and starts on the same data. Clients stay signed in. */
    async restart(changes: Options = {}) {
      await running.app.close();
      running = await start({ ...options, ...changes });
    },
  };
}
