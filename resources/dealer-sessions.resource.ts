import { Optional, Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Choice, Id } from '../core/schema';

/** It has no references, because history outlives the tables and dealers that it names. */
export default defineResource({
  name: 'dealer-sessions',
  noun: 'session',
  page: '/dealers',
  calls: ['read'],
  scope: { table: 'tableId' },
  schema: Type.Object({
    id: Id,
    tableId: Type.Integer({ title: 'Table ID' }),
    tableName: Type.String({ title: 'Table' }),
    kind: Choice({ session: 'Dealing', empty: 'Nobody', gap: 'Gap' }, { title: 'Seat' }),
    cause: Optional(
      Choice({ engine: 'No answer', unreported: 'Not reported', unwatched: 'Not watched' }),
    ),
    dealerName: Optional(Type.String({ title: 'Dealer' })),
    dealerId: Optional(Type.Integer({ title: 'Dealer ID' })),
    startedAt: Type.String({ format: 'date-time', title: 'From' }),
    endedAt: Optional(Type.String({ format: 'date-time', title: 'To' })),
  }),
  fields: { startedAt: { compact: true }, endedAt: { compact: true } },
  list: {
    columns: ['tableId', 'tableName', 'kind', 'cause', 'dealerName', 'startedAt', 'endedAt'],
    filters: [
      'tableId',
      'dealerName',
      'kind',
      { name: 'startDate', field: 'startedAt', label: 'From', range: 'start' },
      { name: 'endDate', field: 'startedAt', label: 'To', range: 'end' },
    ],
    sortable: ['startedAt'],
    sort: ['startedAt', 'DESC'],
  },
});
