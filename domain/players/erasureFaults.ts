import { defineFaults } from '../../core/faults/fault';

export const erasureFault = defineFaults({
  'erasure.needsReason': 'An erasure needs a reason, in X-Reason',
  'erasure.onHold': 'The player is on hold, by %{user}. Release the hold first',
  'erasure.unknown': 'Nothing is stored about this player',
  'erasure.allTables': 'Only someone with all tables can hold or erase a player',
  'erasure.holdReason': 'A hold needs a reason',
  'erasure.heldAlready': 'The player is already on hold, by %{user}',
  'erasure.notHeld': 'The player is not on hold',
});
