import { ALARMS } from '../../../domain/alarms';
import type { Feature, Work } from '../../context';
import { routes } from './routes';
import { ALARMS_TABLE, visibleAlarms } from './store';
import { tendingJobs } from './tending';

async function among(work: Work, ids: string[]) {
  const rows = visibleAlarms(work).select('id').where('id', 'in', ids.map(Number));
  return (await rows.execute()).map(({ id }) => id);
}

export default {
  tables: [ALARMS_TABLE],
  routes,
  topics: { [ALARMS]: { among } },
  job: tendingJobs,
} satisfies Feature;
