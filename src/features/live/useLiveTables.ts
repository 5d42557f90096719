import { useQueryClient } from '@tanstack/react-query';
import { isObject, type Values } from '../../../core/values';
import { requestGame } from '../../api/game';
import { ApiError } from '../../api/http';
import { usePoll } from '../../api/usePoll';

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
const STATUS_POLL_MS = 10_000;
const NAMES_POLL_MS = 15_000;

export interface ByTable {
  tables: Values;
  rounds?: Values;
}

async function byTable(path: string, method: string, signal: AbortSignal): Promise<ByTable> {
  const answer = await requestGame(path, { method, signal });
  if (isObject(answer) && isObject(answer.tables))
    return { tables: answer.tables, rounds: isObject(answer.rounds) ? answer.rounds : undefined };
  throw new ApiError(502, { message: 'The game back end gave an answer that makes no sense.' });
}

/** `data` has each table's status by its id. A table is closed when that is `closed`. */
export function useTableStatuses() {
  const { data, failure } = usePoll({
    key: STATUSES_KEY,
    everyMs: STATUS_POLL_MS,
    load: (signal) => byTable('/game-session/table-statuses/', 'GET', signal),
  });
  return { data: data?.tables, rounds: data?.rounds, failure };
}

/** `data` has each table's croupier by its id, or null. */
export const useDealerNames = () =>
  usePoll({
    key: NAMES_KEY,
    everyMs: NAMES_POLL_MS,
    load: async (signal) => (await byTable('/croupier/admin-dealer-names/', 'POST', signal)).tables,
  });
