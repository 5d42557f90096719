import { sql } from 'kysely';
import type { Feature } from '../../context';
import { retentionJob } from '../../housekeeping';
import { readMoment } from '../../http/moments';
import { addAdminRoutes } from './adminRoutes';
import { addBlockRoute, markBlocked } from './blocks';
import { addExportRoute } from './exportRoute';
import { addPlatformRoute } from './platformRoute';

export default {
  tables: [
    {
      name: 'chat_history',
      columns: { messageId: 'text' },
      primaryKey: ['id'],
      unique: [['messageId']],
      indexes: [['tableId', 'date', 'partnerId', 'playerId'], ['partnerId', 'date'], ['playerId']],
    },
    { name: 'chat_blocks', columns: {}, primaryKey: ['id'], unique: [['playerId', 'partnerId']] },
  ],
  hooks: {
    'chat-history': {
      present: markBlocked,
      filters: {
        startDate: (given) => sql`"date" >= ${readMoment('startDate', given)}`,
        endDate: (given) => sql`"date" <= ${readMoment('endDate', given, 'end')}`,
        // Whole, or a link to player 12 would show player 120 too.
        playerId: (playerId) => sql`"playerId" = ${playerId}`,
        hideSystemMessages: (hide) => (hide ? sql`"type" <> 'system'` : sql`1 = 1`),
      },
    },
  },
  routes(api, context) {
    addAdminRoutes(api, context);
    addBlockRoute(api, context);
    addExportRoute(api, context);
  },
  rootRoutes: addPlatformRoute,
  job: retentionJob('chat_history', 'date'),
} satisfies Feature;
