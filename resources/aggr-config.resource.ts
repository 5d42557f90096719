import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Id } from '../core/schema';

export default defineResource({
  name: 'aggr-config',
  menu: { label: 'Aggr Configs', group: 'system', icon: 'SettingsInputComponent', order: 2 },
  schema: Type.Object({ id: Id, key: Type.String({ minLength: 3 }), value: Type.Unknown() }),
  fields: { key: { unique: true } },
  list: {
    columns: [{ field: 'id', label: '_ID' }, 'key', 'value'],
    sortable: ['id', 'key'],
    pageSize: 10,
  },
  select: { label: 'key' },
});
