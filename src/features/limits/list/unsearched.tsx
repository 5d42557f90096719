import { createContext, use, useLayoutEffect, useState, type ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { asList, asText, sameValue, type Values } from '../../../../core/values';

const Unsearched = createContext<[boolean, (unsearched: boolean) => void]>([false, () => {}]);

/** Carries word from the filter bar to the buttons above it. */
export const UnsearchedFrame = ({ children }: { children: ReactNode }) => (
  <Unsearched value={useState(false)}>{children}</Unsearched>
);

/** Whether the filters on screen differ from those that the rows were asked for with. */
export const useUnsearched = () => use(Unsearched)[0];

// A link may give 1 or "1" where the select gives [1].
const comparable = (value: unknown) => asList(value).map(asText);

export function useReportUnsearched(filters: { name: string }[], draft: Values) {
  const [, report] = use(Unsearched);
  const searched = useListContext().filterValues as Values;
  const differs = filters.some(
    ({ name }) => !sameValue(comparable(draft[name]), comparable(searched[name])),
  );
  useLayoutEffect(() => report(differs), [report, differs]);
}
