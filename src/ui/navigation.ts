import { createContext, use, useEffect, useEffectEvent, useId } from 'react';
import {
  NavigationType,
  type Location,
  type Path,
  type To,
  type UNSAFE_createBrowserHistory,
} from 'react-router';
import { observable, useObservable } from '../api/observable';

type History = ReturnType<typeof UNSAFE_createBrowserHistory>;

/** True to hold the step until the user has answered. */
type Guard = (step: { from: Location; to: Path; action: NavigationType }) => boolean;

/**
 * The address, and the guards that may hold a change of it. react-router has guards only in its
 * data router, which is 19 kB of loaders and actions that the console has no use for.
 */
export function createRouter(history: History) {
  const place = observable({ location: history.location, action: history.action });
  const guards = new Map<string, Guard>();
  const held = observable<{ by: string; proceed: () => void } | undefined>(undefined);
  let isAllowed = false;
  let returned = Promise.resolve();
  let onReturn: (() => void) | undefined;

  function arrive() {
    isAllowed = false;
    held.set(undefined);
    place.set({ location: history.location, action: history.action });
  }

  function holds(to: Path, action: NavigationType, retry: () => void): boolean {
    if (isAllowed) return false;
    const step = { from: place.get().location, to, action };
    // The newest asks, since its dialog is on top.
    const by = [...guards].findLast(([, guard]) => guard(step))?.[0];
    if (by === undefined) return false;
    const proceed = () => {
      isAllowed = true;
      held.set(undefined);
      retry();
    };
    held.set({ by, proceed });
    return true;
  }

  function change(action: NavigationType, to: To, state?: unknown) {
    if (holds(history.encodeLocation(to), action, () => change(action, to, state))) return;
    if (action === NavigationType.Push) history.push(to, state);
    else history.replace(to, state);
    arrive();
  }

  // Back and Forward cannot be stopped, only taken back and made again.
  history.listen(({ location, action, delta }) => {
    if (onReturn) {
      onReturn();
      onReturn = undefined;
    } else if (
      delta &&
      holds(location, action, () => void returned.then(() => history.go(delta)))
    ) {
      returned = new Promise((resolve) => (onReturn = resolve));
      history.go(-delta);
    } else arrive();
  });

  const navigator = {
    ...history,
    push: (to: To, state?: unknown) => change(NavigationType.Push, to, state),
    replace: (to: To, state?: unknown) => change(NavigationType.Replace, to, state),
  };
  return { place, guards, held, navigator };
}

export type AppRouter = ReturnType<typeof createRouter>;

export const RouterContext = createContext<AppRouter | undefined>(undefined);

/** While `isHeld`, ask the user, and then `proceed` or `stay`. */
export function useLeaveGuard(guard: Guard) {
  const router = use(RouterContext);
  if (!router) throw new Error('useLeaveGuard needs the Router');
  const { guards, held } = router;
  const id = useId();
  const latest = useEffectEvent(guard);
  useEffect(() => {
    guards.set(id, (step) => latest(step));
    return () => void guards.delete(id);
  }, [guards, id]);

  const step = useObservable(held);
  const own = step?.by === id ? step : undefined;
  return {
    isHeld: own !== undefined,
    proceed: () => own?.proceed(),
    stay: () => own && held.set(undefined),
  };
}
