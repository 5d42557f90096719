// Holds SQLite's one writing connection, so that no commit blocks the event loop.
// It is JavaScript because Node loads it directly, also when the server runs from source.
import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';

const { file, pragmas } = /** @type {{ file: string, pragmas: string[] }} */ (workerData);
const db = new Sqlite(file);
for (const pragma of pragmas) db.pragma(pragma);

/** @param {import('./sqliteWriter').Statement} statement */
function run({ sql, parameters }) {
  // After some errors, a full disk for one, SQLite has already rolled back.
  if (sql === 'rollback' && !db.inTransaction) return { rows: [] };
  const statement = db.prepare(sql);
  if (statement.reader) return { rows: statement.all(parameters) };
  return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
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
    parentPort?.postMessage({ error: { message: text, code } });
  }
});
