import {
  identityOf,
  isSavedFilter,
  MAX_FILTER_NAME_LENGTH,
  type Preference,
} from '../../core/preferences';
import { asList, sameValue, type Values } from '../../core/values';
import { wasRefused } from './ApiError';
import type { Stored } from './observable';

/** Two browsers may each have a filter of one name, and both must be kept. */
function underFreeName(entry: unknown, others: unknown[]): unknown {
  if (!isSavedFilter(entry)) return entry;
  for (let count = 1, named = entry; ; count++) {
    const taken = others.find((other) => identityOf(other) === identityOf(named));
    if (!taken || sameValue(taken, named)) return named;
    named = { ...entry, name: `${entry.name.slice(0, MAX_FILTER_NAME_LENGTH - 6)} (${count + 1})` };
  }
}

/**
 * Adds what this browser has kept for a user to what the server has `saved`. A part leaves the
 * browser only once the server has it, so whatever fails is tried again at the next visit.
 */
export async function carryOver(
  browser: Stored<Values>,
  prefix: string,
  saved: Values,
  send: (change: Preference) => Promise<Preference>,
): Promise<void> {
  let refusal: Error | undefined;
  async function isTaken(name: string, value: unknown) {
    try {
      saved[name] = (await send({ name, value })).value ?? undefined;
      return true;
    } catch (error) {
      if (!wasRefused(error)) throw error;
      refusal = error as Error;
      return false;
    }
  }

  for (const [key, value] of Object.entries(browser.reload())) {
    const name = key.slice(prefix.length);
    // A user's name can have spaces, so "ann " also begins what "ann lee" has kept.
    if (!key.startsWith(prefix) || !/^(\/\S* )?\w+$/.test(name)) continue;
    let left: unknown;
    if (!Array.isArray(value)) left = (await isTaken(name, value)) ? undefined : value;
    // One at a time, so that an entry which is refused holds back no other.
    for (const entry of Array.isArray(value) ? (value as unknown[]) : [])
      if (!(await isTaken(name, [underFreeName(entry, asList(saved[name]))])))
        left = [...asList(left), entry];
    const { [key]: _, ...others } = browser.reload();
    browser.set(left === undefined ? others : { ...others, [key]: left });
  }
  if (refusal) throw refusal;
}
