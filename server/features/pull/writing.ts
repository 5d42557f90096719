import { setTimeout as pause } from 'node:timers/promises';
import { COMMAND_LINE } from '../../context';
import { outageOf } from '../../db/outages';
import type { Operation } from '../../engine/operation';
import type { List, Pull, Say } from './lists';
import type { Outcome } from './operations';

const TRIES = 9;
/** A SQLite writer that waits for another process looks again only this often. */
const BREATHER_MS = 110;
const LONG_WRITE_MS = 50;

const freeAgainAt = new WeakMap<Pull, number>();

/** Leaves the running server time to write between two batches, and outwaits its bulk changes. */
export async function writing<Result>(pull: Pull, write: () => Promise<Result>): Promise<Result> {
  for (let tries = 1; ; tries++) {
    await pause(Math.max((freeAgainAt.get(pull) ?? 0) - Date.now(), 0));
    const began = Date.now();
    try {
      return await write();
    } catch (error) {
      const cause = outageOf(error)?.cause;
      if (tries === TRIES || (cause !== 'locked' && cause !== 'overloaded')) throw error;
      pull.teller.say('The database is busy. Trying again');
      await pause(pull.firstPauseMs * 2 ** (tries - 1));
    } finally {
      if (Date.now() - began > LONG_WRITE_MS) freeAgainAt.set(pull, Date.now() + BREATHER_MS);
    }
  }
}

export const submit = (pull: Pull, { name }: Operation, input: object) =>
  writing(pull, () =>
    pull.context.submit(COMMAND_LINE, name, input, { reason: `Pulled from ${pull.source.host}` }),
  ) as Promise<Outcome>;

/** Notes what is found of one record. A field that is to stay behind is listed, but does not count. */
export const notingIn =
  ({ skip }: Pull, { staged }: List, source?: string): Say =>
  (found) => {
    const isSkipped = [staged.name, '*'].some((name) => skip?.includes(`${name}.${found.field}`));
    const isExcused = found.kind === 'left' && isSkipped && !found.refuses;
    staged.note({ ...found, source, kind: isExcused ? 'note' : found.kind });
  };

export function take(pull: Pull, list: List, outcome: Outcome): void {
  for (const name of ['created', 'updated', 'removed'] as const) list[name] += outcome[name];
  for (const found of outcome.found) notingIn(pull, list, found.source)(found);
}
