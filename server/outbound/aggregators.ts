import type { Values } from '../../core/values';
import type { Aggregators } from '../../domain/live/wire';
import type { Settings } from '../settings';
import { OutboundError } from './exchange';
import { callSigned } from './http';

function statusOf({ version, paused }: Values): Aggregators[string] | undefined {
  if (typeof paused !== 'boolean') return undefined;
  return { version: typeof version === 'string' ? version.slice(0, 100) : null, paused };
}

/** All are asked at once, so one that hangs costs a single time-out. */
export async function askAggregators(settings: Settings): Promise<Aggregators> {
  const entries = settings.aggregatorUrls.map(async (base) => {
    const status = await callSigned(settings, { base, path: '/status' }, statusOf).catch(
      (error: unknown) => {
        if (error instanceof OutboundError) return null;
        throw error;
      },
    );
    return [base, status] as const;
  });
  return Object.fromEntries(await Promise.all(entries));
}

/** Returns only once the aggregator has said that it is in the wanted state. */
export const setPaused = (settings: Settings, base: string, paused: boolean, body: Values) =>
  callSigned(settings, { base, path: paused ? '/pause' : '/resume', body }, (answer) =>
    answer.paused === paused ? statusOf(answer) : undefined,
  );
