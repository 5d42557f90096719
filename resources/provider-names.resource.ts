import { Type } from 'typebox';
import { defineResource } from '../core/resource';

export default defineResource({
  name: 'provider-names',
  noun: 'Provider Name',
  menu: { label: 'Provider Names', group: 'catalogue', icon: 'Label' },
  wire: { path: '/provider-name', paged: false, bare: true },
  schema: Type.Object({
    id: Type.Integer({ title: '_ID', readOnly: true }),
    name: Type.String(),
    tableIdMin: Type.Integer({ title: 'Table Id Min', minimum: 0 }),
    tableIdMax: Type.Integer({ title: 'Table Id Max', minimum: 0 }),
    gameTypes: Type.Optional(Type.Array(Type.Integer(), { title: 'Game Types' })),
  }),
  fields: { id: { shownOnEdit: true }, gameTypes: { reference: 'game-types' } },
  rules: [
    ({ tableIdMin = 0, tableIdMax = Infinity }) =>
      tableIdMax < tableIdMin ? { tableIdMax: 'Table Id Max must not be below Table Id Min' } : {},
  ],
  list: {
    columns: ['id', 'name', 'gameTypes', 'tableIdMin', 'tableIdMax'],
    filters: [
      { name: 'gameType', field: 'gameTypes', label: 'Game' },
      'name',
      { name: 'table', field: 'tableIdMin', label: 'Table' },
      { name: 'id', field: 'id', label: 'ID' },
    ],
    sortable: ['id', 'name', 'tableIdMin', 'tableIdMax'],
    confirmRemove: 'Please confirm removing provider name',
  },
});
