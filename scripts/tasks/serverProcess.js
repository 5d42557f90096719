import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** @typedef {{ pid?: number, lines: string[], stop: (signal?: NodeJS.Signals) => Promise<void> }} ServerProcess */

/**
 * Starts a built server and waits until it listens. `lines` is its standard output.
 * @param {string[]} args The script and its command.
 * @param {NodeJS.ProcessEnv} env
 * @param {string[]} [wrapper] A command that ends by executing its arguments.
 * @returns {Promise<ServerProcess>}
 */
export function startServer(args, env, wrapper = []) {
  const [command = '', ...rest] = [...wrapper, process.execPath, '--enable-source-maps', ...args];
  const child = spawn(command, rest, {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  const kill = () => void child.kill();
  process.once('exit', kill);
  /** @param {NodeJS.Signals} [signal] */
  const stop = async (signal) => {
    process.off('exit', kill);
    child.kill(signal);
    await closed;
  };
  return new Promise((resolve, reject) => {
    /** @type {string[]} */
    const lines = [];
    createInterface(child.stdout).on('line', (line) => {
      lines.push(line);
      if (line.startsWith('Pitboss is running')) resolve({ pid: child.pid, lines, stop });
    });
    closed.then(() => reject(new Error('The server stopped before it listened.')), reject);
  });
}
