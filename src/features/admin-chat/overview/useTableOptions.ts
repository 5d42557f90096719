import { useMemo } from 'react';
import { catalog } from '../../../../resources/catalog';
import { useResourceOptions, type Option } from '../../../crud/useOptions';
import type { TableCounts } from './useOverview';

const MAX_SHOWN = 300;

export type TableOptions = ReturnType<typeof useTableOptions>;

/** What both pickers offer. While the list of tables is missing, the polled chats stand in. */
export function useTableOptions(chats: TableCounts[] | undefined) {
  const { options: loaded, isLoading, error } = useResourceOptions(catalog.get('tables'));
  const options = useMemo(
    (): Option[] =>
      loaded ??
      (chats ?? []).map(({ tableId, name }) => ({
        value: tableId,
        label: name || String(tableId),
        hint: String(tableId),
      })),
    [loaded, chats],
  );
  return { options, loading: isLoading, failure: error?.message, maxShown: MAX_SHOWN };
}
