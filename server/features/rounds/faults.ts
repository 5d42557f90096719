import { defineFaults } from '../../../core/faults/fault';

export const roundFault = defineFaults({
  'round.unknown': 'No log entry has the round ID %{id}',
  'round.tooLarge':
    'This round ID has more than %{limit} log entries or %{size} MB of them. Choose a shorter period.',
  'round.tooOften':
    'This round ID was used at more than %{limit} tables or times. Choose a shorter period.',
});
