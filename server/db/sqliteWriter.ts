import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { CompiledQuery, type DatabaseConnection, type Driver, type QueryResult } from 'kysely';

export interface Statement {
  sql: string;
  parameters: readonly unknown[];
}

type Reply<Row> = { result: QueryResult<Row> } | { error: { message: string; code?: string } };

/** A Kysely driver whose single connection lives in a worker thread. */
export class SqliteWriter implements Driver, DatabaseConnection {
  readonly #worker: Worker;
  #stopped?: Error;
  #waiting: { resolve: (reply: never) => void; reject: (error: Error) => void }[] = [];
  #turn = Promise.resolve();
  #release = () => {};

  constructor(file: string, pragmas: string[]) {
    const script = new URL('./sqlite-worker.js', import.meta.url);
    this.#worker = new Worker(script, {
      workerData: { file, pragmas },
      execArgv: [],
      // It keeps nothing from one statement to the next.
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
    });
    const stop = (error: Error) => {
      this.#stopped ??= error;
      for (const { reject } of this.#waiting.splice(0)) reject(error);
    };
    this.#worker
      .on('message', (reply: unknown) => this.#waiting.shift()?.resolve(reply as never))
      .on('error', stop)
      .on('exit', () => stop(new Error('The database is closed')));
  }

  async init() {}

  async executeQuery<Row>({ sql, parameters }: Statement): Promise<QueryResult<Row>> {
    if (this.#stopped) throw this.#stopped;
    const reply = await new Promise<Reply<Row>>((resolve, reject) => {
      this.#worker.postMessage({ sql, parameters });
      this.#waiting.push({ resolve, reject });
    });
    if ('error' in reply) throw Object.assign(new Error(reply.error.message), reply.error);
    return reply.result;
  }

  streamQuery(): never {
    throw new Error('Stream from the reader, not from the writer');
  }

  async acquireConnection() {
    const previous = this.#turn;
    let release = () => {};
    this.#turn = new Promise((resolve) => (release = resolve));
    await previous;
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
    await this.executeQuery(CompiledQuery.raw('commit'));
  }

  async rollbackTransaction() {
    await this.executeQuery(CompiledQuery.raw('rollback'));
  }

  async destroy() {
    await this.#turn;
    if (this.#stopped) return;
    this.#worker.postMessage('close');
    await once(this.#worker, 'exit');
  }
}
