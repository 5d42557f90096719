import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Id } from '../core/schema';

/** A player may not chat while this record exists, and its end has not come. */
export default defineResource({
  name: 'chat-blocks',
  page: '/chat-history',
  calls: [],
  scope: { operator: 'partnerId' },
  schema: Type.Object({
    id: Id,
    partnerId: Type.Integer({ title: 'Operator' }),
    playerId: Type.String({ title: 'Player ID' }),
    until: Type.Optional(Type.String({ title: 'Blocked until', format: 'date-time' })),
  }),
  // An operator's ids for its players may differ by case alone.
  fields: { playerId: { verbatim: true } },
  unique: ['playerId', 'partnerId'],
  list: { columns: ['partnerId', 'playerId'] },
  select: { label: 'playerId' },
});
