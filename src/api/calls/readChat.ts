import { asText, isObject, type Values } from '../../../core/values';

export interface Player {
  /** Both ids go back as they came, text or number. */
  playerId: unknown;
  /** The operator. */
  partnerId: unknown;
  name: string;
  blocked: boolean;
}

/** Two operators may give out the same player id. */
export const playerKey = ({ partnerId, playerId }: Pick<Player, 'partnerId' | 'playerId'>) =>
  `${asText(partnerId)} ${asText(playerId)}`;

export interface Message {
  /** The same in every answer that holds this message. */
  key: string;
  userName: string;
  text: string;
  timestamp: string;
  type: string;
  color: string;
  audience: string;
}

export interface ChatPlayer extends Player {
  operatorName: string;
  blockable: boolean;
}

export interface Chat {
  name: string;
  messages: Message[];
  players: ChatPlayer[];
  /** Above the length of `messages` when only the newest came. */
  messageCount: number;
}

/** An existing back end may key its lists by id. */
const recordsOf = (list: unknown): Values[] =>
  (Array.isArray(list) || isObject(list) ? Object.values(list) : []).filter(isObject);

function readMessages(list: unknown): Message[] {
  const repeats = new Map<string, number>();
  return recordsOf(list).map(({ id, userName, message, timestamp, type, color, audience }) => {
    // Without ids, saying the same thing twice in one second still makes two messages.
    const content = asText(id ?? [timestamp, userName, message]);
    const repeat = (repeats.get(content) ?? 0) + 1;
    repeats.set(content, repeat);
    return {
      key: `${content} ${repeat}`,
      userName: asText(userName),
      text: asText(message),
      timestamp: asText(timestamp),
      type: asText(type),
      color: asText(color),
      audience: asText(audience),
    };
  });
}

/** An existing back end lists staff among the users, as `admin`. A player may have that name too. */
export const isNamedAdmin = ({ userName }: Values, messages: Message[]) =>
  userName === 'admin' &&
  !messages.some((message) => message.userName === userName && message.type === 'user');

const readPlayer = (user: Values, isStaff: boolean): ChatPlayer => ({
  playerId: user.uid,
  partnerId: user.partnerId,
  name: asText(user.userName) || asText(user.uid),
  blocked: Number(user.chatBlock) === 1,
  operatorName: asText(user.operatorName),
  blockable: !isStaff && Boolean(user.generalOperatorId),
});

/** One table's chat, from either back end. */
export function readChat(table: Values, isStaff?: typeof isNamedAdmin): Chat {
  const messages = readMessages(table.messages);
  return {
    name: asText(table.name),
    messages,
    players: recordsOf(table.users).map((user) =>
      readPlayer(user, isStaff?.(user, messages) ?? false),
    ),
    messageCount: Number(table.messageCount) || messages.length,
  };
}
