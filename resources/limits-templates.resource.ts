import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Id, JsonObject } from '../core/schema';

export default defineResource({
  name: 'limits-templates',
  noun: 'template',
  menu: { label: 'Limits Templates', group: 'limits', icon: 'LibraryBooks', order: 3 },
  schema: Type.Object({
    id: Id,
    name: Type.String(),
    limitsCount: Type.Integer({ title: 'Limits', readOnly: true }),
    limits: Type.Array(
      Type.Object({
        tableId: Type.Integer({ title: 'Table' }),
        currency: Type.String(),
        type: Type.Integer({ description: 'The game type of the table.' }),
        settings: Type.Optional(JsonObject({ title: 'Value' })),
      }),
      { default: [] },
    ),
  }),
  fields: {
    name: { unique: true, createOnly: true },
    'limits.tableId': { reference: 'tables' },
    'limits.currency': { reference: 'currencies' },
    'limits.type': { reference: 'game-types' },
  },
  rules: [
    ({ limits = [] }) => {
      const seen = new Set<string>();
      const twice = limits.findIndex(
        ({ tableId, currency }) => seen.size === seen.add(`${tableId} ${currency}`).size,
      );
      const text = 'The template already has this currency for this table';
      return twice < 0 ? {} : { [`limits.${twice}.currency`]: text };
    },
  ],
  list: { columns: ['name', 'limitsCount'], sortable: ['name', 'limitsCount'], pageSize: 10 },
  select: { label: 'name', path: '/limits-templates/all' },
});
