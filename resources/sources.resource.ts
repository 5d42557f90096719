import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Id, JsonObject } from '../core/schema';

const Port = (title: string) => Type.Optional(Type.Integer({ title, minimum: 1, maximum: 65_535 }));

export default defineResource({
  name: 'sources',
  menu: { label: 'Sources', group: 'studio', icon: 'Sensors', order: 1 },
  scope: { table: 'tables' },
  schema: Type.Object({
    id: Id,
    name: Type.String({ minLength: 2 }),
    gameType: Type.Integer({ title: 'Game Type' }),
    order: Type.Integer({ minimum: 0 }),
    timeout: Type.Integer({ minimum: 0 }),
    ip: Type.Optional(Type.String({ title: 'IP' })),
    port: Port('Port'),
    proxy: Type.Optional(Type.Integer({ minimum: 1 })),
    proxyPort: Port('Proxy port'),
    apiKey: Type.Optional(Type.String({ title: 'API key' })),
    slaveId: Type.Optional(Type.Integer({ title: 'Slave ID', minimum: 0 })),
    masterActionUrl: Type.Optional(Type.String({ title: 'Master action URL' })),
    tables: Type.Optional(Type.Array(Type.Integer())),
    activeMod: Type.Optional(Type.Boolean({ title: 'Active Mod for Roulette', writeOnly: true })),
    player: Type.Optional(
      JsonObject({
        description:
          'Known keys: playerType, playerConfig, maxDiff, replace3To4, croupierInterface.',
        default: { playerType: 1 },
      }),
    ),
  }),
  fields: {
    gameType: { reference: 'game-types', createOnly: true },
    port: { blank: 0 },
    proxy: { reference: 'proxies', blank: 0 },
    apiKey: { secret: true },
    tables: { reference: 'tables' },
  },
  rules: [
    ({ ip, port }) => (ip && !port ? { port: 'The Port field is required when IP is set' } : {}),
    ({ ip, proxy }) =>
      ip || proxy ? {} : { proxy: 'The Proxy field is required when no IP is set' },
    ({ proxy, proxyPort }) =>
      proxy && !proxyPort
        ? { proxyPort: 'The Proxy port field is required when Proxy is set' }
        : {},
  ],
  list: {
    columns: [
      { field: 'id', label: '_ID' },
      'name',
      'order',
      { field: 'ip', label: 'Source' },
      'proxy',
      'gameType',
    ],
    filters: [
      'name',
      { name: 'source', field: 'ip', label: 'Source' },
      { name: 'gameType', field: 'gameType', advanced: true, extra: true },
      { name: 'tableId', field: 'tables', label: 'Table', advanced: true, extra: true },
    ],
    sortable: ['id', 'name', 'order', 'gameType'],
    sort: ['gameType', 'ASC'],
    groupBy: 'gameType',
  },
  select: { label: 'name', path: '/sources/all' },
});
