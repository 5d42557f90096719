import { useQuery } from '@tanstack/react-query';
import type { DeriveRequest, LimitsPreview } from '../../../../../domain/limits/wire';
import { request } from '../../../../api/http';

export const DERIVE_PATH = '/limits/derive';

/** A dry run can be heavy, so it waits until choosing has paused. */
const PAUSE_MS = 400;

/** The server picks them, because they depend on every amount of the source. */
export function useRoundMultipliers(body: DeriveRequest | undefined) {
  const { data, isFetching, error } = useQuery({
    queryKey: ['limits', 'multipliers', body],
    queryFn: async ({ signal }) => {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      signal.throwIfAborted();
      const call = { method: 'POST', body, query: { dryRun: true }, signal };
      return ((await request(DERIVE_PATH, call)) as LimitsPreview).multipliers ?? [];
    },
    enabled: body !== undefined,
    gcTime: 0,
  });
  return { multipliers: data ?? [], loading: isFetching, refusal: error?.message };
}
