import { useMemo } from 'react';
import { isObject } from '../../../core/values';
import { useListPreference } from './preferences';

export interface Choosable {
  name: string;
  /** Hidden until it is chosen. */
  optional?: boolean;
}

/** The columns that the user wants. Only what differs from the usual is kept. */
export function useColumnChoice<Column extends Choosable>(all: Column[]) {
  const [found, keep] = useListPreference('columns');
  const shown = useMemo(() => {
    const choices = isObject(found) ? found : {};
    const chosen = all.filter(({ name, optional }) => choices[name] ?? !optional);
    return chosen.length > 0 ? chosen : all.filter(({ optional }) => !optional);
  }, [all, found]);
  return {
    shown,
    show: ({ name, optional = false }: Choosable, wanted: boolean) =>
      keep({ ...(isObject(found) && found), [name]: wanted === optional ? wanted : undefined }),
    reset: () => keep(undefined),
  };
}
