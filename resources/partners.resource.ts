import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Id } from '../core/schema';

/** A partner is the group that operators belong to. */
export default defineResource({
  name: 'partners',
  schema: Type.Object({
    id: Id,
    displayName: Type.String({ minLength: 3 }),
    partners: Type.Array(Type.Integer(), { title: 'Operators' }),
  }),
  fields: { partners: { inverseOf: 'operators.partnerGroupId' } },
  list: { columns: ['id', 'displayName'], sortable: ['id', 'displayName'], pageSize: 10 },
  select: { label: 'displayName' },
});
