import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { useTranslate } from 'react-admin';
import { asList, asText, sameValue, type Values } from '../../../core/values';
import { observable, useObservable } from '../../api/observable';
import { toast } from '../../api/toast';

/** Runs the search on screen. False if its filters are at fault. */
export type Search = () => boolean;

/** The search bar's, for as long as it shows other filters than the rows were asked for with. */
const pendingSearch = observable<Search | undefined>(undefined);

// A link may give 1 or "1" where the select gives [1].
const comparable = (value: unknown) => asList(value).map(asText);

export const filtersDiffer = (one: Values, other: Values) =>
  Object.keys({ ...one, ...other }).some(
    (name) => !sameValue(comparable(one[name]), comparable(other[name])),
  );

export function useReportUnsearched(unsearched: boolean, search: Search) {
  const latest = useEffectEvent(search);
  useLayoutEffect(() => {
    if (!unsearched) return undefined;
    pendingSearch.set(() => latest());
    return () => pendingSearch.set(undefined);
  }, [unsearched]);
}

export const useUnsearched = () => useObservable(pendingSearch) !== undefined;

/** Starts an export once the list is searched for what is on screen, so that the file matches it. */
export function useExportOfScreen(start: () => void): () => void {
  const translate = useTranslate();
  const search = useObservable(pendingSearch);
  const isWaiting = useRef(false);
  useEffect(() => {
    if (search || !isWaiting.current) return;
    isWaiting.current = false;
    start();
  });
  return () => {
    if (!search) return start();
    isWaiting.current = search();
    if (!isWaiting.current) toast.warning(translate('listTools.correctFilters'));
  };
}
