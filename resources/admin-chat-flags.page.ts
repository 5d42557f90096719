import { definePage } from '../core/pages';

export default definePage({
  path: '/admin-chat/flags',
  label: 'Chat Flags',
  group: 'chat',
  icon: 'Flag',
  order: 2,
  needs: 'floor',
});
