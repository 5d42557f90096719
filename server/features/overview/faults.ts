import { defineFaults } from '../../../core/faults/fault';

export const handoverFault = defineFaults({
  'handover.newer': '%{user} has written a newer note. Read it, and then save yours again',
});
