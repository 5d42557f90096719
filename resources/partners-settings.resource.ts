import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Id, JsonObject } from '../core/schema';

export default defineResource({
  name: 'partners-settings',
  noun: 'partner settings',
  menu: { label: 'Partners Settings', group: 'partners', icon: 'Key', order: 4 },
  wire: { paged: false, bare: true },
  scope: { operator: 'partnerId' },
  schema: Type.Object({
    id: Id,
    // The wire says "partner", and means an operator.
    partnerId: Type.Optional(Type.Integer({ title: 'Operator ID' })),
    gameType: Type.Optional(Type.Integer({ title: 'Game Type' })),
    token: Type.String({ maxLength: 2000 }),
    salt: Type.Optional(Type.String()),
    settings: JsonObject({ default: {} }),
  }),
  fields: {
    partnerId: { reference: 'operators' },
    gameType: { reference: 'game-types' },
    token: { secret: true },
    salt: { secret: true },
  },
  unique: ['partnerId', 'gameType'],
  alike: ['partnerId', 'gameType'],
  list: {
    columns: [{ field: 'id', label: '_ID' }, 'partnerId', 'gameType'],
    filters: [{ name: 'gameType', field: 'gameType', label: 'Game' }, 'partnerId', 'id'],
    sortable: ['id', 'partnerId', 'gameType'],
    confirmRemove: 'Please confirm removing partner settings',
  },
});
