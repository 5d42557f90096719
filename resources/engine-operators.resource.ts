import { Optional, Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Id, Text } from '../core/schema';
import { COVERAGE_FIELDS, ENGINE_SETTINGS, LOBBY, LOGO } from '../schemas/engineSettings';

/** The game engine's copy of an operator, with the same id. */
export default defineResource({
  name: 'engine-operators',
  noun: 'back operator',
  menu: { label: 'Back Operators', group: 'partners', icon: 'Dns', order: 3 },
  wire: { update: 'POST', body: 'multipart', asJson: ['settings', 'urls'] },
  scope: { operator: 'id' },
  schema: Type.Object({
    id: Id,
    name: Type.String({ minLength: 3 }),
    secret: Type.String({ minLength: 3 }),
    logo: LOGO.schema,
    urls: Optional(
      Type.Object({
        credit: Text('Credit'),
        debit: Text('Debit'),
        getBalance: Text('Get balance'),
        rollback: Text('Rollback'),
      }),
    ),
    settings: Optional(
      Type.Object({
        ...ENGINE_SETTINGS,
        ssBrand: Text('Brand'),
        ssAuthToken: Text('Auth token'),
        logo: Text('Logo'),
        lobbyRows: Optional(Type.Object({ orderTables: LOBBY.tables, orderGroups: LOBBY.types })),
      }),
    ),
    suspended: Optional(Type.Boolean()),
  }),
  tabs: ['Settings', 'Lobby settings', 'Max Coverage'],
  fields: {
    name: { createOnly: true },
    secret: { createOnly: true, secret: true },
    logo: { upload: { ...LOGO.rules, into: 'settings.logo' } },
    'urls.credit': { heading: 'URLs, which follow those of the operator' },
    settings: { tab: 'Settings' },
    ...COVERAGE_FIELDS,
    'settings.ssBrand': { heading: 'SoftSwiss' },
    'settings.ssAuthToken': { secret: true },
    'settings.logo': { editor: 'none' },
    'settings.lobbyRows': { tab: 'Lobby settings' },
    'settings.lobbyRows.orderTables': LOBBY.tablesField,
    'settings.lobbyRows.orderGroups': LOBBY.typesField,
    suspended: { computed: true, extra: true, editor: 'none' },
  },
  list: {
    columns: [
      { field: 'id', label: '_ID' },
      'secret',
      'name',
      'settings',
      'urls',
      { field: 'logo', debug: true },
    ],
    filters: ['name', 'secret'],
    sortable: ['id', 'secret', 'name'],
    pageSize: 10,
    createButton: false,
  },
});
