import { defineFaults } from '../../../core/faults/fault';

export const chatFault = defineFaults({
  'queue.gone': 'This player no longer waits for an answer',
  'queue.taken': '%{user} has taken this player',
  'queue.strayMessage': 'That is no message of this player at this table',
  'block.endPassed': 'The end of a block must be in the future',
  'block.endOfNone': 'An end cannot be given when unblocking',
});
