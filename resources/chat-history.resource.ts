import { Optional, Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Choice, Flag, Id } from '../core/schema';

/** It has no references, because history outlives the tables and operators that it names. */
export default defineResource({
  name: 'chat-history',
  noun: 'message',
  calls: ['read'],
  scope: { table: 'tableId', operator: 'partnerId' },
  schema: Type.Object({
    id: Id,
    date: Type.String({ format: 'date-time' }),
    tableId: Type.Integer({ title: 'Table ID' }),
    type: Choice({ user: 'Player', admin: 'Staff', system: 'System' }),
    partnerId: Optional(Type.Integer({ title: 'Operator ID' })),
    partnerName: Optional(Type.String({ title: 'Operator' })),
    dealerName: Optional(Type.String({ title: 'Dealer' })),
    playerId: Optional(Type.String({ title: 'Player ID' })),
    uid: Optional(Type.String({ title: 'UID', description: 'The same as playerId.' })),
    playerName: Type.String({ title: 'Player' }),
    message: Type.String(),
    color: Optional(Type.String({ title: 'Colour' })),
    audience: Optional(Choice({ 1: 'To dealer', 2: 'To All' })),
    chatBlock: Flag({ title: 'Blocked' }),
    blockUntil: Optional(Type.String({ title: 'Blocked until', format: 'date-time' })),
    blockReason: Optional(Type.String({ title: 'Block reason' })),
  }),
  fields: {
    date: { compact: true },
    uid: { computed: true },
    chatBlock: { computed: true },
    blockUntil: { computed: true },
    blockReason: { computed: true },
  },
  list: {
    columns: [
      'id',
      'date',
      'tableId',
      'partnerName',
      'dealerName',
      'playerName',
      'playerId',
      'message',
    ],
    filters: [
      { name: 'partners', field: 'partnerId', label: 'Operators', multiple: true },
      { name: 'tableIds', field: 'tableId', label: 'Tables', multiple: true },
      { name: 'startDate', field: 'date', label: 'From', range: 'start' },
      { name: 'endDate', field: 'date', label: 'To', range: 'end' },
      'playerId',
      { name: 'playerName', field: 'playerName', label: 'Player name' },
      { name: 'dealerName', field: 'dealerName', label: 'Dealer name' },
      { name: 'message', field: 'message', extra: true },
      { name: 'hideSystemMessages', schema: Type.Boolean({ title: 'Hide system messages' }) },
    ],
    sortable: ['date', 'tableId', 'playerName'],
    sort: ['date', 'DESC'],
    pageSize: 100,
  },
});
