import type { Values } from '../../../core/values';
import { ALARMS } from '../../../domain/alarms';
import { useRead } from '../../api/useRead';

export const ALARMS_PAGE = `/${ALARMS}`;

export const useAlarms = (filter: Values, place: { page: number; perPage: number }) =>
  useRead('getAlarms', { filter, ...place }, { everyMs: 5000, on: [ALARMS] });

/** How many nobody has acknowledged, and the newest of them. The bell and the band share the call. */
export function useOpenAlarms() {
  const { data, failure } = useAlarms({ state: 'open' }, { page: 1, perPage: 1 });
  return { newest: data?.items[0], count: data?.total ?? 0, failure };
}

/** In its largest whole unit, such as "5 min". */
export function describeSeconds(seconds: number, locale: string): string {
  const units = [
    ['day', 86_400],
    ['hour', 3600],
    ['minute', 60],
  ] as const;
  const [unit, size] = units.find(([, each]) => seconds >= 2 * each) ?? ['second', 1];
  const words = new Intl.NumberFormat(locale, { style: 'unit', unit });
  return words.format(Math.max(0, Math.floor(seconds / size)));
}
