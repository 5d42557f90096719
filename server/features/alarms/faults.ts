import { defineFaults } from '../../../core/faults/fault';

export const alarmFault = defineFaults({
  'alarm.missing': 'There is no such alarm',
  'alarm.taken': '%{user} has already acknowledged this alarm',
  'alarm.engine': 'No statuses can be read. %{cause}',
  'alarm.croupiers': 'No croupiers can be read. %{cause}',
  'alarm.frozen': 'The game back end answers, but no round has ended at any table',
  'alarm.aggregator': 'The aggregator %{url} does not answer',
  'alarm.stuck': '%{name} (%{tableId}) is stuck in round %{round}',
  'alarm.croupier': '%{name} (%{tableId}) is open without a croupier',
  'alarm.stillOpen': '%{name} (%{tableId}) was ordered closed, but is open',
  'alarm.stillClosed': '%{name} (%{tableId}) was ordered open, but is closed',
  'alarm.signIn': '%{failures} sign-ins in a row failed for %{user}, the last from %{address}',
});
