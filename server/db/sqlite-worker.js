// Holds SQLite's one writing connection, so that no commit blocks the event loop.
// It is JavaScript because Node loads it directly, also when the server runs from source.
import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';

const { file, pragmas } = /** @type {{ file: string, pragmas: string[] }} */ (workerData);
const LOCK_WAIT_MS = 5000;
/** @type {NodeJS.Timeout | undefined} */
let patienceReturns;
const db = open();

function open() {
  try {
    const opened = new Sqlite(file, { timeout: LOCK_WAIT_MS });
    for (const pragma of pragmas) opened.pragma(pragma);
    return opened;
  } catch (error) {
    // SQLite's own errors would lose their message on the way out of this thread.
    const { message, code } = /** @type {Error & { code?: string }} */ (error);
    throw Object.assign(new Error(message), { code });
  }
}

const KEPT_STATEMENTS = 32;
/** @type {Map<string, Sqlite.Statement>} The one used last comes last. */
const prepared = new Map();

/**
 * Each batch of a large change repeats the same few statements. One for 1,000 rows takes megabytes,
 * which only the garbage collector frees. A pragma acts as it is prepared, so it is never kept.
 * @param {string} sql
 */
function prepare(sql) {
  const statement = prepared.get(sql) ?? db.prepare(sql);
  prepared.delete(sql);
  if (/^(insert|select)/.test(sql)) prepared.set(sql, statement);
  const [oldest = ''] = prepared.keys();
  if (prepared.size > KEPT_STATEMENTS) prepared.delete(oldest);
  return statement;
}

/** @param {import('./sqliteWriter').Statement} statement */
function run({ sql, parameters }) {
  // After some errors, a full disk for one, SQLite has already rolled back.
  if (sql === 'rollback' && !db.inTransaction) return { rows: [] };
  const statement = prepare(sql);
  if (statement.reader) return { rows: statement.all(parameters) };
  return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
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

parentPort?.on('message', (/** @type {import('./sqliteWriter').Statement | 'close'} */ message) => {
  if (message === 'close') {
    db.close();
    parentPort?.close();
    return;
  }
  try {
    parentPort?.postMessage({ result: run(message) });
  } catch (error) {
    const { message: text, code } = /** @type {Error & { code?: string }} */ (error);
    if (code === 'SQLITE_BUSY') stopWaitingForLock();
    parentPort?.postMessage({ error: { message: text, code } });
  }
});
