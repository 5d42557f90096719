import { useQueryClient } from '@tanstack/react-query';
import { useCallback } from 'react';
import { GRANT_LISTS } from './list/useGrantQuery';

/** Reads every list of grants again. A call that failed may have changed them too. */
export function useReload() {
  const queryClient = useQueryClient();
  return useCallback(
    () => void queryClient.invalidateQueries({ queryKey: GRANT_LISTS }),
    [queryClient],
  );
}
