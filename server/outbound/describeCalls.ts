// The calls that this server makes, as OpenAPI webhooks. docs/integrators/game-back-end.md explains them.

const text = { type: 'string' };
const integer = { type: 'integer' };
const number = { type: 'number' };

const object = (properties: Record<string, object>, optional: string[] = []) => ({
  type: 'object',
  properties,
  required: Object.keys(properties).filter((name) => !optional.includes(name)),
});

const json = (schema: object) => ({ content: { 'application/json': { schema } } });

const SIGNATURE = [
  ['X-Pitboss-Timestamp', 'Seconds since 1970.'],
  [
    'X-Pitboss-Signature',
    'Hex HMAC-SHA256, with the platform key, of timestamp, method, path and body, joined by line feeds.',
  ],
].map(([name, description]) => ({ name, description, in: 'header', schema: text }));

function call(tag: string, summary: string, answer: object, body?: object, refusals = {}) {
  const operation = {
    tags: [tag],
    summary,
    security: [],
    parameters: SIGNATURE,
    responses: { 200: { description: 'Done.', ...json(answer) }, ...refusals },
  };
  return body ? { post: { ...operation, requestBody: json(body) } } : { get: operation };
}

const GAME = 'Game back end';
const SENDER = {
  id: { ...text, description: 'The same for a repeat, which must be carried out once.' },
  actor: text,
  reason: text,
};

const command = (
  summary: string,
  fields: Record<string, object> = { tableId: integer },
  optional: string[] = [],
) =>
  call(
    GAME,
    summary,
    object({ ok: { const: true } }),
    object({ ...SENDER, ...fields }, ['reason', ...optional]),
    {
      409: { description: 'Refused. Staff see the message.', ...json(object({ message: text })) },
    },
  );

const byTable = (value: object) => ({ type: 'object', additionalProperties: value });
const OF_GRANT = { reference: text, operatorId: integer };
const GRANT = {
  ...OF_GRANT,
  playerId: text,
  currency: text,
  expiresAt: { ...text, format: 'date-time' },
};
const withKey = object({ apiKey: text }, ['apiKey']);
const status = object({ version: text, paused: { type: 'boolean' } }, ['version']);

export const OUTBOUND_CALLS = {
  'game /commands/open': command('Open a table'),
  'game /commands/close': command('Close a table'),
  'game /commands/cancel-round': command(
    "Cancel a table's running round",
    {
      tableId: integer,
      roundId: { ...text, description: 'The round that staff saw. Refuse if it is not running.' },
    },
    ['roundId'],
  ),
  'game /commands/logout-croupier': command("Log a table's croupier out"),
  'game /commands/chat': command('Show a message at tables', {
    tableIds: { type: 'array', items: integer },
    message: text,
    color: { ...text, description: 'A CSS name or a hex value.' },
    audience: { enum: [1, 2], description: '1: the croupier. 2: the croupier and the players.' },
  }),
  'game /commands/free-chips': command('Give a player free chips', {
    ...GRANT,
    gameId: text,
    amount: number,
  }),
  'game /commands/altente-freespins': command('Give a player Altente free spins', {
    ...GRANT,
    gameId: integer,
    betAmount: number,
    rounds: integer,
  }),
  'game /commands/altente-cancel': command('Cancel Altente free spins', OF_GRANT),
  'game /commands/tomhorn-campaign': command('Create a Tom Horn campaign of variable spins', {
    ...OF_GRANT,
    campaignCode: text,
    name: text,
    gameId: text,
    currency: text,
    value: number,
    startsAt: GRANT.expiresAt,
    expiresAt: GRANT.expiresAt,
  }),
  'game /commands/tomhorn-assign': command('Give a player the variable spins of a campaign', {
    ...OF_GRANT,
    campaignCode: text,
    playerId: text,
  }),
  'game /commands/tomhorn-cancel': command('Cancel a Tom Horn campaign', {
    ...OF_GRANT,
    campaignCode: text,
  }),
  'game /game-session/table-statuses/': call(
    GAME,
    "Give each table's status",
    object(
      {
        tables: byTable(text),
        rounds: {
          ...byTable(text),
          description: 'Only running rounds. An id has up to 200 characters.',
        },
      },
      ['rounds'],
    ),
  ),
  'game /croupier/admin-dealer-names/': call(
    GAME,
    "Give each table's croupier",
    object({
      tables: {
        ...byTable({ type: ['string', 'null'] }),
        description: 'Null is nobody. A table that is left out is a gap in the dealer sessions.',
      },
    }),
    withKey,
  ),
  'game /croupier/admin-video-secure/{tableId}': call(
    GAME,
    "Give a token for a table's stream",
    object({ jwt: text }),
    withKey,
  ),
  'aggregator /status': call('Aggregator', 'Give the version and state', status),
  'aggregator /pause': call('Aggregator', 'Pause', status, object(SENDER, ['reason'])),
  'aggregator /resume': call('Aggregator', 'Resume', status, object(SENDER, ['reason'])),
};
