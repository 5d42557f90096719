// It is JavaScript, and imports no package, because the worker and the install task load it directly.
import { createRequire } from 'node:module';
import path from 'node:path';

const require = createRequire(import.meta.url);

// The driver reads this once, as it loads. `pitboss doctor` needs the options that a URI can carry.
process.env.SQLITE_USE_URI = '1';

/**
 * Version 13 comes compiled, so it needs no install script, but it crashes a Node.js older than 22.14.
 * Both packages are optional, so that npm can leave out one that it cannot install.
 */
export const DRIVER =
  Number(process.versions.napi) >= 10
    ? { name: 'better-sqlite3-13', buildScript: 'build-release' }
    : { name: 'better-sqlite3', buildScript: 'install' };

/** Its message is one line that says what to run. */
export class NoSqliteError extends Error {}

const TOOLS = 'Python, make and a C++ compiler';

function howToMend() {
  const advice = DRIVER.name === 'better-sqlite3' ? ' Node.js 24 needs none of them.' : '';
  try {
    const folder = path.dirname(require.resolve(`${DRIVER.name}/package.json`));
    return `SQLite is not compiled for Node.js ${process.version}. Run: npm run ${DRIVER.buildScript} --prefix "${folder}" (it takes a few minutes, and needs ${TOOLS}).${advice}`;
  } catch {
    return `SQLite is not installed for Node.js ${process.version}. Install Pitboss again with this Node.js, and without --omit=optional.${advice && ` That needs ${TOOLS}.${advice}`}`;
  }
}

/** @type {typeof import('better-sqlite3') | undefined} */
let loaded;

/** Only on first use, so that a server on PostgreSQL runs without it. */
function load() {
  try {
    /** @type {unknown} */
    const exported = require(DRIVER.name);
    const Sqlite = /** @type {typeof import('better-sqlite3')} */ (exported);
    // The compiled part loads with the first connection.
    new Sqlite(':memory:').close();
    return Sqlite;
  } catch (cause) {
    throw new NoSqliteError(howToMend(), { cause });
  }
}

/**
 * The only way to open a file: two copies of SQLite in one process would undo each other's locks.
 * @param {string | Buffer} file
 * @param {import('better-sqlite3').Options} [options]
 */
export const connectSqlite = (file, options) => new (loaded ??= load())(file, options);
