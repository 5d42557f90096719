// These scripts run before anything is installed, so they import only Node's own modules.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {Record<string, string>} Environment */

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string[]} parts */
export const inProject = (...parts) => path.join(ROOT, ...parts);

/** @param {string} line */
export const say = (line) => process.stdout.write(`${line}\n`);

/**
 * @param {string} file
 * @returns {unknown}
 */
export const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** A command failed and has already said why. */
export class CommandError extends Error {}

/**
 * @param {string} name
 * @param {import('node:child_process').SpawnSyncReturns<unknown>} result
 */
function check(name, { error, status, signal }) {
  if (status === 0) return;
  throw new CommandError(`${name} failed: ${error?.message ?? signal ?? `exit code ${status}`}`);
}

/** @param {Environment} env */
const spawnOptions = (env) =>
  /** @type {const} */ ({ cwd: ROOT, stdio: 'inherit', env: { ...process.env, ...env } });

/**
 * Through a shell, because on Windows npm is a batch file.
 * @param {string} words
 */
export function npm(words) {
  // An npm that runs this script hands its own flags down, and these two are not meant for us.
  const options = spawnOptions({ npm_config_global: 'false', npm_config_dry_run: 'false' });
  check(`npm ${words}`, spawnSync(`npm ${words}`, { ...options, shell: true }));
}

/** @param {string[]} args */
export function node(args) {
  check(args[0] ?? 'node', spawnSync(process.execPath, args, spawnOptions({})));
}

/**
 * Runs the command that an installed package provides.
 * @param {string} name
 * @param {string[]} args
 * @param {Environment} env
 */
export function tool(name, args, env = {}) {
  // The package `typescript` is version 6, whose API Cypress needs. Version 7 checks much sooner.
  const folder = inProject('node_modules', name === 'tsc' ? 'typescript-7' : name);
  const { bin } = /** @type {{ bin: string | Record<string, string> }} */ (
    readJson(path.join(folder, 'package.json'))
  );
  const script = path.join(folder, typeof bin === 'string' ? bin : (bin[name] ?? name));
  check(name, spawnSync(process.execPath, [script, ...args], spawnOptions(env)));
}

/**
 * Ends with one line, rather than a stack trace, when a command fails.
 * @param {() => unknown} task
 */
export async function orExit(task) {
  try {
    await task();
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    process.stderr.write(`${error.message}\n`);
    process.exit(1);
  }
}
