import { asText, isObject } from '../../../core/values';
import { request } from '../../api/http';
import { senseless } from '../../api/senseless';
import { usePoll } from '../../api/usePoll';

export const RELEASE_KEY = ['live', 'release'];
const RELEASE_POLL_MS = 20_000;

export interface Deployment {
  ownerName: string;
  /** By this browser's clock. Missing when the back end gives no time. */
  endsAt?: number;
}

export interface Release {
  isHalfPaused: boolean;
  inRelease: Deployment | null;
}

const FLAGS = new Map([
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

/** A flag in any of the spellings that a back end may use. */
export const flagOf = (value: unknown): boolean | undefined => FLAGS.get(asText(value));

function deploymentOf(value: unknown): Deployment | null {
  if (!isObject(value)) return flagOf(value) ? { ownerName: '' } : null;
  const [ownerName, seconds] = [asText(value.ownerName), Number(value.time)];
  if (seconds > 0) return { ownerName, endsAt: Date.now() + seconds * 1000 };
  return ownerName ? { ownerName } : null;
}

/** Passive, because every screen polls it: it must not keep an idle user signed in. */
export async function loadRelease(signal?: AbortSignal): Promise<Release> {
  const answer = await request('/is-half-paused', { signal, passive: true });
  if (!isObject(answer) || !('isHalfPaused' in answer)) throw senseless();
  return {
    isHalfPaused: flagOf(answer.isHalfPaused) ?? false,
    inRelease: deploymentOf(answer.inRelease),
  };
}

export const useRelease = () =>
  usePoll({ key: RELEASE_KEY, everyMs: RELEASE_POLL_MS, load: loadRelease });
