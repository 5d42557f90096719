import { defineFaults } from '../../../core/faults/fault';

export const evidenceFault = defineFaults({
  'evidence.noOperator': "A player is one operator's, so name the operator too",
  'evidence.longPeriod': 'A pack covers at most %{limit} days',
  'evidence.tooLarge':
    'This period has more than %{limit} entries or %{size} MB of them. Choose a shorter one.',
});
