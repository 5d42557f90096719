import { useSyncExternalStore } from 'react';

/** A value that lives outside React, so that plain functions can read and change it too. */
export interface Observable<T> {
  get: () => T;
  set: (value: T) => void;
  subscribe: (listener: () => void) => () => void;
}

export function observable<T>(initial: T): Observable<T> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set: (value) => {
      current = value;
      listeners.forEach((listener) => listener());
    },
    subscribe: (listener) => {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export const useObservable = <T>({ subscribe, get }: Observable<T>): T =>
  useSyncExternalStore(subscribe, get);

export interface Stored<T> extends Observable<T> {
  /** Reads the storage now, without waiting to be told of another tab's change. */
  reload: () => T;
}

/** Browsers can refuse storage, and what it holds can be anything. */
function attempt<T>(action: () => T, otherwise: T): T {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

/**
 * A value in local storage, shared by all tabs. `read` turns whatever is found there into a valid
 * value. Where storage is refused, the value lasts as long as the page.
 */
export function stored<T>(name: string, read: (found: unknown) => T): Stored<T> {
  const key = `pitboss.${name}`;
  const parse = (text: string | null) => read(attempt<unknown>(() => JSON.parse(text ?? ''), null));
  let seen = attempt(() => localStorage.getItem(key), null);
  const value = observable(parse(seen));

  const reload = () => {
    const text = attempt(() => localStorage.getItem(key), seen);
    if (text !== seen) value.set(parse((seen = text)));
    return value.get();
  };
  const set = (next: T) => {
    seen = attempt(() => {
      if (next === undefined) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(next));
      return localStorage.getItem(key);
    }, seen);
    value.set(next);
  };

  window.addEventListener('storage', (event) => {
    if (event.key === key || event.key === null) reload();
  });
  // A page that Back restores from memory has missed the events.
  window.addEventListener('pageshow', reload);
  return { ...value, set, reload };
}
