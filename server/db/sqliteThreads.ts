import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { CompiledQuery, type DatabaseConnection, type Driver, type QueryResult } from 'kysely';
import type { Values } from '../../core/values';
import { boxer, unboxed } from './boxedTexts.js';

export interface Opening {
  file: string;
  /** Statements that a new connection runs first. */
  setUp: string;
}

export interface Statement {
  sql: string;
  parameters: readonly unknown[];
}

export type Result = { rows: unknown[][]; names: string[] } | { changes: number };

type Reply = Result | { error: { message: string; code?: string } };

function resultOf<Row>(reply: Reply): QueryResult<Row> {
  if ('error' in reply) throw Object.assign(new Error(reply.error.message), reply.error);
  if ('changes' in reply) return { rows: [], numAffectedRows: BigInt(reply.changes) };
  const { names } = reply;
  const blank: Values = Object.fromEntries(names.map((name) => [name, null]));
  const rows = reply.rows.map((values) => {
    const row = { ...blank };
    names.forEach((name, place) => (row[name] = unboxed(values[place])));
    return row as Row;
  });
  return { rows };
}

/** One connection in a thread of its own. It runs statements in the order in which they are given. */
class Thread implements DatabaseConnection {
  readonly #worker: Worker;
  #stopped?: Error;
  #waiting: { resolve: (reply: Reply) => void; reject: (error: Error) => void }[] = [];

  constructor(opening: Opening) {
    this.#worker = new Worker(new URL('./sqlite-worker.js', import.meta.url), {
      workerData: opening,
      execArgv: [],
      // It keeps nothing from one statement to the next.
      resourceLimits: { maxYoungGenerationSizeMb: 3 },
    });
    const stop = (error: Error) => {
      this.#stopped ??= error;
      for (const { reject } of this.#waiting.splice(0)) reject(error);
    };
    this.#worker
      .on('message', (reply: Reply) => this.#waiting.shift()?.resolve(reply))
      .on('error', stop)
      .on('exit', () => stop(new Error('The database is closed')));
  }

  get hasStopped() {
    return this.#stopped !== undefined;
  }

  async executeQuery<Row>({ sql, parameters }: Statement): Promise<QueryResult<Row>> {
    if (this.#stopped) throw this.#stopped;
    const reply = await new Promise<Reply>((resolve, reject) => {
      this.#worker.postMessage({
        sql,
        parameters: boxer()([...parameters]),
      });
      this.#waiting.push({ resolve, reject });
    });
    return resultOf(reply);
  }

  streamQuery(): never {
    throw new Error('Read a page at a time');
  }

  reopen() {
    this.#worker.postMessage('reopen');
  }

  async close() {
    if (this.#stopped) return;
    this.#worker.postMessage('close');
    await once(this.#worker, 'exit').catch(() => {});
  }
}

/** A Kysely driver with a file's one writing connection. */
export class SqliteWriter extends Thread implements Driver {
  #turn = Promise.resolve();
  #release = () => {};
  /** Hears whenever someone takes the connection, and when they have finished with it. */
  onUse?: (finished: Promise<void>) => void;
  isCommitting = false;

  async init() {}

  async acquireConnection() {
    const previous = this.#turn;
    let release = () => {};
    const finished = (this.#turn = new Promise((resolve) => (release = resolve)));
    await previous;
    this.onUse?.(finished);
    this.#release = release;
    return this;
  }

  releaseConnection() {
    this.#release();
    return Promise.resolve();
  }

  async beginTransaction() {
    await this.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  async commitTransaction() {
    this.isCommitting = true;
    await this.executeQuery(CompiledQuery.raw('commit')).finally(() => (this.isCommitting = false));
  }

  async rollbackTransaction() {
    await this.executeQuery(CompiledQuery.raw('rollback'));
  }

  async destroy() {
    await this.#turn;
    await this.close();
  }
}

/** Each takes about 10 MB, so another starts only when a statement has waited this long. */
const PATIENCE_MS = 15;

/** Threads that read, started as they are needed. */
export function readingThreads(opening: Opening, most: number) {
  const [threads, idle] = [new Set<Thread>(), [] as Thread[]];
  const waiting: ((thread: Thread) => void)[] = [];
  let growing: NodeJS.Timeout | undefined;
  let isClosed = false;

  function release(thread: Thread) {
    // One that could not open the file fails a statement with its error, and is then replaced.
    if (thread.hasStopped) threads.delete(thread);
    const next = waiting.shift();
    if (next) next(thread);
    else if (!thread.hasStopped) idle.push(thread);
  }

  async function grow() {
    if (waiting.length > 0 && threads.size < most && !isClosed) {
      const thread = new Thread(opening);
      threads.add(thread);
      await thread.executeQuery(CompiledQuery.raw('select 1')).catch(() => {});
      release(thread);
    }
    growing = undefined;
    if (waiting.length > 0 && threads.size < most) growSoon();
  }

  function growSoon() {
    if (!isClosed) growing ??= setTimeout(() => void grow(), threads.size === 0 ? 0 : PATIENCE_MS);
  }

  const acquire = () =>
    new Promise<Thread>((resolve) => {
      waiting.push(resolve);
      growSoon();
    });

  return {
    async run<Row>(statement: Statement): Promise<QueryResult<Row>> {
      if (isClosed) throw new Error('The database is closed');
      const thread = idle.pop() ?? (await acquire());
      return thread.executeQuery<Row>(statement).finally(() => release(thread));
    },
    reopen: () => threads.forEach((thread) => thread.reopen()),
    async close() {
      isClosed = true;
      await Promise.all([...threads].map((thread) => thread.close()));
    },
  };
}
