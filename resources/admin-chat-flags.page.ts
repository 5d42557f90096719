import { definePage } from '../core/pages';

export default definePage({
  path: '/admin-chat/flags',
  label: 'Chat Flags',
  group: 'support',
  icon: 'Flag',
  order: 1.5,
  needs: 'floor',
});
