import { definePage } from '../core/pages';

export default definePage({
  path: '/dealers/sessions',
  label: 'Dealer Sessions',
  group: 'dealers',
  icon: 'History',
  order: 2,
  needs: 'floor',
});
