import { defineFaults } from '../../../core/faults/fault';

export const playerFault = defineFaults({
  'player.unknown': 'Nothing is known of this player, as far as you may read',
  'player.badCursor': 'The cursor must be the `next` of an earlier answer',
  'player.backwards': 'The period ends before it begins',
});
