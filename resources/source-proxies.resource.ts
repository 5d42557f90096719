import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Id } from '../core/schema';

export default defineResource({
  name: 'source-proxies',
  menu: { label: 'Source Proxies', group: 'studio', icon: 'AltRoute', order: 2 },
  schema: Type.Object({
    id: Id,
    sourceId: Type.Integer({ title: 'Source' }),
    sourceName: Type.String({ title: 'Source Name' }),
    apiKey: Type.String({ title: 'API key' }),
    slaveId: Type.Integer({ title: 'Slave ID', minimum: 0 }),
    url: Type.String({ title: 'URL/IP' }),
    staticUrl: Type.Optional(Type.Boolean({ title: 'Static URL', default: false })),
  }),
  fields: {
    sourceId: { reference: 'sources' },
    sourceName: { from: 'sourceId.name' },
    apiKey: { secret: true },
  },
  list: {
    columns: [
      'id',
      'sourceName',
      { field: 'apiKey', label: 'API Key' },
      'slaveId',
      { field: 'url', label: 'URL' },
    ],
    filters: ['sourceId', 'apiKey', 'slaveId'],
    sortable: ['id', 'sourceName', 'slaveId', 'url'],
  },
  select: { label: 'url' },
});
