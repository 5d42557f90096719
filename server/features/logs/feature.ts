import type { Feature } from '../../context';
import { retentionJob } from '../../store/retention';
import { addPlatformRoute } from './platformRoute';
import { addSearchRoute } from './searchRoute';
import { LOGS } from './table';

export default {
  tables: [LOGS],
  routes: addSearchRoute,
  rootRoutes: addPlatformRoute,
  job: retentionJob(LOGS.name, 'timestamp'),
} satisfies Feature;
