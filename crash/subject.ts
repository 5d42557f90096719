import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { messageOf } from '../core/values';
import { need, Violation } from './expect';

const CLI = fileURLToPath(new URL(/* @vite-ignore */ './cli.js', import.meta.url));
/** These processes live for seconds, too short for the optimizing compiler to repay its work. */
const PITBOSS = ['--no-opt', CLI];
const HUNG_MS = 60_000;

/** One life of `pitboss serve`. */
export function spawnServer(env: NodeJS.ProcessEnv, logFile: string) {
  const log = openSync(logFile, 'a');
  const child = spawn(process.execPath, [...PITBOSS, 'serve'], {
    env,
    stdio: ['ignore', 'pipe', log],
  });
  closeSync(log);
  const exited = once(child, 'exit');
  const end = () => void child.kill('SIGKILL');
  process.once('exit', end);
  return {
    /** Gives its address. */
    async listening() {
      const hung = setTimeout(end, HUNG_MS);
      try {
        for await (const line of child.stdout ? createInterface(child.stdout) : []) {
          const origin = /running at (\S+)/.exec(line)?.[1];
          if (origin) return origin;
        }
      } finally {
        clearTimeout(hung);
      }
      throw new Violation(`The server did not start. See ${logFile}`);
    },
    async kill() {
      process.off('exit', end);
      const wasAlive = child.kill('SIGKILL');
      await exited;
      need(wasAlive, `The server ended by itself. See ${logFile}`);
    },
  };
}

export type Server = ReturnType<typeof spawnServer>;

/** Runs `pitboss audit verify`, and gives the new head. */
export async function verifyAudit(env: NodeJS.ProcessEnv, keptHead?: string): Promise<string> {
  const args = [...PITBOSS, 'audit', 'verify', ...(keptHead ? ['--head', keptHead] : [])];
  const { stdout } = await promisify(execFile)(process.execPath, args, { env }).catch(
    (error: unknown) => {
      throw new Violation(messageOf(error));
    },
  );
  const head = /^Head: (\w+)/m.exec(stdout)?.[1];
  need(head, `audit verify printed no head: ${stdout}`);
  return head;
}
