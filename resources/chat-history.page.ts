import { definePage } from '../core/pages';

export default definePage({
  path: '/chat-history',
  label: 'Chat History',
  group: 'chat',
  icon: 'History',
  order: 3,
  selects: ['operators', 'tables'],
  verbs: ['edit', 'export'],
});
