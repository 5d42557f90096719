import { definePage } from '../core/pages';

export default definePage({
  path: '/dealers/sessions',
  label: 'Dealer Sessions',
  group: 'studio',
  icon: 'History',
  order: 4.5,
  needs: 'floor',
});
