import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { inProject, npm, readJson, ROOT, say } from './commands.js';

/** @typedef {{ version?: string, dev?: boolean, optional?: boolean }} LockedPackage */

/** @param {string} file */
const packagesOf = (file) =>
  existsSync(file)
    ? /** @type {{ packages: Record<string, LockedPackage> }} */ (readJson(file)).packages
    : {};

/**
 * Compares the lock file with npm's own record of what it has installed.
 * @param {{ dev: boolean, root?: string }} options `dev` asks for the build and test tools too.
 */
export function isInstalled({ dev, root = ROOT }) {
  const installed = packagesOf(path.join(root, 'node_modules/.package-lock.json'));
  return Object.entries(packagesOf(path.join(root, 'package-lock.json'))).every(
    ([folder, wanted]) =>
      folder === '' ||
      (wanted.dev && !dev) ||
      // Most optional packages are binaries for other systems.
      (wanted.optional && !installed[folder]) ||
      (installed[folder]?.version === wanted.version && existsSync(path.join(root, folder))),
  );
}

/** False after a switch to another major version of Node, or an install that skipped scripts. */
const sqliteLoads = () =>
  spawnSync(process.execPath, ['-e', "require('better-sqlite3')(':memory:')"], { cwd: ROOT })
    .status === 0;

/** Installs what is missing, and nothing when all is there. */
export function install({ dev = true } = {}) {
  if (!isInstalled({ dev })) {
    say('Installing packages. This takes a few minutes if SQLite has to be compiled.');
    // `npm ci` empties node_modules first, which would compile SQLite again.
    const command = existsSync(inProject('node_modules')) ? 'install --no-save' : 'ci';
    npm(`${command} ${dev ? '--include=dev' : ''} --no-audit --no-fund`, {
      CYPRESS_INSTALL_BINARY: '0',
      PITBOSS_SKIP_PREPARE: '1',
    });
  }
  if (!sqliteLoads()) {
    say('Rebuilding SQLite for this version of Node.');
    npm('rebuild better-sqlite3 --ignore-scripts=false');
  }
}
