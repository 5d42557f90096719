import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Id } from '../core/schema';

export default defineResource({
  name: 'tables',
  key: 'tableId',
  wire: { update: 'POST', body: 'multipart' },
  scope: { table: 'tableId' },
  schema: Type.Object({
    id: Id,
    tableId: Type.Integer({ title: 'Table ID', minimum: 1 }),
    name: Type.String(),
    gameType: Type.Integer(),
    sourceIds: Type.Array(Type.Integer(), { title: 'Sources' }),
  }),
  fields: {
    gameType: { reference: 'game-types', createOnly: true },
    sourceIds: { inverseOf: 'sources.tables' },
  },
  list: {
    columns: ['tableId', 'name', 'gameType'],
    sortable: ['tableId', 'name'],
    sort: ['tableId', 'DESC'],
  },
  select: { label: 'name', hint: 'tableId', groupBy: 'gameType' },
});
