import type { Values } from '../../../core/values';
import { ALARMS } from '../../../domain/alarms';
import { useRead } from '../../api/useRead';

export const ALARMS_PAGE = `/${ALARMS}`;

export const useAlarms = (filter: Values, place: { page: number; perPage: number }) =>
  useRead('getAlarms', { filter, ...place }, { everyMs: 5000, on: [ALARMS] });

/** How many nobody has acknowledged, and the newest of them. Both places in the top bar share the call. */
export function useOpenAlarms() {
  const { data, failure } = useAlarms({ state: 'open' }, { page: 1, perPage: 1 });
  return { newest: data?.items[0], count: data?.total ?? 0, failure };
}
