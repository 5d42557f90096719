import { defineFaults } from '../../../core/faults/fault';

export const roundFault = defineFaults({
  'round.unknown': 'No log entry has the round id %{id}',
  'round.tooLarge':
    'This round id has more than %{limit} log entries or %{size} MB of them. Choose a shorter period.',
  'round.tooOften':
    'This round id was used at more than %{limit} tables or times. Choose a shorter period.',
});
