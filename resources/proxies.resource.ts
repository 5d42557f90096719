import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Choice, Id, Url } from '../core/schema';

export default defineResource({
  name: 'proxies',
  key: 'proxyId',
  menu: { label: 'Proxy', group: 'studio', icon: 'SettingsEthernet', order: 3 },
  schema: Type.Object({
    id: Id,
    // A source's proxy 0 means "none", so no proxy may have that number.
    proxyId: Type.Integer({ title: 'Proxy ID', minimum: 1 }),
    source: Url(),
    type: Choice({ 1: 'SocketIo 2.3.0' }, { default: 1 }),
  }),
  list: {
    columns: [{ field: 'id', label: '_ID' }, 'proxyId', 'source', 'type'],
    sortable: ['id', 'proxyId'],
    pageSize: 10,
  },
  select: { label: 'proxyId', hint: 'source' },
});
