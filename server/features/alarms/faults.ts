import { defineFaults } from '../../../core/faults/fault';

export const alarmFault = defineFaults({
  'alarm.secondThreshold': 'This already has a threshold. Change that one',
  'alarm.missing': 'There is no such alarm',
  'alarm.taken': '%{user} has already acknowledged this alarm',
  'alarm.engine': 'No statuses can be read. %{cause}',
  'alarm.croupiers': 'No dealers can be read. %{cause}',
  'alarm.frozen': 'The game back end answers, but no round has ended at any table',
  'alarm.aggregator': 'The aggregator %{url} does not answer',
  'alarm.stuck': '%{name} (%{tableId}) is stuck in round %{round}',
  'alarm.croupier': '%{name} (%{tableId}) is open without a dealer',
  'alarm.stillOpen': '%{name} (%{tableId}) was ordered closed, but is open',
  'alarm.stillClosed': '%{name} (%{tableId}) was ordered open, but is closed',
  'alarm.mail':
    'An e-mail could not be sent, so sign-in codes and reset links may not arrive. The cause: %{cause}',
  'alarm.grantsStuck': '%{label}: grants wait, and are not being delivered',
  'alarm.grantsUnknown':
    '%{label}: it is unknown whether some grants arrived. Ask the provider, and settle them',
  'alarm.rates': 'Auto rates are stale: %{count}. The oldest is %{code}, of %{day}',
  'alarm.disk': 'The disk is running out of space, with %{free} GB free',
  'alarm.diskAdvice':
    'Keep chat and logs for fewer days (PITBOSS_RETENTION_DAYS), move backups elsewhere, or enlarge the disk',
  'alarm.database': 'The database is running out of space, with %{free} GB free',
  'alarm.databaseAdvice':
    'Keep chat and logs for fewer days (PITBOSS_RETENTION_DAYS), or enlarge its disk and raise PITBOSS_DATABASE_ROOM_GB',
  'alarm.daysLeft': 'The data grows by %{perDay} GB a day. Whole days left at that rate: %{days}',
  'alarm.growing':
    'The database holds %{used} GB, and grows by %{perDay} GB a day. To be warned before it is full, set PITBOSS_DATABASE_ROOM_GB to the space that it has',
  'alarm.signIn': '%{failures} sign-ins in a row failed for %{user}, the last from %{address}',
});
