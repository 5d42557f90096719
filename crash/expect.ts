import { setTimeout } from 'node:timers/promises';
import { inspect, isDeepStrictEqual } from 'node:util';

/** The server has broken a promise. */
export class Violation extends Error {}

export function need(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Violation(otherwise);
}

const shown = (value: unknown) => inspect(value, { depth: 4, maxArrayLength: 10 });

export function needSame(what: string, found: unknown, expected: unknown): void {
  if (isDeepStrictEqual(found, expected)) return;
  throw new Violation(`${what}: found ${shown(found)}, expected ${shown(expected)}`);
}

/** Several times the longest lease. */
const PATIENCE_MS = 40_000;

/** For what the server's recovery brings about in its own time. */
export async function eventually(check: () => Promise<void>): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  for (let waitMs = 50; ; waitMs = Math.min(2 * waitMs, 1000)) {
    try {
      return await check();
    } catch (error) {
      if (!(error instanceof Violation) || Date.now() > deadline) throw error;
    }
    await setTimeout(waitMs);
  }
}
