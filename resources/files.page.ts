import { definePage } from '../core/pages';

export default definePage({
  path: '/files',
  label: 'Files',
  group: 'system',
  icon: 'Folder',
  order: 3,
  open: true,
  verbs: ['create', 'edit', 'remove'],
});
