import { asText } from '../../core/values';
import { catalog } from '../../resources/catalog';
import { useAllows } from '../api/authProvider';
import { useNamedOptions } from './useOptions';

/** Gives the names of these keys' records. There is none for one that is gone, or that the user may not read. */
export function useRecordNames(resource: string, keys: unknown[]) {
  const allows = useAllows();
  const reads =
    keys.length > 0 && catalog.pagesSelecting(resource).some((page) => allows('show', page));
  const { options } = useNamedOptions(reads ? catalog.get(resource) : undefined, keys);
  const names = new Map(options.map(({ value, label }) => [asText(value), label]));
  return (key: unknown) => names.get(asText(key));
}
