import type { Query, QueryClient } from '@tanstack/react-query';
import { concerns, OWN_RIGHTS, pacer, type Hint } from '../../../core/hints';
import { asText } from '../../../core/values';
import { catalog } from '../../../resources/catalog';
import { doubtRights } from '../currentUser';
import { heard, inBackground, isPushed, type Heed } from '../hints';
import { pause } from '../tabLock';
import type { Word } from './stream';
import { shareStream } from './tabs';

/** A form starts from one record, so `getOne` is never read again behind its back. */
const LISTS: unknown[] = ['getList', 'getMany', 'options'];

function heedsOf({ queryKey: [name, kind], meta }: Query): Heed[] {
  const listed = LISTS.includes(kind) && catalog.resources.find((each) => each.name === name);
  return [...((meta?.on ?? []) as Heed[]), ...(listed ? [listed.name] : [])];
}

const isHeeded = (heed: Heed, hint?: Hint) =>
  !hint ||
  (typeof heed === 'string' ? concerns(hint, heed) : concerns(hint, heed[0], asText(heed[1])));

const untilShown = () =>
  new Promise((resolve) => {
    if (document.hidden) document.addEventListener('visibilitychange', resolve, { once: true });
    else resolve(undefined);
  });

/** Reads a query again, in its own time: once for all the hints that come while it waits. */
function refresher(queryClient: QueryClient, query: Query) {
  const pace = pacer();
  let [isBooked, tookMs] = [false, 0];
  return async () => {
    if (isBooked) return;
    isBooked = true;
    // A reading that is under way may have set out before the change.
    await query.promise?.catch(() => undefined);
    await pause(pace(performance.now(), tookMs));
    await untilShown();
    await query.promise?.catch(() => undefined);
    isBooked = false;
    // A search that was canceled stays so.
    if (query.state.status === 'pending') return;
    const began = performance.now();
    await inBackground(query.queryKey[0], () =>
      queryClient.invalidateQueries(
        { predicate: (each) => each === query },
        { cancelRefetch: false },
      ),
    );
    tookMs = performance.now() - began;
  };
}

/** Keeps what is on screen up with the server's hints. Gives what stops that. */
export function followHints(queryClient: QueryClient, signIn: string): () => void {
  const refreshers = new WeakMap<Query, () => Promise<void>>();
  let isStopped = false;

  function refresh(predicate: (query: Query) => boolean) {
    for (const query of isStopped ? [] : queryClient.getQueryCache().findAll({ predicate })) {
      const again = refreshers.get(query) ?? refresher(queryClient, query);
      refreshers.set(query, again);
      void again();
    }
  }
  function take(hint?: Hint) {
    if (hint?.resource === OWN_RIGHTS) doubtRights();
    refresh((query) => heedsOf(query).some((heed) => isHeeded(heed, hint)));
    heard.set({ hint });
  }
  function hear(word: Word) {
    const [wasLive, isLive] = [isPushed.get(), word.type !== 'beat' || word.isLive];
    if (isLive !== wasLive) isPushed.set(isLive);
    if (word.type === 'ready' || (isLive && !wasLive)) take();
    else if (word.type === 'hint') take(word.hint);
    // What these show must not pass for the present state if the server has gone.
    else if (wasLive && !isLive) refresh(({ meta }) => Boolean(meta?.on && meta.isPoll));
  }

  const stop = shareStream(signIn, hear);
  return () => {
    isStopped = true;
    stop();
  };
}
