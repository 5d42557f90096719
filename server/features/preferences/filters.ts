import type { Catalog } from '../../../core/catalog';
import { objectIn } from '../../../core/json';
import {
  isSavedFilter,
  MAX_FILTER_NAME_LENGTH,
  MAX_SEARCH_LENGTH,
} from '../../../core/preferences';
import { Refusal } from '../../refusal';
import { preferenceFault } from './faults';

/** What a search asks for. A generated list has its filters as JSON, and any other as parameters. */
export const termsOf = (search: string) =>
  [...new URLSearchParams(search)].flatMap(([name, value]): [string, unknown][] =>
    Object.entries((name === 'filter' && objectIn(value)) || { [name]: value }),
  );

const secretsOn = ({ resources }: Catalog, list: string) => [
  // The lists of grants take an operator's.
  'secret',
  ...resources
    .filter(({ page }) => `${list}/`.toLowerCase().startsWith(`${page}/`))
    .flatMap((resource) => resource.list.filters)
    .filter(({ fields }) => fields.some(({ secret }) => secret))
    .map(({ name }) => name),
];

export function needFitFilter(catalog: Catalog, list: string, filter: unknown): void {
  const [limit, size] = [MAX_FILTER_NAME_LENGTH, MAX_SEARCH_LENGTH];
  if (
    !isSavedFilter(filter) ||
    Object.keys(filter).length > 2 ||
    !filter.name.trim() ||
    filter.name.length > limit ||
    filter.search.length > size
  )
    throw new Refusal(400, preferenceFault('savedFilter.form', { limit, size }));
  const secrets = secretsOn(catalog, list);
  const [name] = termsOf(filter.search).find(([each]) => secrets.includes(each)) ?? [];
  if (name) throw new Refusal(400, preferenceFault('savedFilter.secret', { name }));
}
