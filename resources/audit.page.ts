import { AUDIT_PAGE } from '../core/audit/wire';
import { definePage } from '../core/pages';

export default definePage({
  path: AUDIT_PAGE,
  label: 'Audit Log',
  group: 'audit',
  icon: 'Policy',
  needs: 'audit',
  param: 'id',
  verbs: ['export'],
});
