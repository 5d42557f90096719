import { createContext } from 'react';
import { useSearchParams } from 'react-router';
import { objectIn } from '../../../core/json';
import { asText, type Key, type Values } from '../../../core/values';
import { useCapability } from '../../api/capabilities';
import { useEntity } from '../entity';
import { useListPath } from './preferences';
import { filterParameter } from './useListView';

/** The parameter of a list's address that opens one of its records. */
export const OPEN = 'open';

/** `search` is the state of the list behind the record. */
export function recordLink(listPath: string, key: Key, search = ''): string {
  const parameters = new URLSearchParams(search);
  parameters.set(OPEN, String(key));
  return `${listPath}?${parameters}`;
}

export function useRecordLink(record?: Values): string | undefined {
  const { resource } = useEntity();
  const [path, [parameters]] = [useListPath(), useSearchParams()];
  // Without a call for one record, the filter saves reading the whole list to find it.
  const filter = useCapability('get-one') ? {} : objectIn(parameters.get('filter'));
  const search = new URLSearchParams(filterParameter(resource, filter ?? {})).toString();
  return record && recordLink(path, asText(record[resource.key.name]), search);
}

/** The link to the record in the open form. */
export const RecordLinkContext = createContext<string | undefined>(undefined);
