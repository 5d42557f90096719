import { Role } from '../../core/access';
import type { SampleTools } from './sampleGrants';

const filtered = (filter: object) => `${new URLSearchParams({ filter: JSON.stringify(filter) })}`;

const FILTERS = [
  {
    list: '/chat-history',
    name: 'Players, last 7 days',
    search: filtered({ startDate: 'last7Days', endDate: 'last7Days', hideSystemMessages: true }),
    role: `type:${Role.AdminChatManager}`,
  },
  // The role is Risk.
  { list: '/limits', name: 'Euro limits', search: filtered({ currency: 'EUR' }), role: 'role:3' },
];

/** The Admin saves them, and shares them with the roles of `chat.desk` and `risk.lead`. */
export async function shareSampleFilters(api: SampleTools['api']): Promise<void> {
  for (const { list, role, ...filter } of FILTERS) {
    await api('/preferences', { name: `${list} filters`, value: [filter] }, { method: 'PUT' });
    await api('/shared-filters', { list, role, ...filter });
  }
}
