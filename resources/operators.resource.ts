import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Id } from '../core/schema';

export default defineResource({
  name: 'operators',
  wire: { update: 'POST', body: 'multipart' },
  scope: { operator: 'id' },
  schema: Type.Object({
    id: Id,
    name: Type.String({ minLength: 3, maxLength: 40 }),
    partnerGroupId: Type.Optional(Type.Integer({ title: 'Group' })),
    partnerName: Type.String({ title: 'Group' }),
  }),
  fields: {
    partnerGroupId: { reference: 'partners' },
    partnerName: { from: 'partnerGroupId.displayName' },
  },
  list: {
    columns: ['name', 'partnerName'],
    filters: ['name', 'partnerName'],
    sortable: ['name'],
    pageSize: 10,
  },
  select: { label: 'name', groupBy: 'partnerGroupId' },
});
