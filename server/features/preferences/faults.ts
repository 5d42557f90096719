import { defineFaults } from '../../../core/faults/fault';

export const preferenceFault = defineFaults({
  'preference.full':
    'You can keep %{limit} choices, of %{size} kB in all. Remove some saved filters first',
  'savedFilter.form':
    'A saved filter needs a name of up to %{limit} characters, and a search of up to %{size}',
  'savedFilter.secret': 'A saved filter cannot hold the secret filter "%{name}"',
  'savedFilter.role': 'You cannot share a filter of this list with that role',
  'savedFilter.tooMany': 'You can share at most %{limit} filters',
  'savedFilter.missing': 'This filter is no longer shared',
  'savedFilter.notOwn': 'Only its owner or an Admin can stop sharing a filter',
});
