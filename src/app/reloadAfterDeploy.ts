import { longCalls } from '../api/longWork';

const KEY = 'pitboss.reloadedBuild';

/** Without storage there is no telling a first reload from a loop. */
function isFirstFailureOf(build: string): boolean {
  try {
    if (sessionStorage.getItem(KEY) === build) return false;
    sessionStorage.setItem(KEY, build);
    return true;
  } catch {
    return false;
  }
}

/** `navigator.onLine` knows neither of a server that is restarting nor of one on this machine. */
const siteAnswers = () =>
  // oxlint-disable-next-line no-restricted-globals -- it asks for the page, and no back end
  fetch(`${location.origin}/`, { cache: 'no-store' }).then(
    ({ ok }) => ok,
    () => false,
  );

/**
 * A deploy removes the lazy chunks that an open tab still names, and a reload fetches the new
 * ones. If the same build comes back, its next failure is left to the error screen.
 */
export function reloadAfterDeploy(build: string, reload: () => void): () => void {
  function onChunkError() {
    // A reload would lose the running call's answer, and its form.
    if (longCalls.get().length > 0) return;
    void siteAnswers().then((answers) => {
      if (answers && isFirstFailureOf(build)) reload();
    });
  }
  window.addEventListener('vite:preloadError', onChunkError);
  return () => window.removeEventListener('vite:preloadError', onChunkError);
}
