import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { DRIVER } from '../../server/db/sqliteDriver.js';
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

/** In another process, since this one could not load it again once it is mended. */
function sqliteLoads() {
  const check = "import('./server/db/sqliteDriver.js').then((m) => m.connectSqlite(':memory:'))";
  return spawnSync(process.execPath, ['-e', check], { cwd: ROOT }).status === 0;
}

/** Which one is needed changes with the version of Node.js. */
const driver = `node_modules/${DRIVER.name}`;

/** Enough to build. It runs no package's install script. */
export function installPackages({ dev = true } = {}) {
  if (!isInstalled({ dev }) || !existsSync(inProject(driver))) {
    say('Installing packages.');
    // `npm ci` empties node_modules first, which would lose a compiled SQLite.
    const command = existsSync(inProject('node_modules')) ? 'install --no-save' : 'ci';
    const flags = '--include=optional --ignore-scripts --no-audit --no-fund --loglevel=error';
    npm(`${command} ${dev ? '--include=dev' : ''} ${flags}`);
  }
}

/** Installs what is missing, and nothing when all is there. */
export function install({ dev = true } = {}) {
  installPackages({ dev });
  if (sqliteLoads()) return;
  say('Compiling SQLite for this Node.js, which takes a few minutes.');
  npm(`run ${DRIVER.buildScript} --prefix ${driver}`);
}
