import type { Values } from '../../../core/values';
import type { Alarm } from '../../../domain/alarms';
import { post, type Call } from '../http';
import { pageOf, type Paging } from './audit';

export const bundled = {
  // The bell reads this all day, and must not keep anyone signed in.
  getAlarms: ({ filter, ...paging }: Paging & { filter: Values }, call: Call) =>
    pageOf<Alarm>('/alarms', paging, { ...call, passive: true }, filter),
  acknowledgeAlarm: ({ id, note }: { id: number; note?: string }, call: Call) =>
    post(`/alarms/${id}/acknowledge`, { note }, call) as Promise<Alarm>,
};
