import { definePage } from '../core/pages';

export default definePage({
  path: '/logs',
  label: 'Logs',
  group: 'support',
  icon: 'ReceiptLong',
  order: 2,
  selects: ['operators'],
  verbs: ['export'],
});
