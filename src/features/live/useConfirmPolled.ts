import { useQueryClient } from '@tanstack/react-query';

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
