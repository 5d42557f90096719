import { definePage } from '../core/pages';

export default definePage({
  path: '/access-review',
  label: 'Access Review',
  group: 'access',
  icon: 'FactCheck',
  order: 3,
  needs: 'roles',
  verbs: ['export'],
});
