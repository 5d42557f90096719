import { Optional, Type } from 'typebox';
import { DEFAULT_TYPE, MAX_LIMIT_TYPE, MAX_NAME_LENGTH } from '../domain/limits/limit';
import { defineResource } from '../core/resource';
import { Id, JsonObject } from '../core/schema';

const amount = (name: string, title: string) => ({
  name,
  schema: Type.Number({ title, 'x-amount': true }),
  extra: true,
});

export default defineResource({
  name: 'limits',
  menu: { label: 'Limits', group: 'limits', icon: 'Tune', order: 1 },
  scope: { table: 'tableId', operator: 'partnerId' },
  schema: Type.Object({
    id: Id,
    type: Optional(Type.Integer({ title: 'Game Type', description: "Always its table's." })),
    partnerId: Type.Integer({ title: 'Operator' }),
    tableId: Type.Integer({ title: 'Table ID' }),
    currency: Type.String(),
    limitType: Type.Integer({
      title: 'Limit Type',
      minimum: DEFAULT_TYPE,
      maximum: MAX_LIMIT_TYPE,
      default: DEFAULT_TYPE,
    }),
    limitName: Optional(Type.String({ title: 'Limit name', maxLength: MAX_NAME_LENGTH })),
    templateId: Optional(Type.Integer({ title: 'Template' })),
    settings: Optional(JsonObject({ title: 'Value' })),
  }),
  fields: {
    type: { reference: 'game-types', createOnly: true },
    partnerId: { reference: 'operators', createOnly: true },
    tableId: { reference: 'tables', createOnly: true },
    currency: { reference: 'currencies', createOnly: true },
    templateId: { reference: 'limits-templates' },
  },
  unique: ['partnerId', 'tableId', 'currency', 'limitType'],
  rules: [
    ({ settings, templateId }) =>
      settings || templateId ? {} : { settings: 'Settings must be configured' },
  ],
  list: {
    columns: [
      'type',
      'partnerId',
      'tableId',
      'currency',
      'limitType',
      { field: 'settings', name: 'tableMin', label: 'Table min' },
      { field: 'settings', name: 'tableMax', label: 'Table max' },
      { field: 'settings', name: 'payout', label: 'Largest payout' },
    ],
    filters: [
      'type',
      {
        name: 'partnerGroupId',
        schema: Type.Integer({ title: 'Partner' }),
        reference: 'partners',
        extra: true,
      },
      { name: 'partnerId', field: 'partnerId', multiple: true },
      { name: 'emptyOperators', schema: Type.Boolean() },
      { name: 'tableId', field: 'tableId', label: 'Table' },
      'currency',
      'limitType',
      { name: 'templateId', field: 'templateId', extra: true },
      amount('tableMaxFrom', 'Table max from (€)'),
      amount('tableMaxTo', 'Table max to (€)'),
      amount('driftOver', 'Drift from EUR over (%)'),
      { name: 'asOf', schema: Type.String({ title: 'As of', format: 'date-time' }), extra: true },
    ],
    sortable: ['tableId', 'currency', 'limitType'],
    pageSize: 10,
  },
});
