import { defineFaults } from '../../../core/faults/fault';

export const handoverFault = defineFaults({
  'handover.newer': '%{user} has written a newer note. Read it, and then save yours again',
});

export const setUpFault = defineFaults({
  'setUp.noPlatformKey':
    'PITBOSS_PLATFORM_KEY is not set, so commands go out unsigned and the game back end cannot read from Pitboss',
});
