import { useEffect } from 'react';
import { useSearchParams } from 'react-router';
import { PAGE_SIZE, PagerBar, pagingIn, pagingParameters, type Place } from './Pager';

type Filter = Partial<Record<string, string | number>>;

/** For a list that keeps its filter and its page in the address. What is blank is left out of it. */
export function usePagedAddress({ replaces = false } = {}) {
  const [given, setParameters] = useSearchParams();
  const place = pagingIn(given, PAGE_SIZE);
  function parametersOf(filter: Filter, to?: Partial<Place>): Record<string, string> {
    const all = Object.entries({ ...filter, ...pagingParameters({ ...place, ...to }, PAGE_SIZE) });
    return Object.fromEntries(all.flatMap(([name, value]) => (value ? [[name, `${value}`]] : [])));
  }
  const show = (filter: Filter, to: Partial<Place> = { page: 1 }, replace = replaces) =>
    setParameters(parametersOf(filter, to), { replace });
  return { given, setParameters, place, parametersOf, show };
}

interface Props {
  address: ReturnType<typeof usePagedAddress>;
  filter: Filter;
  /** Undefined until it is known. */
  total?: number;
  /** Rows leave this list, so a page that has emptied gives way to the last one. */
  shrinks?: boolean;
}

export function AddressPager({ address: { place, show }, filter, total, shrinks }: Props) {
  const last = total === undefined ? Infinity : Math.max(1, Math.ceil(total / place.perPage));
  useEffect(() => {
    if (shrinks && place.page > last) show(filter, { page: last }, true);
  });
  return (
    <PagerBar
      {...place}
      pageSize={PAGE_SIZE}
      total={total ?? 0}
      setPage={(page) => show(filter, { page })}
      setPerPage={(perPage) => show(filter, { page: 1, perPage })}
    />
  );
}
