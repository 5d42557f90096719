import { expect, test, vi } from 'vitest';
import { reloadAfterDeploy } from './reloadAfterDeploy';

/** Loads the page with this build, loses a chunk, and counts the reloads. */
function reloadsOf(build) {
  const reload = vi.fn();
  const stop = reloadAfterDeploy(build, reload);
  window.dispatchEvent(new Event('vite:preloadError'));
  window.dispatchEvent(new Event('vite:preloadError'));
  stop();
  return reload.mock.calls.length;
}

test('a lost chunk reloads once for each build, and never in a loop', () => {
  expect(['a', 'a', 'b', 'b'].map(reloadsOf)).toEqual([1, 0, 1, 0]);
});

test('does not trade the page for an offline error', () => {
  const online = vi.spyOn(navigator, 'onLine', 'get').mockReturnValue(false);
  expect(reloadsOf('a')).toBe(0);
  online.mockRestore();
});
