import { observable } from '../api/observable';

export type ToastKind = 'success' | 'error' | 'warning' | 'info';

export interface ToastOptions {
  title?: string;
  durationMs?: number;
  /** Stays until it is dismissed. */
  sticky?: boolean;
}

export interface Toast extends ToastOptions {
  id: number;
  kind: ToastKind;
  text: string;
}

const MAX_SHOWN = 5;

export const toasts = observable<Toast[]>([]);
let lastId = 0;

export const dismissToast = (id: number) =>
  toasts.set(toasts.get().filter((shown) => shown.id !== id));

export const clearToasts = () => toasts.set([]);

const show =
  (kind: ToastKind) =>
  (text: string, options: ToastOptions = {}) => {
    const id = ++lastId;
    // A repeat replaces its twin, so that a failing poll cannot fill the screen.
    const others = toasts
      .get()
      .filter((old) => old.kind !== kind || old.text !== text || old.title !== options.title)
      .filter((old, index, all) => old.sticky || all.length - index < MAX_SHOWN);
    toasts.set([...others, { ...options, id, kind, text }]);
    return id;
  };

/** Shows the text exactly as given. Each returns an id for `dismissToast`. */
export const toast = {
  success: show('success'),
  error: show('error'),
  warning: show('warning'),
  info: show('info'),
};
