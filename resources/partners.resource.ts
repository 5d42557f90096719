import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Id } from '../core/schema';

const Note = () => Type.Optional(Type.String({ minLength: 3 }));
const SHOWN = [
  'id',
  'displayName',
  'businessName',
  'contactPerson',
  'contactEmail',
  'address',
  'notes',
] as const;

/** A partner is the group that operators belong to. */
export default defineResource({
  name: 'partners',
  menu: { label: 'Partners', group: 'partners', icon: 'Handshake', order: 1 },
  schema: Type.Object({
    id: Type.Integer({ ...Id, title: 'Id' }),
    displayName: Type.String({ minLength: 3 }),
    businessName: Note(),
    contactPerson: Note(),
    contactEmail: Type.Optional(Type.String({ format: 'email' })),
    address: Note(),
    notes: Note(),
    partners: Type.Optional(
      Type.Array(Type.Integer(), {
        title: 'Operators',
        description: 'An operator has one partner: ticking it here moves it from its present one.',
      }),
    ),
  }),
  fields: {
    notes: { editor: 'multiline' },
    partners: {
      inverseOf: 'operators.partnerGroupId',
      readOnly: false,
      reference: 'operators',
      editor: 'tree',
      tab: 'Operators',
    },
  },
  list: {
    columns: SHOWN,
    filters: SHOWN,
    sortable: ['id', 'displayName', 'businessName', 'contactPerson', 'contactEmail'],
    pageSize: 10,
    confirmRemove: 'Please confirm removing partner',
  },
  select: { label: 'displayName' },
});
