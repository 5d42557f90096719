import { record, type Shape } from './shapes.ts';

// Written out, and not read from the resources, so that a field added there does not get in.

export const USER = 'username email type loginConfirmation tables partners allowedPages';

export const SOURCE = `name order ip port timeout proxy proxyPort gameType tables apiKey slaveId
  masterActionUrl player`;

export const SOURCE_PROXY = 'sourceId apiKey slaveId url staticUrl';

export const PARTNER = 'displayName businessName contactPerson contactEmail address notes';

const PROVIDERS = {
  tomHornSettings: record('server partner secret'),
  kolyseoSettings: record('casinoUID url'),
  infingameSettings: record('infinSession'),
  wazdanSettings: record('code partner url license serviceUrl'),
  rfrankoSettings: record('apiUrl secretKey operatorUID partnerUID systemUID'),
  xbetSettings: record('url mobileUrl backSecret frontSecret cyberType'),
  mancalaSettings: record('url brand clientGuid clientKey isVirtual'),
  gameBeatSettings: record('casinoID authToken providerUrl'),
  yeebetSettings: record('url appId1 secret1 appId2 secret2 appIdSeamless secretSeamless authMode'),
};

const OPERATOR_OWN = `id name secret generalOperatorId partnerGroupId partnerName apiVersion
  lobbyWithPublic workOnHalfPause longRetry disableFullscreen sendBetInfo ssBrand ssAuthToken logo
  skin skinMap lobbyOrderTables lobbyOrderGroups lobbyRowsDefaults settings apiId apiKey
  tomHornPassKey public salt useSignature creditUrl debitUrl getBalanceUrl rollbackUrl authUrl
  homeUrl ajzToken ajzHost ajzFrontLink ajzLiveFrontLink ajzLobbyHost ajzLiveHost ajzLiveToken
  tvPromoUrl tvClientId tvIframe tvKey altServer altToken altSecret`;

export const OPERATOR = record(OPERATOR_OWN, PROVIDERS);

export const OPERATOR_DOCUMENT = Object.keys(OPERATOR).join(' ');

/** In multipart, each of a provider's settings is a part of its own. */
export const OPERATOR_PARTS = [
  OPERATOR_OWN,
  ...Object.entries(PROVIDERS).flatMap(([provider, settings]) =>
    Object.keys(settings).map((name) => `${provider}[${name}]`),
  ),
].join(' ');

export const TABLE = record('id tableId name gameType sourceIds closed options');

export const CURRENCY =
  'fullName code toEUR updateType type fractionDigits parentCode parentMultiplier';

export const PROVIDER_GAME = `providerId category gameId developer tableId type hidden opened name
  fullName jackpot freespins demo rtp`;

export const LIMIT = 'type partnerId tableId currency settings templateId limitType limitName';

export const DEALER = `uid name shortName password authCode manager viewer alltables multichat
  tables photo`;

export const FOLDER: Record<string, Shape> = record('name', {
  files: [record('id name path date')],
});
FOLDER.subFolders = [FOLDER];

export const WAZDAN_SPINS = record(`id state addDate startDate endDate type currency count tableId
  playerId ratio stake value operatorId txId campaignId gameId skinId meta`);

export const CAMPAIGN = record(
  'id code name games coinSize playersCount startDate endDate currencies state type count',
);

export const ISSUE = record(`issueId token operatorName operatorId currency game validUntil betLevel
  freespinsQuantity userId`);

export const ALTENTE_SPINS = record(`referenceId playerId rounds roundsLeft currencyCode betAmount
  gameId expireBy isCanceled operatorId`);

export const TABLE_CHAT = record('tableId name', {
  messages: [record('userName message timestamp type')],
  users: [record('uid userName partnerId operatorName chatBlock generalOperatorId')],
});

export const CHAT_ROW = record(
  'id message partnerName dealerName playerName chatBlock playerId tableId date uid partnerId',
);
