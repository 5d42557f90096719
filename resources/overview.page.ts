import { definePage } from '../core/pages';

export default definePage({
  path: '/overview',
  label: 'Overview',
  icon: 'SpaceDashboard',
  needs: 'overview',
  verbs: ['edit'],
});
