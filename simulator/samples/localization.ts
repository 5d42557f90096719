// The translations are model-written and unreviewed. Gaps, and one dropped placeholder, are meant.
// Each row is English, Spanish, Japanese and Russian: the languages of a first start, in order.
const TERMS: Record<string, string[]> = {
  'baccarat.banker': ['Banker', 'Banca', 'バンカー', 'Банкир'],
  'baccarat.player': ['Player', 'Jugador', 'プレイヤー', 'Игрок'],
  'baccarat.tie': ['Tie', 'Empate', 'タイ', 'Ничья'],
  'bet.accepted': ['Bets accepted', 'Apuestas aceptadas', 'ベット受付完了', 'Ставки приняты'],
  'bet.closed': ['No more bets', 'No va más', 'ベット終了', 'Ставок больше нет'],
  'bet.max': [
    'Maximum bet: {{amount}}',
    'Apuesta máxima',
    '最大ベット：{{amount}}',
    'Максимум: {{amount}}',
  ],
  'bet.min': ['Minimum bet: {{amount}}', 'Apuesta mínima: {{amount}}', '', 'Минимум: {{amount}}'],
  'bet.place': ['Place your bets', 'Hagan sus apuestas', 'ベットしてください', 'Делайте ставки'],
  'bet.repeat': ['Repeat', 'Repetir', 'リピート', 'Повторить'],
  'bet.undo': ['Undo', 'Deshacer', '元に戻す', 'Отменить'],
  'blackjack.double': ['Double down', 'Doblar', 'ダブルダウン', 'Удвоить'],
  'blackjack.hit': ['Hit', 'Pedir', 'ヒット', 'Ещё'],
  'blackjack.insurance': ['Insurance?', '¿Seguro?', '', ''],
  'blackjack.stand': ['Stand', 'Plantarse', 'スタンド', 'Хватит'],
  'chat.blocked': ['You cannot write in this chat', 'No puedes escribir en este chat'],
  'chat.send': ['Send', 'Enviar', '送信', 'Отправить'],
  'error.balance': [
    'Your balance is too low',
    'Saldo insuficiente',
    '残高が不足しています',
    'Недостаточно средств',
  ],
  'error.connection': ['Reconnecting…', 'Reconectando…', '再接続中…', 'Переподключение…'],
  'lobby.favorites': ['Favourites', 'Favoritos', 'お気に入り', 'Избранное'],
  'lobby.seats': ['Free seats: {{count}}', 'Asientos libres: {{count}}', '空席：{{count}}'],
  'lobby.welcome': [
    'Welcome, {{name}}',
    'Hola, {{name}}',
    'ようこそ、{{name}}さん',
    'Здравствуйте, {{name}}',
  ],
  'roulette.black': ['Black', 'Negro', '黒', 'Чёрное'],
  'roulette.neighbours': ['Neighbours', 'Vecinos', '', 'Соседи'],
  'roulette.red': ['Red', 'Rojo', '赤', 'Красное'],
  'round.cancelled': ['The round was cancelled', 'Ronda anulada', '', 'Раунд отменён'],
  'round.won': [
    'You won {{amount}}',
    'Has ganado {{amount}}',
    '{{amount}}獲得',
    'Ваш выигрыш: {{amount}}',
  ],
};

const FOLDERS = [
  { type: 'help', gameFolder: 'roulette' },
  { type: 'help', gameFolder: 'baccarat' },
  { type: 'tournaments', gameFolder: 'roulette' },
];

const ROULETTE = `# Roulette

Bet on where the ball will land. The wheel has the numbers **1 to 36** and a single zero.

## Payouts

| Bet | Numbers | Pays |
| --- | --- | --- |
| Straight | 1 | 35:1 |
| Split | 2 | 17:1 |
| Corner | 4 | 8:1 |
| Red or black | 18 | 1:1 |
`;

const HELP: [folderId: number, languageId: number, markdown: string][] = [
  [1, 1, ROULETTE],
  [1, 2, '# Ruleta\n\nApuesta a la casilla en la que caerá la bola.\n'],
  [2, 1, '# Baccarat\n\nBet on the hand that comes closest to **nine**, or on a tie.\n'],
  [3, 1, '# Weekend race\n\n1. Play any roulette table.\n2. Each win earns a point.\n'],
];

export const records = {
  terms: Object.keys(TERMS).map((key) => ({ key, group: key.split('.')[0] })),
  translations: Object.values(TERMS).flatMap((texts, term) =>
    texts.flatMap((text, language) =>
      text ? { termId: term + 1, languageId: language + 1, text } : [],
    ),
  ),
  'help-folders': FOLDERS,
  'help-texts': HELP.map(([folderId, languageId, markdown]) => ({
    folderId,
    languageId,
    markdown,
  })),
};
