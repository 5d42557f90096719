import type { Mirror } from './platform';

const LINES = {
  en: [
    'Good luck everyone',
    'Red again? Unbelievable',
    '<b>BIG WIN</b> <img src=x onerror=alert(1)>',
    'Thanks, dealer! 🎉',
    '=2+3',
    'My last bet did not show up, can someone check?',
    'One more round; then "bed", I promise',
  ],
  no: ['Lykke til, alle sammen', 'Så nære!', 'Takk for i kveld'],
  es: ['¡Buenas noches a todos!', '¿Cuál es la apuesta mínima?', '¡Qué suerte! 🍀'],
  ru: ['Всем привет', 'Иван, удачи!', 'Спасибо, отличная игра'],
  ja: ['こんばんは', '次は赤に賭けます', 'ありがとうございます！'],
  zh: ['大家好', '祝你好运', '再来一局'],
  ar: ['مساء الخير', 'حظاً سعيداً للجميع', 'شكراً جزيلاً'],
  de: ['Schönen guten Abend', 'Viel Glück!', 'Schon wieder die Null …'],
};

const player = (
  uid: string,
  name: string,
  operatorId: number,
  tableId: number,
  language: keyof typeof LINES,
) => ({ uid, name, operatorId, tableId, lines: LINES[language], userKey: `key-${uid}` });

/** The backlog has a round of this player in every half hour, so a search finds something. */
export const REGULAR = player('000417', 'Ana', 1, 101, 'en');

/** Their operators and tables are those of the sample data. */
export const PLAYERS = [
  REGULAR,
  player('100233', 'Sindre', 2, 101, 'no'),
  player('500871', 'Lucía', 5, 101, 'es'),
  player('900112', 'さくら', 9, 101, 'ja'),
  player('170045', 'Иван', 17, 102, 'ru'),
  player('100518', 'Maggie', 1, 103, 'en'),
  player('900764', '李伟', 10, 104, 'zh'),
  player('130390', 'ليلى', 13, 104, 'ar'),
  player('100902', 'Jürgen', 3, 106, 'de'),
  player('500146', 'Mateo', 6, 201, 'es'),
  player('100377', 'Oliver', 1, 201, 'en'),
  player('170628', 'Ольга', 17, 202, 'ru'),
  player('130255', 'عمر', 14, 206, 'ar'),
  player('900431', 'Haruto', 9, 304, 'ja'),
];

/** What players have said in the last hour that raises flags: by whom, and how many minutes ago. */
export const TROUBLED_LINES: [uid: string, minutesAgo: number, message: string][] = [
  ['170628', 48, 'У вас всё подкручено'],
  ['500146', 37, 'Crupier, eres un inútil'],
  ['900431', 26, 'これイカサマでしょ'],
  ['100377', 14, 'That was my rent money'],
  ['100377', 12, "I can't stop, I keep trying to win it back"],
  ['100377', 11, 'Shut up, dealer'],
];

export type Player = typeof REGULAR;

/** A block ends by the engine's own clock, also while Pitboss is down. */
export const isBlocked = (mirror: Mirror, { operatorId, uid }: Player) =>
  mirror
    .all('blocks')
    .filter(({ until }) => !until || Date.parse(until) > Date.now())
    .some(({ partnerId, playerId }) => partnerId === operatorId && playerId === uid);

/** The item whose turn it is, going round and round. */
export const inTurn = <Item>(items: readonly Item[], turn: number): Item | undefined =>
  items[turn % items.length];
