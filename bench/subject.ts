import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Pool } from 'undici';
import type { Peaks } from './probe';

export const CONNECTIONS = 10;

/** A body that is sent as it is, so that making it takes none of the measured time. */
export class Prepared {
  constructor(
    readonly type: string,
    readonly bytes: Buffer,
  ) {}
}

interface Asking {
  method?: string;
  status?: number;
  headers?: Record<string, string>;
}

function clientOn(pool: Pool, base: string, token?: string) {
  async function call(path: string, body?: object, { method, status = 200, headers }: Asking = {}) {
    const isPrepared = body instanceof Prepared;
    const answer = await pool.request({
      path: base + path,
      method: method ?? (body ? 'POST' : 'GET'),
      body: isPrepared ? body.bytes : body && JSON.stringify(body),
      headers: {
        'content-type': isPrepared ? body.type : 'application/json',
        ...headers,
        authorization: `Bearer ${token}`,
      },
    });
    if (answer.statusCode === status) return answer.body;
    const text = (await answer.body.text()).slice(0, 500);
    throw new Error(`${path} gave ${answer.statusCode}: ${text}`);
  }
  return {
    json: async <Answer>(path: string, body?: object) =>
      (await (await call(path, body)).json()) as Answer,
    /** Reads the answer to its end, and keeps none of it. Gives its size. */
    async drain(path: string, body?: object, asking?: Asking) {
      let bytes = 0;
      for await (const chunk of await call(path, body, asking)) bytes += (chunk as Buffer).length;
      return bytes;
    },
    /** An answer that goes on until it is destroyed. */
    stream: (path: string) => call(path),
    useToken: (next: string) => void (token = next),
  };
}

export type Client = ReturnType<typeof clientOn>;

/** A process that answers each message with its `Peaks`. */
export function spawnProbed(args: string[], env: NodeJS.ProcessEnv, logFile: string) {
  const probe = new URL(/* @vite-ignore */ './probe.js', import.meta.url).href;
  const child = spawn(process.execPath, ['--max-old-space-size=512', '--import', probe, ...args], {
    env,
    stdio: ['ignore', 'pipe', openSync(logFile, 'w'), 'ipc'],
  });
  const end = () => child.kill();
  process.once('exit', end);
  child.once('exit', () => process.off('exit', end));
  return child;
}

/** Starts a server in a process of its own, and gives the means to call and to watch it. */
export async function startSubject(args: string[], env: NodeJS.ProcessEnv, logFile: string) {
  const child = spawnProbed(args, env, logFile);
  let origin: string | undefined;
  for await (const line of child.stdout ? createInterface(child.stdout) : []) {
    origin = /running at (\S+)/i.exec(line)?.[1];
    if (origin) break;
  }
  if (!origin) throw new Error(`The server did not start. See ${logFile}`);

  async function ask(message: string) {
    child.send(message);
    return (await once(child, 'message'))[0] as Peaks;
  }

  const pools: Pool[] = [];
  const clientAt =
    (base: string) =>
    (token?: string, connections = CONNECTIONS) => {
      const pool = new Pool(origin, { connections, headersTimeout: 0, bodyTimeout: 0 });
      pools.push(pool);
      return clientOn(pool, base, token);
    };

  return {
    ...clientAt('/api/v1')(),
    origin,
    /** Someone with connections of their own. */
    clientAs: clientAt('/api/v1'),
    platformAs: clientAt('/platform/v1'),
    async watch(work: () => Promise<unknown>): Promise<Peaks> {
      await ask('start');
      await work();
      return ask('stop');
    },
    async stop() {
      await Promise.all(pools.map((pool) => pool.close()));
      child.kill();
      await once(child, 'exit');
    },
  };
}

export type Subject = Awaited<ReturnType<typeof startSubject>>;
