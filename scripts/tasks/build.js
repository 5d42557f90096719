import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { buildId } from './buildId.js';
import { inProject, ROOT, say, tool } from './commands.js';
import { fingerprint } from './fingerprint.js';

/**
 * @typedef {object} Target
 * @property {string} name
 * @property {string} config
 * @property {string} folder
 * @property {string[]} sources
 * @property {() => unknown} [settings] What else goes into the build.
 */

const SHARED = [
  'core',
  'domain',
  'schemas',
  'resources',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  '.env',
  '.env.local',
  '.env.production',
  '.env.production.local',
];

/** Resource files read these, so they go into the server as well as the console. */
const flags = () => Object.entries(process.env).filter(([name]) => name.startsWith('VITE_'));

/** @type {Target} */
export const SERVER = {
  name: 'server',
  config: 'vite.server.config.ts',
  folder: 'dist/server',
  sources: [...SHARED, 'server', 'simulator'],
  settings: flags,
};

/** @type {Target} */
const CONSOLE = {
  name: 'console',
  config: 'vite.config.ts',
  folder: 'dist/console',
  sources: [...SHARED, 'src', 'public', 'index.html', 'scripts/vite'],
  settings: () => [buildId(), flags()],
};

/** @type {Target} */
export const BENCH = {
  name: 'benchmark',
  config: 'bench/vite.config.ts',
  folder: 'dist/bench',
  sources: [...SERVER.sources, 'bench', 'scripts/tasks'],
};

/** @type {Target} */
export const CRASH = {
  name: 'crash test',
  config: 'crash/vite.config.ts',
  folder: 'dist/crash',
  sources: [...SERVER.sources, SERVER.config, 'crash', 'scripts/tasks'],
  settings: flags,
};

const STAMP = '.built-from';

/** @param {Target} target */
function stampOf(target) {
  return fingerprint(ROOT, [target.config, ...target.sources], target.settings?.());
}

/** @param {Target} target */
export function isBuilt(target) {
  const file = inProject(target.folder, STAMP);
  return existsSync(file) && readFileSync(file, 'utf8') === stampOf(target);
}

export const allBuilt = () => [SERVER, CONSOLE].every(isBuilt);

/**
 * Builds beside the old output and then swaps, so a failed build leaves the last one whole.
 * @param {Target} target
 */
function rebuild(target) {
  say(`Building the ${target.name}.`);
  // Taken first: a file that is saved during the build then makes it stale.
  const stamp = stampOf(target);
  const draft = `${target.folder}-${process.pid}`;
  try {
    tool('vite', ['build', '--config', target.config, '--outDir', draft, '--logLevel', 'warn'], {
      NODE_ENV: 'production',
    });
    writeFileSync(inProject(draft, STAMP), stamp);
    rmSync(inProject(target.folder), { recursive: true, force: true });
    renameSync(inProject(draft), inProject(target.folder));
  } finally {
    rmSync(inProject(draft), { recursive: true, force: true });
  }
}

/** Builds what is missing or stale. */
export function build(targets = [SERVER, CONSOLE]) {
  for (const target of targets) if (!isBuilt(target)) rebuild(target);
}
