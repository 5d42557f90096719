import type { Feature } from '../../context';
import { retentionJob } from '../../store/retention';
import { addAdminRoutes } from './adminRoutes';
import { markBlocked } from './blocks';
import { addExportRoute } from './exportRoute';
import { addPlatformRoute } from './platformRoute';

export default {
  tables: [
    {
      name: 'chat_history',
      columns: { messageId: 'text' },
      primaryKey: ['id'],
      unique: [['messageId']],
      // What follows the date lets them filter and sort without reading the messages.
      indexes: [
        ['tableId', 'date', 'partnerId', 'playerId', 'playerName_folded', 'id'],
        ['partnerId', 'date', 'tableId', 'playerName_folded', 'id'],
        ['dealerName_folded', 'date', 'tableId', 'playerName_folded', 'id'],
        ['playerId'],
      ],
      counted: [
        ['type'],
        ['tableId', 'type'],
        ['partnerId', 'type'],
        ['dealerName_folded', 'type'],
        ['date', 'type'],
      ],
      countedByDay: 'date',
      searched: ['message_folded', 'playerName_folded'],
    },
  ],
  hooks: {
    'chat-history': {
      present: markBlocked,
      filters: {
        // Whole, or a link to player 12 would show player 120 too.
        playerId: (playerId) => ['playerId', '=', playerId],
        hideSystemMessages: (hide) => ['type', '<>', hide ? 'system' : ''],
      },
    },
  },
  routes(api, context) {
    addAdminRoutes(api, context);

    addExportRoute(api, context);
  },
  personal: ['playerId', 'playerName'],
  rootRoutes: addPlatformRoute,
  job: retentionJob('chat_history', 'date'),
} satisfies Feature;
