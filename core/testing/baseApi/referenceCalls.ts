import { entity, PAGING, type Calls } from './call.ts';
import * as of from './records.ts';
import { items, paged, record, type Shape } from './shapes.ts';

const bare = (row: Shape): Shape => [row];
const TOKENS = record('token refreshToken');
const TABLE_PARTS = 'id name gameType tableId options pictureDesktop pictureMobile pictureDefault';
const HELP = '/localization/help-and-tournaments';

/** Sign-in, users, and the reference data. */
export const REFERENCE_CALLS: Calls = {
  'POST /token/get': { open: true, json: 'username password', answer: TOKENS },
  'POST /token/refresh': { open: true, json: 'refreshToken username', answer: TOKENS },
  'POST /users/update-password': {
    open: true,
    json: 'username password resetToken newPassword newPasswordConfirm',
  },
  'POST /users/reset-password': { open: true, json: 'username email resetUrl' },
  'GET /users/me': { answer: record('type username allowedPages') },
  ...entity('/users', { fields: of.USER, written: 'password', filters: 'username email role' }),

  ...entity('/sources', { fields: of.SOURCE, filters: 'name source' }),
  'GET /sources/all': { answer: [record('id name')] },
  ...entity('/source-proxies', {
    fields: of.SOURCE_PROXY,
    listed: 'sourceName',
    filters: 'apiKey slaveId sourceId',
  }),
  ...entity('/proxies', { fields: 'proxyId source type', key: 'proxyId' }),

  'GET /game_types': { answer: true },
  'GET /tables/game-types': { answer: true },
  'GET /partner-groups': { answer: true },
  'GET /dashboards': { answer: true },
  'GET /user_dashboards': { answer: true },

  'GET /operators': {
    query: `name secret generalOperatorId partnerName ${PAGING}`,
    answer: paged(of.OPERATOR),
  },
  'POST /operators': { parts: of.OPERATOR_PARTS },
  'POST /operators/sync-all': {},
  'POST /operators/:id': { parts: of.OPERATOR_PARTS },
  'DELETE /operators/:id': {},
  'GET /operators/json/:id': { answer: of.OPERATOR },
  'POST /operators/json/:id': { json: of.OPERATOR_DOCUMENT, answer: of.OPERATOR },
  ...entity('/partners', { fields: `${of.PARTNER} partners`, filters: `id ${of.PARTNER}` }),
  ...entity('/engine-operators', {
    fields: 'name secret settings urls',
    written: 'logo',
    filters: 'name secret',
    multipart: true,
  }),
  ...entity('/partners-settings', {
    fields: 'partnerId gameType token salt settings',
    filters: 'id partnerId gameType',
    unpaged: bare,
  }),

  // It takes paging, but no count is promised.
  'GET /tables': { query: PAGING, answer: items(of.TABLE) },
  'POST /tables': { parts: TABLE_PARTS },
  'POST /tables/:tableId': { parts: TABLE_PARTS },
  'DELETE /tables/:tableId': {},
  'PUT /tables/:tableId/openHand': { answer: of.TABLE },
  'PUT /tables/:tableId/closeHand': { answer: of.TABLE },
  'POST /tables/logout-croupier/:tableId': { json: '', key: 'apiKey' },
  'POST /tables/cancel-round/:tableId': { json: '', key: 'apiKey' },

  'POST /localization/languages': { json: 'name code' },
  'PUT /localization/languages/:id': { json: 'name code' },
  'DELETE /localization/languages/:id': {},
  'GET /localization/export/:file': { answer: true },
  [`GET ${HELP}/:type/:gameFolder/:file`]: { answer: true },
  [`POST ${HELP}/:type/:gameFolder/:file`]: { text: true },
  [`POST ${HELP}/folders`]: { json: 'type gameFolder' },

  'GET /files': { open: true, answer: [of.FOLDER] },
  'POST /files': { parts: 'type directory files_0 files_1', failsWithError: true },
  'GET /file/types': { answer: [true] },
  'POST /files/default-poster': {
    parts: 'type directory files_1',
    answer: record('file'),
    failsWithError: true,
  },

  ...entity('/currencies', {
    fields: of.CURRENCY,
    listed: 'updated',
    filters: 'code types[] updateTypes[]',
    key: 'code',
  }),
  ...entity('/softswiss-currencies', {
    fields: 'name symbol baseSymbol number units',
    filters: 'searchQuery',
    key: 'symbol',
  }),
  'POST /softswiss-currencies/import': { parts: 'file' },

  ...entity('/aggr-config', { fields: 'key value' }),
  ...entity('/config', {
    fields: 'key type value isEditable',
    written: 'pictureDefault',
    multipart: true,
  }),

  ...entity('/provider-name', {
    fields: 'name gameTypes tableIdMin tableIdMax',
    filters: 'id name table gameType',
    unpaged: bare,
  }),
  ...entity('/provider-games', {
    fields: of.PROVIDER_GAME,
    filters: 'providerId',
    unpaged: items,
    removes: false,
  }),
  ...entity('/game-types', { fields: 'name', unpaged: items }),
};
