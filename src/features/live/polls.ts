import { useQueryClient } from '@tanstack/react-query';
import { FLOOR_HINT } from '../../../domain/live/floor';
import { AGGREGATORS_HINT } from '../../../domain/live/wire';
import { useRead } from '../../api/useRead';

/** Lays what a command has confirmed over a poll's data. */
export function useConfirmPolled<Data>(queryKey: readonly unknown[]) {
  const queryClient = useQueryClient();
  const askAgain = async () => {
    await queryClient.cancelQueries({ queryKey });
    void queryClient.invalidateQueries({ queryKey });
  };

  async function confirm(change: (known: Data) => Data) {
    // A poll that set out before the command would bring the old state back.
    await queryClient.cancelQueries({ queryKey });
    const state = queryClient.getQueryState<Data>(queryKey);
    // After a failed poll the rest of the data is old, and must not pass for the present state.
    if (state?.status !== 'success' || state.data === undefined) return askAgain();
    queryClient.setQueryData(queryKey, change(state.data));
  }
  return { confirm, askAgain };
}

export const STATUSES_KEY = ['live', 'statuses'];
export const NAMES_KEY = ['live', 'dealers'];
export const AGGREGATORS_KEY = ['live', 'aggregators'];
export const RELEASE_KEY = ['live', 'release'];
const STATUS_POLL_MS = 10_000;
const NAMES_POLL_MS = 15_000;
const AGGREGATORS_POLL_MS = 10_000;
const RELEASE_POLL_MS = 20_000;

/** Without a game back end, a table's status is its own flag. */
const FLOOR = [FLOOR_HINT, 'tables'];

/** `data` has each table's status by its id. A table is closed when that is `closed`. */
export function useTableStatuses() {
  const polling = { key: STATUSES_KEY, everyMs: STATUS_POLL_MS, on: FLOOR };
  const { data, failure } = useRead('getTableStatuses', undefined, polling);
  return { data: data?.tables, rounds: data?.rounds, failure };
}

/** `data` has each table's croupier by its id, or null. */
export const useDealerNames = () =>
  useRead('getDealerNames', undefined, {
    key: NAMES_KEY,
    everyMs: NAMES_POLL_MS,
    on: [FLOOR_HINT],
  });

/** Its key begins as the statuses' does, so that a command has it read again too. */
export const useFloor = () =>
  useRead('getFloor', undefined, {
    key: [...STATUSES_KEY, 'tiles'],
    everyMs: STATUS_POLL_MS,
    on: FLOOR,
  });

export const useAggregators = () =>
  useRead('getAggregators', undefined, {
    key: AGGREGATORS_KEY,
    everyMs: AGGREGATORS_POLL_MS,
    on: [AGGREGATORS_HINT],
  });

export const useRelease = () =>
  useRead('getRelease', undefined, {
    key: RELEASE_KEY,
    everyMs: RELEASE_POLL_MS,
    on: ['release-state'],
  });
