import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { reloadAfterDeploy } from './reloadAfterDeploy';

/** Loads the page with this build, loses a chunk, and counts the reloads. */
async function reloadsOf(build, site = async () => new Response()) {
  const fetching = vi.spyOn(globalThis, 'fetch').mockImplementation(site);
  const reload = vi.fn();
  const stop = reloadAfterDeploy(build, reload);
  window.dispatchEvent(new Event('vite:preloadError'));
  window.dispatchEvent(new Event('vite:preloadError'));
  await setImmediate();
  stop();
  fetching.mockRestore();
  return reload.mock.calls.length;
}

test('a lost chunk reloads once for each build, and never in a loop', async () => {
  const reloads = [];
  for (const build of ['a', 'a', 'b', 'b']) reloads.push(await reloadsOf(build));
  expect(reloads).toEqual([1, 0, 1, 0]);
});

test('does not trade the page for the error of a site that is down, and reloads once it is back', async () => {
  expect(await reloadsOf('c', () => Promise.reject(new TypeError('Failed to fetch')))).toBe(0);
  expect(await reloadsOf('c', async () => new Response(null, { status: 502 }))).toBe(0);
  expect(await reloadsOf('c')).toBe(1);
});
