import { asText, isObject, type Values } from '../../../core/values';
import { senseless } from '../ApiError';
import { post, request, type Call } from '../http';
import { inTime } from '../transport';
import { fixedKey, newCommand } from './live';

export type PauseAction = 'pause' | 'resume';

export interface Aggregator {
  url: string;
  version?: string;
  state: 'active' | 'paused' | 'silent' | 'unknown';
}

export interface Deployment {
  ownerName: string;
  /** By this browser's clock. Missing when the back end gives no time. */
  endsAt?: number;
}

export interface Release {
  isHalfPaused: boolean;
  inRelease: Deployment | null;
}

const FLAGS = new Map(Object.entries({ true: true, 1: true, false: false, 0: false }));

/** A flag in any of the spellings that a back end may use. */
const flagOf = (value: unknown): boolean | undefined => FLAGS.get(asText(value));

function deploymentOf(value: unknown): Deployment | null {
  if (!isObject(value)) return flagOf(value) ? { ownerName: '' } : null;
  const [ownerName, seconds] = [asText(value.ownerName), Number(value.time)];
  if (seconds > 0) return { ownerName, endsAt: Date.now() + seconds * 1000 };
  return ownerName ? { ownerName } : null;
}

/** Passive, because every screen polls it: it must not keep an idle user signed in. */
async function getRelease(_: void, call: Call): Promise<Release> {
  const answer = await request('/is-half-paused', { ...call, passive: true });
  if (!isObject(answer) || !('isHalfPaused' in answer)) throw senseless();
  return {
    isHalfPaused: flagOf(answer.isHalfPaused) ?? false,
    inRelease: deploymentOf(answer.inRelease),
  };
}

const SWITCHES = { isHalfPaused: '/half-paused-switch', inRelease: '/in-release-switch' };

interface Switch {
  flag: keyof Release;
  wanted: boolean;
}

/** The calls only toggle, so the state is read first: a stale screen must not undo a colleague. */
async function switchRelease({ flag, wanted }: Switch, body: Values | undefined, call: Call) {
  const read = () => inTime((signal) => getRelease(undefined, { signal }));
  const before = await read();
  if (Boolean(before[flag]) === wanted) return { release: before, already: true };
  const answer = await post(SWITCHES[flag], body, newCommand(call));
  const isHalfPaused = flagOf(isObject(answer) ? answer.isHalfPaused : answer);
  const isTold = flag === 'isHalfPaused' && isHalfPaused !== undefined;
  return { release: isTold ? { ...before, isHalfPaused } : await read(), already: false };
}

export const existing = {
  async getAggregators(_: void, call: Call): Promise<Aggregator[]> {
    const answer = await request('/aggregator-admin', call);
    if (!isObject(answer)) throw senseless();
    return Object.entries(answer).map(([url, status]) => {
      if (!isObject(status)) return { url, state: 'silent' };
      const state = flagOf(status.paused) ? 'paused' : 'active';
      return { url, version: asText(status.version), state };
    });
  },
  /** Pauses or resumes one, or without a `url` all of them. */
  switchAggregator: ({ action, url }: { action: PauseAction; url?: string }, call: Call) =>
    url === undefined
      ? request(`/aggregator-admin/${action}-all`, newCommand(call))
      : post(`/aggregator-admin/${action}`, { url }, newCommand(call)),
  getRelease,
  switchRelease: (input: Switch, call: Call) =>
    switchRelease(input, input.flag === 'inRelease' ? fixedKey() : undefined, call),
};

export const bundled = {
  switchRelease: (input: Switch, call: Call) =>
    switchRelease(input, { [input.flag]: input.wanted }, call),
  /** Everyone may ask whether a deployment is running. */
  announcesDeployments: true,
};
