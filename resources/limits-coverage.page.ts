import { definePage } from '../core/pages';

export default definePage({
  path: '/limits/coverage',
  label: 'Coverage',
  group: 'limits',
  icon: 'GridOn',
  order: 2,
  needs: 'limits',
});
