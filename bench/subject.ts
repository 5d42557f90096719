import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Pool, type Dispatcher } from 'undici';
import type { Peaks } from './probe';

export const CONNECTIONS = 10;

/** Starts a server in a process of its own, and gives the means to call and to watch it. */
export async function startSubject(args: string[], env: NodeJS.ProcessEnv, logFile: string) {
  const probe = new URL(/* @vite-ignore */ './probe.js', import.meta.url).href;
  const child = spawn(process.execPath, ['--import', probe, ...args], {
    env,
    stdio: ['ignore', 'pipe', openSync(logFile, 'w'), 'ipc'],
  });
  process.once('exit', () => child.kill());
  let origin: string | undefined;
  for await (const line of child.stdout ? createInterface(child.stdout) : []) {
    origin = /running at (\S+)/i.exec(line)?.[1];
    if (origin) break;
  }
  if (!origin) throw new Error(`The server did not start. See ${logFile}`);

  const pool = new Pool(origin, { connections: CONNECTIONS });
  const headers: Record<string, string> = { 'content-type': 'application/json' };

  async function call(
    path: string,
    body?: object,
    method = body ? 'POST' : 'GET',
  ): Promise<Dispatcher.ResponseData['body']> {
    const answer = await pool.request({
      path: `/api/v1${path}`,
      method,
      body: body && JSON.stringify(body),
      headers,
    });
    if (answer.statusCode === 200) return answer.body;
    throw new Error(`${path} gave ${answer.statusCode}: ${await answer.body.text()}`);
  }

  async function ask(message: string) {
    child.send(message);
    return (await once(child, 'message'))[0] as Peaks;
  }

  return {
    call,
    json: async <Answer>(path: string, body?: object) =>
      (await (await call(path, body)).json()) as Answer,
    /** Reads the answer to its end, and keeps none of it. Gives its size. */
    async drain(path: string) {
      let bytes = 0;
      for await (const chunk of await call(path)) bytes += (chunk as Buffer).length;
      return bytes;
    },
    useToken: (token: string) => void (headers.authorization = `Bearer ${token}`),
    async watch(work: () => Promise<unknown>): Promise<Peaks> {
      await ask('start');
      await work();
      return ask('stop');
    },
    async stop() {
      await pool.close();
      child.kill();
      await once(child, 'exit');
    },
  };
}

export type Subject = Awaited<ReturnType<typeof startSubject>>;
