import { inOwnWords } from '../i18n/language';
import { ApiError, isUnanswered, wasCanceled } from './ApiError';
import { isWrittenForStaff, messageOf } from './messageOf';
import { observable } from './observable';
import { pathOf, Stored } from './requests';

type ToastKind = 'success' | 'error' | 'warning' | 'info';

interface ToastOptions {
  title?: string;
  durationMs?: number;
  /** Stays until it is dismissed. */
  sticky?: boolean;
  link?: { to: string; label: string };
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

/** Shows why a reading failed. */
export const toastError = (error: unknown) => toast.error(messageOf(error));

const UNANSWERED = 'No answer came, but it may have been done';
const NOT_REFUSED = 'It may have been done all the same';

/** Nothing says that the write was refused: no answer came, or something broke in the console. */
export const mayBeDone = (error: unknown): boolean =>
  isUnanswered(error) ||
  !isWrittenForStaff(error) ||
  (error instanceof ApiError && error.status < 300);

/** Shows why a write was not made. Where it may have been, `title` gives way to a warning. */
export function toastFailedWrite(error: unknown, title?: string, text = messageOf(error)) {
  if (wasCanceled(error)) return toast.info(messageOf(error));
  if (error instanceof Stored) {
    const link = { to: pathOf(error.request), label: inOwnWords('Open the request') };
    return toast.info(error.message, { link, durationMs: 8000 });
  }
  const warning = isUnanswered(error) ? UNANSWERED : NOT_REFUSED;
  return toast.error(text, { title: mayBeDone(error) ? inOwnWords(warning) : title });
}
