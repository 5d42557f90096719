import { alarmFault } from '../alarms/faults';
import { lasting, type Watch } from '../alarms/trouble';
import { staleRates } from './stale';

export default {
  kinds: ['rates'],
  everyMs: 5000,
  async find(work, threshold) {
    const { stale } = await staleRates(work, threshold);
    if (!stale[0]) return [];
    const { code, updated } = stale[0];
    const fault = alarmFault('alarm.rates', {
      count: stale.length,
      code,
      day: updated.slice(0, 10),
    });
    return [
      {
        ...lasting('rates', Date.parse(updated), threshold),
        subject: '',
        page: '/currencies',
        fault,
      },
    ];
  },
} satisfies Watch;
