import type { KyselyPlugin } from 'kysely';
import type { Db } from './database';

const waiting = new WeakMap<Db, (() => void)[]>();

/** A transaction in which `afterCommit` may be used. */
export async function committing<Result>(writer: Db, run: (db: Db) => Promise<Result>) {
  const steps: (() => void)[] = [];
  const result = await writer.transaction().execute((db) => {
    waiting.set(db, steps);
    return run(db);
  });
  for (const step of steps) step();
  return result;
}

/** Outside a transaction the step is taken at once. */
export function afterCommit(db: Db, step: () => void): void {
  const steps = waiting.get(db);
  if (steps) steps.push(step);
  else if (db.isTransaction) throw new Error('This transaction must be made with `committing`');
  else step();
}

/** The same connection or transaction with a plugin, on which `afterCommit` still works. */
export function withPlugin(db: Db, plugin: KyselyPlugin): Db {
  const [plugged, steps] = [db.withPlugin(plugin), waiting.get(db)];
  if (steps) waiting.set(plugged, steps);
  return plugged;
}
