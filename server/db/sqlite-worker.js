// Holds one SQLite connection, so that no commit and no slow read blocks the event loop.
// It is JavaScript because Node loads it directly, also when the server runs from source.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { parentPort, workerData } from 'node:worker_threads';
import { boxer, unboxed } from './boxedTexts.js';
import { connectSqlite } from './sqliteDriver.js';

/** @typedef {import('./sqliteThreads').Statement} Statement */

const { file, setUp } = /** @type {import('./sqliteThreads').Opening} */ (workerData);
const LOCK_WAIT_MS = 5000;
/** @type {NodeJS.Timeout | undefined} */
let patienceReturns;
let db = open();

function open() {
  try {
    return connectSqlite(file, { timeout: LOCK_WAIT_MS }).exec(setUp);
  } catch (error) {
    // SQLite's own errors would lose their message on the way out of this thread.
    const { message, code } = /** @type {Error & { code?: string }} */ (error);
    throw Object.assign(new Error(message), { code });
  }
}

// A statement takes a hundred times its length outside the heap, and only the garbage collector frees
// that. This heap is too small for it to come by itself.
const KEPT_LENGTH = 40_000;
setFlagsFromString('--expose-gc');
const collectGarbage = /** @type {() => void} */ (/** @type {unknown} */ (runInNewContext('gc')));

/** @type {Map<string, import('better-sqlite3').Statement>} The one used last comes last. */
const prepared = new Map();
let [keptLength, droppedLength] = [0, 0];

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
    droppedLength += oldest.length;
  }
  return statement;
}

const MOST_ROWS = 128;

/**
 * Inserts many rows with a statement for one. They go in by powers of two, so that a table needs few
 * statements, and none is large.
 * @param {string} sql
 * @param {string} tuple
 * @param {unknown[]} parameters
 */
function insertAll(sql, tuple, parameters) {
  const width = tuple.split(',').length;
  let [changes, at] = [0, 0];
  for (let rows = MOST_ROWS; rows >= 1; rows /= 2) {
    const size = rows * width;
    if (at + size > parameters.length) continue;
    const statement = prepare(sql.replace(tuple, Array(rows).fill(tuple).join()));
    while (at + size <= parameters.length)
      changes += statement.run(parameters.slice(at, (at += size))).changes;
  }
  return { changes };
}

/** @param {string} sql @param {unknown[]} parameters */
function execute(sql, parameters) {
  const tuple = /\([?,]+\)(?= \/\* each \*\/)/.exec(sql)?.[0];
  if (tuple) return insertAll(sql, tuple, parameters);
  const statement = prepare(sql);
  if (!statement.reader) return { changes: statement.run(parameters).changes };
  // Rows cross to the other thread as lists, which is twice as quick as objects.
  const rows = /** @type {unknown[][]} */ (statement.raw().all(parameters));
  return { rows: rows.map(boxer()), names: statement.columns().map(({ name }) => name) };
}

let hasBegun = false;

/** @param {Statement} statement */
function run({ sql, parameters }) {
  // After some errors, a full disk for one, SQLite has already rolled back. What was queued behind
  // the statement that failed must not run by itself.
  const isLost = hasBegun && !db.inTransaction;
  if (isLost && sql !== 'rollback') throw new Error('The transaction was rolled back');
  const result = isLost ? { changes: 0 } : execute(sql, parameters.map(unboxed));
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
  if (droppedLength < KEPT_LENGTH / 2) return;
  droppedLength = 0;
  collectGarbage();
});
