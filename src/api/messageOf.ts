import { FaultError } from '../../core/faults/fault';
import { inOwnWords } from '../i18n/language';
import { ApiError } from './ApiError';

export const UNEXPECTED = 'Something went wrong in the console. Reload the page and try again.';
const FILE_UNREADABLE = 'The file could not be read. It may have changed, so choose it again.';

/** The console throws these on purpose. A `TypeError` and its like come from the browser. */
export const isWrittenForStaff = (error: unknown): error is Error =>
  error instanceof ApiError ||
  error instanceof FaultError ||
  (error instanceof Error && error.name === 'Error');

/** What staff are told of a failure: never the text of an exception that nobody expected. */
export function messageOf(error: unknown): string {
  if (error instanceof FaultError) return inOwnWords(error.fault);
  if (isWrittenForStaff(error)) return error.message;
  const kind = error instanceof DOMException ? error.name : '';
  // A call that the console itself gave up is no fault.
  // oxlint-disable-next-line no-console -- the only trace that a developer gets of it
  if (kind !== 'AbortError') console.error(error);
  const isFile = ['NotReadableError', 'NotFoundError'].includes(kind);
  return inOwnWords(isFile ? FILE_UNREADABLE : UNEXPECTED);
}
