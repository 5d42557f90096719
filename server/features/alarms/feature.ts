import { ALARM_KINDS, ALARMS } from '../../../domain/alarms';
import type { Feature, Gauge, Work } from '../../context';
import { routes } from './routes';
import { ACTIVE, ALARMS_TABLE, alarmsIn, visibleAlarms } from './store';
import { tendingJobs } from './tending';
import { THRESHOLD_HOOKS } from './thresholds';

async function among(work: Work, ids: string[]) {
  const rows = visibleAlarms(work).select('id').where('id', 'in', ids.map(Number));
  return (await rows.execute()).map(({ id }) => id);
}

const BY_KIND: Gauge = {
  name: 'alarms',
  help: 'Alarms that have not cleared, acknowledged or not.',
  label: 'kind',
  async read({ database }) {
    const active = alarmsIn(database.reader).select('kind').where('state', 'in', ACTIVE);
    const kinds = (await active.execute()).map(({ kind }) => kind);
    const countOf = (kind: string) => kinds.filter((each) => each === kind).length;
    return Object.fromEntries(Object.keys(ALARM_KINDS).map((kind) => [kind, countOf(kind)]));
  },
};

export default {
  tables: [ALARMS_TABLE],
  hooks: THRESHOLD_HOOKS,
  routes,
  gauges: [BY_KIND],
  topics: { [ALARMS]: { among } },
  job: tendingJobs,
} satisfies Feature;
