import { createContext } from 'react';
import type { Key } from '../../../core/values';

/** The parameter of a list's address that opens one of its records. */
export const OPEN = 'open';

/** `search` is the state of the list behind the record. */
export function recordLink(listPath: string, key: Key, search = ''): string {
  const parameters = new URLSearchParams(search);
  parameters.set(OPEN, String(key));
  return `${listPath}?${parameters}`;
}

/** The link to the record in the open form. */
export const RecordLinkContext = createContext<string | undefined>(undefined);
