import { definePage } from '../core/pages';

export default definePage({
  path: '/aggregator',
  label: 'Aggregator',
  group: 'studio',
  icon: 'Hub',
  order: 4,
  verbs: ['edit'],
});
