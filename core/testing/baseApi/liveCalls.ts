import { entity, PAGING, type Call, type Calls } from './call.ts';
import * as of from './records.ts';
import { items, paged, record } from './shapes.ts';

const OPTION = record('value label');
const LIMIT_FILTERS = 'type tableId currency limitType emptyOperators';
const IMPORT_ROWS: Call = {
  json: 'id secret table_id player_id type currency start_date end_date count stake value',
  answer: { errors: [record('id message')] },
};

/** Limits, free spins, and the running floor. */
export const LIVE_CALLS: Calls = {
  ...entity('/limits', { fields: of.LIMIT, filters: `${LIMIT_FILTERS} partnerId[]` }),
  'POST /limits/delete-all': { json: `${LIMIT_FILTERS} partnerId` },
  'POST /limits/copy': {
    json: `fromOperator fromTables fromCurrencies fromLimitTypes toOperators toTables toCurrencies
      toLimitTypes rewriteExisting removeExtraLimits`,
  },
  'POST /limits/import': {
    parts: 'operators tables file rewrite',
    answer: record('limits created updated ignored'),
  },
  'GET /limits/export/:operator': { answer: true },
  'GET /limits/types-for-select': { answer: [OPTION] },
  'GET /limits/operators-for-select': { answer: [record('value label partnerId partnerName')] },
  'GET /limits/currencies-for-select': { answer: [OPTION] },
  'GET /limits/type/:gameType': { answer: true },
  'GET /limits/filter': {
    query: 'operator tables',
    answer: {
      tables: [record('value label gameType')],
      currencies: [record('value label limitType limitTypeName')],
    },
  },
  'GET /limits-templates/all': { answer: [record('id name')] },
  ...entity('/limits-templates', { fields: 'name limits', listed: 'limitsCount' }),
  'GET /table-limits': { query: 'operatorId tableId currency', answer: true },

  ...entity('/dealers', { fields: of.DEALER, filters: 'name shortName uid password' }),
  'POST /dealers/upload-photo': { parts: 'file', answer: record('url') },

  'GET /aggregator-admin': { answer: { '*': record('version paused') } },
  'GET /aggregator-admin/pause-all': {},
  'GET /aggregator-admin/resume-all': {},
  'POST /aggregator-admin/pause': { json: 'url' },
  'POST /aggregator-admin/resume': { json: 'url' },
  'GET /is-half-paused': {
    answer: record('isHalfPaused', { inRelease: record('ownerName time') }),
  },
  'POST /half-paused-switch': { answer: record('isHalfPaused') },
  'POST /in-release-switch': { json: '', key: 'apiKey' },

  'GET /wazdan-freespins': { query: 'operatorId playerIds', answer: items(of.WAZDAN_SPINS) },
  'POST /wazdan-freespins/add': {
    json: 'operatorId tableId playerId type currency startDate endDate count stake value',
  },
  'POST /wazdan-freespins/import': IMPORT_ROWS,
  'POST /wazdan-freespins/delete': { json: 'operatorId playerId txId' },
  'GET /tomhorn-freespins': { query: 'secret playerIds', answer: items(of.CAMPAIGN) },
  'POST /tomhorn-freespins/add': {
    json: 'campaignName module gamesPerPlayer coinSize currency startDate endDate',
  },
  'POST /tomhorn-freespins/assign': { json: 'players campaign currency type count stake value' },
  'POST /tomhorn-freespins/cancel': { json: 'campaignCode' },
  'POST /tomhorn-freespins/import': IMPORT_ROWS,
  'GET /game-modules': { answer: items(OPTION) },
  'GET /softswiss/freespins': { answer: items(of.ISSUE) },
  'POST /softswiss/freespins/add': {
    json: `operatorId games freespinsQuantity betLevel currency userId firstname lastname city
      validUntil`,
  },
  'POST /softswiss/freespins/cancel': { json: 'issueId token' },
  'GET /softswiss/games': { answer: items(OPTION) },
  'GET /altente-freespins': { query: 'operatorId playerId', answer: items(of.ALTENTE_SPINS) },
  'POST /altente-freespins/add': {
    json: 'playerId currencyCode expireBy operatorId gameId betAmount rounds reference',
  },
  'POST /altente-freespins/cancel': { json: 'operatorId referenceId' },
  'POST /upload-free-chips': {
    parts: 'file',
    answer: record('status message', {
      details: record(
        'total_lines processed_lines skipped_lines successful_uploads failed_uploads had_header',
        { errors: [record('line error data')] },
      ),
    }),
  },

  'GET /admin-chat': { query: 'dateFrom', answer: { tables: { '*': of.TABLE_CHAT } } },
  'POST /admin-chat': { json: 'message color username tableIds type', key: 'apiKey' },
  'GET /admin-chat-by-id': { query: 'dateFrom tableId', answer: of.TABLE_CHAT },
  'POST /admin-chat/get-dealer-tables': { json: 'tableId', key: 'apiKey', answer: true },
  'POST /chat-history/block-user': {
    json: 'playerId partnerId',
    key: 'key',
    answer: record('chatBlock'),
  },
  'GET /chat-history': {
    query: `partners[] tableIds[] startDate endDate hideSystemMessages playerId playerName
      dealerName ${PAGING}`,
    answer: paged(of.CHAT_ROW),
  },

  'GET /streams': { answer: items(record('id tableId name closed streams')) },
  'GET /logger': {
    query: 'uid userKey roundId operator transactionId startTime endTime',
    answer: [record('timestamp uid roundId message details')],
    failsWithError: true,
  },

  'GET /game-session/table-statuses/': { game: true, answer: record('tables') },
  'POST /croupier/admin-dealer-names/': {
    game: true,
    json: '',
    key: 'apiKey',
    answer: record('tables'),
  },
  'POST /croupier/admin-video-secure/:tableId': {
    game: true,
    json: '',
    key: 'apiKey',
    answer: record('jwt'),
  },
};
