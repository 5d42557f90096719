import { definePage } from '../core/pages';

export default definePage({
  path: '/admin-chat',
  label: 'Admin Chat',
  group: 'chat',
  icon: 'Forum',
  order: 1,
  param: 'tableId',
  selects: ['tables'],
  verbs: ['create', 'edit', 'remove', 'export'],
});
