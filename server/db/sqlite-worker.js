// Holds one SQLite connection, so that no commit and no slow read blocks the event loop.
// It is JavaScript because Node loads it directly, also when the server runs from source.
import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';
import { boxer, unboxed } from './boxedTexts.js';

/** @typedef {import('./sqliteThreads').Statement} Statement */

const { file, setUp } = /** @type {import('./sqliteThreads').Opening} */ (workerData);
const LOCK_WAIT_MS = 5000;
/** @type {NodeJS.Timeout | undefined} */
let patienceReturns;
let db = open();

function open() {
  try {
    return new Sqlite(file, { timeout: LOCK_WAIT_MS }).exec(setUp);
  } catch (error) {
    // SQLite's own errors would lose their message on the way out of this thread.
    const { message, code } = /** @type {Error & { code?: string }} */ (error);
    throw Object.assign(new Error(message), { code });
  }
}

/** One for 1,000 rows takes megabytes, which only the garbage collector frees. */
const KEPT_LENGTH = 300_000;
/** @type {Map<string, Sqlite.Statement>} The one used last comes last. */
const prepared = new Map();
let keptLength = 0;

/**
 * Preparing costs more than running. A pragma acts as it is prepared, so it is never kept.
 * @param {string} sql
 */
function prepare(sql) {
  const statement = prepared.get(sql) ?? db.prepare(sql);
  if (sql.startsWith('pragma')) return statement;
  if (!prepared.delete(sql)) keptLength += sql.length;
  prepared.set(sql, statement);
  for (const oldest of prepared.keys()) {
    if (keptLength <= KEPT_LENGTH) break;
    prepared.delete(oldest);
    keptLength -= oldest.length;
  }
  return statement;
}

let hasBegun = false;

/**
 * Rows cross to the other thread as lists, which is twice as quick as objects.
 * @param {Statement} statement
 * @returns {import('./sqliteThreads').Result}
 */
function run({ sql, parameters: sent }) {
  const parameters = sent.map(unboxed);
  // After some errors, a full disk for one, SQLite has already rolled back. What was queued behind
  // the statement that failed must not run by itself.
  const isLost = hasBegun && !db.inTransaction;
  if (isLost && sql !== 'rollback') throw new Error('The transaction was rolled back');
  const statement = prepare(isLost ? 'select 1' : sql);
  const result = statement.reader
    ? {
        rows: /** @type {unknown[][]} */ (statement.raw().all(parameters)).map(boxer()),
        names: statement.columns().map(({ name }) => name),
      }
    : { changes: statement.run(parameters).changes };
  hasBegun = db.inTransaction;
  return result;
}

/** Once a write has waited in vain for another program's lock, those queued behind it do not. */
function stopWaitingForLock() {
  if (patienceReturns) return;
  db.pragma('busy_timeout = 0');
  patienceReturns = setTimeout(() => {
    patienceReturns = undefined;
    if (db.open) db.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
  }, LOCK_WAIT_MS).unref();
}

parentPort?.on('message', (/** @type {Statement | 'reopen' | 'close'} */ message) => {
  if (typeof message === 'string') {
    db.close();
    prepared.clear();
    keptLength = 0;
    if (message === 'reopen') db = open();
    else parentPort?.close();
    return;
  }
  try {
    parentPort?.postMessage(run(message));
  } catch (error) {
    const { message: text, code } = /** @type {Error & { code?: string }} */ (error);
    if (code === 'SQLITE_BUSY') stopWaitingForLock();
    parentPort?.postMessage({ error: { message: text, code } });
  }
});
