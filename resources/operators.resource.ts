import { Optional, Type } from 'typebox';
import { randomGroups } from '../core/random';
import { defineResource } from '../core/resource';
import { Choice, Flag, Id, JsonObject, Switch, Text } from '../core/schema';
import { COVERAGE_FIELDS, ENGINE_SETTINGS, LOBBY, LOGO } from '../schemas/engineSettings';
import { PROVIDER_FIELDS, PROVIDER_PROPERTIES, PROVIDER_TABS } from '../schemas/operatorProviders';

const SKINS = { alg: 'alg', porto: 'porto', alg2: 'alg2' };
const generated = { createOnly: true, unique: true, generate: () => randomGroups(8, 4, 4, 4, 8) };
/** Only the operations of `server/features/operators` set these. */
const operated = { readOnly: true, extra: true, editor: 'none' } as const;
const Time = (title: string) => Optional(Type.String({ title, format: 'date-time' }));
const lobby = { tab: 'Lobby settings', createOnly: true };

export default defineResource({
  name: 'operators',
  menu: { label: 'Operators', group: 'partners', icon: 'Storefront', order: 2 },
  wire: { update: 'POST', body: 'multipart', asJson: ['settings'] },
  scope: { operator: 'id' },
  schema: Type.Object({
    id: Id,
    name: Type.String({ minLength: 3, maxLength: 40 }),
    partnerGroupId: Optional(Type.Integer({ title: 'Group' })),
    partnerName: Type.String({ title: 'Group' }),
    secret: Type.String({ minLength: 3 }),
    generalOperatorId: Type.String({ title: 'General Operator Id' }),
    apiVersion: Optional(
      Type.String({
        title: 'API version',
        default: '1.3',
        pattern: '^\\d+(\\.\\d+)*(\\.?\\*)?$',
        'x-message': 'The %{field} field must be digits with dots, and may end in a star: 1.3, 1.*',
      }),
    ),
    skin: Optional(Choice(SKINS, { default: 'porto' })),
    logo: LOGO.schema,
    lobbyWithPublic: Switch('Lobby with public', false),
    workOnHalfPause: Switch('Work on half-pause', false),
    longRetry: Switch('Long retry', false),
    disableFullscreen: Optional(Flag()),
    sendBetInfo: Optional(Flag()),
    ssBrand: Text('Brand'),
    ssAuthToken: Text('Auth token'),
    ssUrl: Text('Free-spins URL'),
    ...PROVIDER_PROPERTIES,
    apiId: Type.Integer({ title: 'API ID', default: 0 }),
    apiKey: Text('API key'),
    public: Optional(
      Type.String({
        title: 'API Public',
        minLength: 6,
        maxLength: 50,
        pattern: '^[A-Za-z0-9_-]+$',
        'x-message': 'The %{field} field may only contain letters, digits, hyphens and underscores',
      }),
    ),
    salt: Text('Salt'),
    useSignature: Optional(Type.Integer({ default: 1 })),
    creditUrl: Text('Credit URL'),
    debitUrl: Text('Debit URL'),
    getBalanceUrl: Text('Get balance URL'),
    rollbackUrl: Text('Rollback URL'),
    authUrl: Text('Auth URL'),
    homeUrl: Text('Home URL'),
    skinMap: Optional(
      Type.Array(
        Type.Object({
          tableId: Type.Integer({ title: 'Table' }),
          type: Choice(SKINS, { title: 'Skin' }),
        }),
        { title: 'Skins by table' },
      ),
    ),
    // These three start the back operator, and afterwards follow what is edited there.
    settings: Optional(Type.Object(ENGINE_SETTINGS)),
    lobbyOrderTables: LOBBY.tables,
    lobbyOrderGroups: LOBBY.types,
    lobbyRowsDefaults: JsonObject(),
    suspended: Type.Boolean({ default: false }),
    previousSecret: Text('Previous secret'),
    previousSecretUntil: Time('Previous secret valid until'),
    secretRotatedAt: Time('Secret rotated'),
  }),
  tabs: [...PROVIDER_TABS, 'API', 'URLs', 'Settings', 'Skin Map', 'Lobby settings', 'Max Coverage'],
  fields: {
    name: { heading: 'Common' },
    partnerGroupId: { reference: 'partners' },
    partnerName: { from: 'partnerGroupId.displayName' },
    secret: { ...generated, secret: true },
    generalOperatorId: generated,
    logo: { upload: LOGO.rules },
    ssBrand: { heading: 'SoftSwiss' },
    ssAuthToken: { secret: true },
    ssUrl: { extra: true },
    ...PROVIDER_FIELDS,
    apiId: { tab: 'API' },
    apiKey: { tab: 'API', secret: true },
    public: { tab: 'API', generate: () => randomGroups(20) },
    salt: { tab: 'API', secret: true, generate: () => randomGroups(32) },
    useSignature: { tab: 'API' },
    creditUrl: { tab: 'URLs' },
    debitUrl: { tab: 'URLs' },
    getBalanceUrl: { tab: 'URLs' },
    rollbackUrl: { tab: 'URLs' },
    authUrl: { tab: 'URLs' },
    homeUrl: { tab: 'URLs' },
    skinMap: { tab: 'Skin Map' },
    'skinMap.tableId': { reference: 'tables', specials: { 0: 'Lobby' } },
    settings: { tab: 'Settings', createOnly: true },
    ...COVERAGE_FIELDS,
    lobbyOrderTables: { ...lobby, ...LOBBY.tablesField },
    lobbyOrderGroups: { ...lobby, ...LOBBY.typesField },
    lobbyRowsDefaults: { computed: true, editor: 'none' },
    suspended: operated,
    previousSecret: { ...operated, secret: true },
    previousSecretUntil: operated,
    secretRotatedAt: operated,
  },
  alike: ['name'],
  rules: [
    ({ skinMap = [] }) => {
      const twice = skinMap.findIndex(({ tableId }, index) =>
        skinMap.slice(0, index).some((row) => row.tableId === tableId),
      );
      return twice < 0 ? {} : { [`skinMap.${twice}.tableId`]: 'This table already has a skin' };
    },
  ],
  actions: {
    'sync-all': {
      label: 'Sync all',
      hint: "Add missing back operators, and refresh the others' name, secret and URLs",
      icon: 'Sync',
      route: 'POST /operators/sync-all',
      bulk: true,
      confirm: false,
      specified: true,
    },
  },
  list: {
    columns: ['logo', 'name', 'generalOperatorId', 'secret', 'partnerName'],
    filters: [
      'name',
      'secret',
      { name: 'generalOperatorId', field: 'generalOperatorId', label: 'Gen. Op. Id' },
      'partnerName',
    ],
    sortable: ['name', 'generalOperatorId', 'partnerName'],
    pageSize: 10,
    confirmRemove: 'Please confirm removing operator',
  },
  select: { label: 'name', hint: 'partnerName', groupBy: 'partnerGroupId', mark: 'suspended' },
  palette: ['name'],
});
