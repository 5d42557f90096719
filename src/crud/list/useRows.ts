import { useQueryClient } from '@tanstack/react-query';
import { createContext, createElement, use, useState, type ReactNode } from 'react';
import { useListContext, useTranslate, type RaRecord } from 'react-admin';
import { asList, pick, type Values } from '../../../core/values';
import { narrowings } from '../../api/authProvider';
import { useCurrentUser } from '../../api/currentUser';
import { messageOf } from '../../api/messageOf';
import { EmptyNote } from '../empty/EmptyNote';
import type { FirstStepProps } from '../empty/FirstStep';
import { useEntity, useLabels } from '../entity';

interface Rows {
  rows: RaRecord[];
  total: number;
  /** What stands in the empty area. */
  note: ReactNode;
  failed: boolean;
  /** Aborts the request in flight. */
  cancel: () => void;
}

/** Reads react-admin's list as the specification's states: loading, loaded, failed, cancelled. */
export function useListRows(steps?: Partial<FirstStepProps>): Rows {
  const translate = useTranslate();
  const { own } = useLabels();
  const { resource } = useEntity();
  const { texts } = resource.list;
  const isNarrowed = narrowings(useCurrentUser(), resource).length > 0;
  const empty = texts
    ? own('empty', texts.empty)
    : translate(isNarrowed ? 'crud.emptyInScope' : 'crud.empty');
  const filtered = Object.values(useListFilters().declared).some((each) => asList(each).length > 0);
  const queryClient = useQueryClient();
  const list = useListContext<RaRecord>();
  const { data = [], total = 0, isFetching, isPending, isPlaceholderData } = list;
  const [everCanceled, setEverCanceled] = useState(false);
  const cancel = () => {
    setEverCanceled(true);
    void queryClient.cancelQueries({ queryKey: [list.resource, 'getList'] });
  };
  const none = (note: ReactNode, failed = false) => ({ rows: [], total: 0, note, failed, cancel });

  if (list.error && !isFetching)
    return none(texts ? own('failed', texts.failed) : messageOf(list.error), true);
  // The rows of the search before must not pass for the result of one that never finished.
  if (everCanceled && !isFetching && (isPending || isPlaceholderData)) {
    return none(translate('crud.canceled'));
  }
  if (list.error || isPending) return none(translate('crud.loading'));
  const note = createElement(EmptyNote, { of: resource, filtered, ...steps }, empty);
  return { ...none(isFetching ? translate('crud.loading') : note), rows: data, total };
}

export const RowsContext = createContext<Rows | undefined>(undefined);

export function useRows(): Rows {
  const rows = use(RowsContext);
  if (!rows) throw new Error('This component belongs inside a list');
  return rows;
}

/** What the list was searched for. The secret filters are its permanent ones. */
export function useListFilters() {
  const list = useListContext();
  const names = useEntity().resource.list.filters.map(({ name }) => name);
  const secrets: Values = list.filter ?? {};
  const all = { ...(list.filterValues as Values), ...secrets };
  return { secrets, all, declared: pick(all, names) };
}
