/** What a grant says, under the same names for every provider. Times are ISO. */
export interface Terms {
  operatorId?: number;
  /** Names the operator in place of its id. It is never stored. */
  secret?: string;
  playerId?: string;
  currency: string;
  /** Of a provider game. */
  tableId?: number;
  game?: string;
  games?: string[];
  gameNumber?: number;
  type?: 'regular' | 'variable';
  count?: number;
  stake?: number;
  /** The whole amount, where there is no count and stake. */
  value?: number;
  betLevel?: number;
  /** What the granter says one spin is worth, where no amount and rate tell. */
  spinValueEUR?: number;
  start?: string;
  end?: string;
  /** How long it lasts, in place of `end`. */
  minutes?: number;
  /** Of a campaign. */
  name?: string;
  firstname?: string;
  lastname?: string;
  city?: string;
}

export type ColumnType =
  | 'operator'
  | 'secret'
  /** Text from another system, kept exactly. */
  | 'id'
  | 'ids'
  | 'text'
  | 'currency'
  | 'spinType'
  | 'whole'
  | 'money'
  | 'start'
  | 'end';

/** An input of a form, or a column of a file. */
export interface Column {
  /** On the wire, and as a file's heading. */
  name: string;
  label: string;
  type: ColumnType;
  term: keyof Terms;
  /** It exists only for this type of free spins. */
  when?: Terms['type'];
  isOptional?: true;
  /** In the template to download. */
  example: string;
}

const column = (
  name: string,
  label: string,
  type: ColumnType,
  term: keyof Terms,
  example = '',
): Column => ({ name, label, type, term, example });

const operator = column('operatorId', 'Operator', 'operator', 'operatorId', '1');
const secret = (name: string, label: string) =>
  column(name, label, 'secret', 'secret', 'operator-secret');
const player = (name: string, label = 'Player ID') =>
  column(name, label, 'id', 'playerId', '000417');
const currency = (name = 'currency') => column(name, 'Currency', 'currency', 'currency', 'EUR');
const start = (name: string) => column(name, 'Start Date', 'start', 'start', 'YYYY-MM-DD 00:00:00');
const end = (name: string, label = 'End Date') =>
  column(name, label, 'end', 'end', 'YYYY-MM-DD 23:59:59');

const spinType = column('type', 'Type', 'spinType', 'type', 'regular');
const value: Column = { ...column('value', 'Value', 'money', 'value'), when: 'variable' };
const AMOUNTS: Column[] = [
  { ...column('count', 'Count', 'whole', 'count', '10'), when: 'regular' },
  { ...column('stake', 'Stake', 'money', 'stake', '0.20'), when: 'regular' },
  value,
];

export const CAMPAIGN_AMOUNTS: Column[] = [
  { ...column('gamesPerPlayer', 'Games per player', 'whole', 'count'), when: 'regular' },
  { ...column('coinSize', 'Coin size', 'money', 'stake'), when: 'regular' },
  value,
];

/** What each player of a Tom Horn campaign gets. */
export const ASSIGN_COLUMNS = [spinType, ...AMOUNTS];

const spins = (tableId: string, playerId: string, startDate: string, endDate: string): Column[] => [
  column(tableId, 'Table ID', 'whole', 'tableId', '9001'),
  player(playerId),
  spinType,
  currency(),
  start(startDate),
  end(endDate),
  ...AMOUNTS,
];

const SOFTSWISS = [
  operator,
  column('games', 'Games', 'ids', 'games', 'first-game,second-game'),
  column('freespinsQuantity', 'Quantity', 'whole', 'count', '10'),
  column('betLevel', 'Bet level', 'whole', 'betLevel', '1'),
  currency(),
  player('userId', 'User ID'),
  column('firstname', 'First name', 'text', 'firstname', 'First'),
  column('lastname', 'Last name', 'text', 'lastname', 'Last'),
  column('city', 'City', 'text', 'city', 'Riga'),
  end('validUntil', 'Valid until'),
];

const ALTENTE = [
  operator,
  player('playerId'),
  currency('currencyCode'),
  column('gameId', 'Game ID', 'whole', 'gameNumber', '12'),
  column('betAmount', 'Bet amount', 'money', 'stake', '0.20'),
  column('rounds', 'Rounds', 'whole', 'count', '10'),
  end('expireBy', 'Expire Date'),
];

const TEN_COLUMNS = [
  secret('secret', 'Secret'),
  ...spins('table_id', 'player_id', 'start_date', 'end_date'),
];

/** What can be imported, with the columns of its file. */
export const FILE_COLUMNS = {
  wazdan: TEN_COLUMNS,
  tomhorn: TEN_COLUMNS,
  softswiss: SOFTSWISS,
  altente: ALTENTE,
  chips: [
    column('amount', 'Amount', 'money', 'value', '5.00'),
    secret('token', 'Token'),
    column('gameId', 'Game ID', 'id', 'game', '101'),
    player('uid', 'UID'),
    column('expiresAt', 'Expires in minutes', 'whole', 'minutes', '1440'),
    currency(),
  ],
};

/** What can be added by itself, with the fields of its form. */
export const FORM_COLUMNS = {
  wazdan: [operator, ...spins('tableId', 'playerId', 'startDate', 'endDate')],
  campaign: [
    operator,
    column('campaignName', 'Campaign name', 'text', 'name'),
    column('module', 'Module', 'id', 'game'),
    spinType,
    ...CAMPAIGN_AMOUNTS,
    currency(),
    start('startDate'),
    end('endDate'),
  ],
  softswiss: SOFTSWISS,
  altente: ALTENTE,
};

/** Any form or row may have it. It is in euros, whatever the grant's currency. */
export const SPIN_VALUE: Column = {
  ...column('spinValueEUR', 'Value per spin (EUR)', 'money', 'spinValueEUR'),
  isOptional: true,
};

export const namesOperator = ({ type }: Column) => type === 'operator' || type === 'secret';

/** For grants that are charged to a record of `/campaigns`, which names their operator. */
export const withOptionalOperator = (columns: readonly Column[]): Column[] =>
  columns.map((each) => (namesOperator(each) ? { ...each, isOptional: true } : each));

/** Those that a file must have. */
export const columnsOfFile = (kind: ImportKind, isCharged?: boolean) =>
  FILE_COLUMNS[kind].filter((each) => !isCharged || !namesOperator(each));

export type ImportKind = keyof typeof FILE_COLUMNS;
export type FormKind = keyof typeof FORM_COLUMNS;

/** `campaign` is a Tom Horn campaign, and `tomhorn` one player's place in it. */
export type GrantKind = ImportKind | FormKind;

/** Each kind's page, and where its calls are. */
export const KINDS: Record<GrantKind, { label: string; page: string; path: string }> = {
  wazdan: { label: 'Wazdan', page: '/wazdan-freespins', path: '/wazdan-freespins' },
  tomhorn: { label: 'Tom Horn', page: '/tomhorn-freespins', path: '/tomhorn-freespins' },
  campaign: { label: 'Tom Horn', page: '/tomhorn-freespins', path: '/tomhorn-freespins' },
  softswiss: { label: 'SoftSwiss', page: '/bgaming-freespins', path: '/softswiss/freespins' },
  altente: { label: 'Altente', page: '/altente-freespins', path: '/altente-freespins' },
  chips: { label: 'Free chips', page: '/upload-free-chips', path: '/upload-free-chips' },
};

export const GRANT_KINDS = Object.keys(KINDS) as GrantKind[];
export const GRANT_PAGES = [...new Set(Object.values(KINDS).map(({ page }) => page))];

/** Stands for a secret, in a cell or in a back end's message. */
export const MASK = '••••••••';
