import type { SheetFormat } from '../../../core/files/sheetFormat';
import type { Resource } from '../../../core/resource';
import { HOUR_MS } from '../../../core/time';
import { asText, isObject, pick, type Values } from '../../../core/values';
import { CHAT_CSV_HEADER, chatCsvRow } from '../../../domain/live/chatCsv';
import type { TableChatSummary } from '../../../domain/live/wire';
import { hasStatus, senseless } from '../ApiError';
import { post, request, type Call } from '../http';
import { sheetBlob } from '../saveSheet';
import { serverNow } from '../serverClock';
import { fetchAll } from '../wireLists';
import { fixedKey, newCommand } from './live';

const OVERVIEW_HOURS = 720;
const REFRESH_HOURS = 1;
const CHAT_HOURS = 24;
const [QUOTE, LINE_FEED] = [0x22, 0x0a];

const hoursAgo = (hours: number) => new Date(serverNow() - hours * HOUR_MS).toISOString();

export interface Player {
  /** Both ids go back as they came, text or number. */
  playerId: unknown;
  /** The operator. */
  partnerId: unknown;
  name: string;
  blocked: boolean;
  /** Of their block. */
  reason?: string;
  until?: string;
}

/** `until` is null for no end. */
export type BlockTerms = { reason?: string; until: string | null };

export type Block = Pick<Player, 'blocked' | 'reason' | 'until'>;

/** From a table's user, or from a row of the history. */
export const blockIn = ({ chatBlock, blockReason, blockUntil }: Values): Block => ({
  blocked: Number(chatBlock) === 1,
  reason: asText(blockReason),
  until: asText(blockUntil),
});

/** Two operators may give out the same player id. */
export const playerKey = ({ partnerId, playerId }: Pick<Player, 'partnerId' | 'playerId'>) =>
  `${asText(partnerId)} ${asText(playerId)}`;

export type Message = ReturnType<typeof readMessages>[number];
export type ChatPlayer = ReturnType<typeof readPlayer>;
export type Chat = ReturnType<typeof readChat>;

/** An existing back end may key its lists by id. */
const recordsOf = (list: unknown): Values[] =>
  (Array.isArray(list) || isObject(list) ? Object.values(list) : []).filter(isObject);

function readMessages(list: unknown) {
  const repeats = new Map<string, number>();
  return recordsOf(list).map(({ id, userName, message, timestamp, type, color, ...more }) => {
    // The key is the same in every answer. Without ids, the same thing said twice makes two.
    const content = asText(id ?? [timestamp, userName, message]);
    repeats.set(content, (repeats.get(content) ?? 0) + 1);
    return {
      key: `${content} ${repeats.get(content)}`,
      userName: asText(userName),
      uid: asText(more.uid),
      partnerId: asText(more.partnerId),
      text: asText(message),
      timestamp: asText(timestamp),
      type: asText(type),
      color: asText(color),
      audience: asText(more.audience),
    };
  });
}

/** An existing back end lists staff among the users, as `admin`. A player may have that name too. */
const isNamedAdmin = ({ userName }: Values, messages: Message[]) =>
  userName === 'admin' &&
  !messages.some((message) => message.userName === userName && message.type === 'user');

const readPlayer = (user: Values, isStaff = false) => ({
  playerId: user.uid,
  partnerId: user.partnerId,
  name: asText(user.userName) || asText(user.uid),
  ...blockIn(user),
  operatorName: asText(user.operatorName),
  blockable: !isStaff && Boolean(user.generalOperatorId),
});

/** One table's chat, from either back end. */
function readChat(table: Values, isStaff?: typeof isNamedAdmin) {
  const messages = readMessages(table.messages);
  return {
    name: asText(table.name),
    messages,
    players: recordsOf(table.users).map((user) => readPlayer(user, isStaff?.(user, messages))),
    /** Above the length of `messages` when only the newest came. */
    messageCount: Number(table.messageCount) || messages.length,
  };
}

export interface StaffMessage {
  message: string;
  color: string;
  username: string;
  /** An `Audience`. */
  type: number;
  /** It answers nobody who waits. */
  broadcast?: true;
}

export type TableCounts = Omit<TableChatSummary, 'lastMessageAt'>;

/** What the polls of one overview have counted so far. */
export interface Tally {
  seen: Map<number, { name: string; messages: Set<string>; users: Set<string> }>;
  countedAt: number;
}

interface History {
  format: SheetFormat;
  resource: Resource;
  filter: Values;
}

async function loadTables(query: Values, call: Call): Promise<[number, Values][]> {
  const answer = await request('/admin-chat', { ...call, query });
  const tables = isObject(answer) ? answer.tables : undefined;
  if (!isObject(tables) && !Array.isArray(tables)) throw senseless();
  return Object.entries(tables).flatMap(([id, table]): [number, Values][] => {
    const tableId = isObject(table) ? Number(table.tableId ?? id) : NaN;
    return isObject(table) && Number.isInteger(tableId) ? [[tableId, table]] : [];
  });
}

function callsFor(key: () => Values, isStaff?: typeof isNamedAdmin, leftOut?: Values) {
  return {
    async getChat(tableId: number, call: Call) {
      const query = { dateFrom: hoursAgo(CHAT_HOURS), tableId };
      const answer = await request('/admin-chat-by-id', { ...call, query });
      if (!isObject(answer) || !('messages' in answer)) throw senseless();
      return readChat(answer, isStaff);
    },
    async getChatDealer(tableId: number, call: Call) {
      const answer = await post('/admin-chat/get-dealer-tables', { ...key(), tableId }, call);
      // An existing back end's shape is not specified.
      const { dealerName, dealer, name, tables } = isObject(answer) ? answer : { name: answer };
      const found = [dealerName, dealer, name, isObject(tables) && tables[tableId]];
      return found.find((each) => typeof each === 'string') ?? '';
    },
    /** Sends to one table. Tries that share a key arrive once. */
    sendChatMessage(
      { tableId, ...message }: StaffMessage & { tableId: number | number[] },
      call: Call,
    ) {
      const body = { ...key(), ...message, ...leftOut, tableIds: [tableId].flat() };
      return post('/admin-chat', body, { ...call, command: true });
    },
  };
}

/** Whether the player is blocked now, if the answer says. */
async function toggleBlock({ playerId, partnerId }: Player, more: Values, call: Call) {
  const body = { playerId, partnerId, ...more };
  const answer = await post('/chat-history/block-user', body, newCommand(call));
  const state = Number((isObject(answer) ? answer.chatBlock : undefined) ?? NaN);
  return state === 0 || state === 1 ? state === 1 : undefined;
}

/** The rows under the header. A line break inside quotes belongs to a message. */
async function countRows(file: Blob): Promise<number> {
  let [lines, quoted] = [0, false];
  for (const byte of new Uint8Array(await file.arrayBuffer())) {
    if (byte === QUOTE) quoted = !quoted;
    else if (byte === LINE_FEED && !quoted) lines += 1;
  }
  return lines - 1;
}

export const existing = {
  ...callsFor(fixedKey, isNamedAdmin, { broadcast: undefined }),
  /** It sends whole messages, so after the first load it is asked for the last hour. */
  async getChatCounts(tally: Tally, call: Call): Promise<TableCounts[]> {
    const [{ seen, countedAt }, startedAt] = [tally, Date.now()];
    // After a long outage or sleep, the last hour would leave a gap.
    const hours = startedAt - countedAt < REFRESH_HOURS * HOUR_MS ? REFRESH_HOURS : OVERVIEW_HOURS;
    for (const [tableId, table] of await loadTables({ dateFrom: hoursAgo(hours) }, call)) {
      const { name, messages, players } = readChat(table);
      const known = seen.get(tableId) ?? { name, messages: new Set(), users: new Set() };
      const users = table.users
        ? players.map(playerKey)
        : messages.filter(({ type }) => type === 'user').map(({ userName }) => userName);
      for (const { key } of messages) known.messages.add(key);
      for (const user of users) known.users.add(user);
      seen.set(tableId, { ...known, name: name || known.name });
    }
    tally.countedAt = startedAt;
    return [...seen].map(([tableId, { name, messages, users }]) => ({
      tableId,
      name,
      userCount: users.size,
      messageCount: messages.size,
    }));
  },
  toggleBlock: (player: Player, call: Call) => toggleBlock(player, fixedKey('key'), call),
  /** All matching messages as a file, newest first, if there are any. */
  async getChatExport({ resource, filter, format }: History, { signal }: Call) {
    const names = resource.list.filters.filter(({ extra }) => !extra).map(({ name }) => name);
    // Oldest first, so that new messages do not shift the pages that are still to come.
    const query = { ...pick(filter, names), orderBy: 'date', direction: 'ASC' };
    const rows = await fetchAll(resource, query, { signal });
    if (rows.length === 0) return undefined;
    const cells = rows.reverse().map(chatCsvRow);
    const content = await sheetBlob('chat_history', format, CHAT_CSV_HEADER, cells);
    return { content, count: format === 'csv' ? rows.length : undefined };
  },
};

export const bundled = {
  ...callsFor(() => ({})),
  async getChatCounts(_: Tally, call: Call): Promise<TableCounts[]> {
    const tables = await loadTables({ dateFrom: hoursAgo(OVERVIEW_HOURS), summary: true }, call);
    return tables.map(([tableId, { name, userCount, messageCount }]) => ({
      tableId,
      name: asText(name),
      userCount: Number(userCount),
      messageCount: Number(messageCount),
    }));
  },
  toggleBlock: (player: Player, call: Call) =>
    toggleBlock(player, { chatBlock: Number(!player.blocked) }, call),
  setBlock: ({ player, ...terms }: BlockTerms & { player: Player }, call: Call) =>
    toggleBlock(player, { chatBlock: 1, ...terms }, call),
  async getChatExport({ resource, filter, format }: History, call: Call) {
    const names = resource.list.filters.map(({ name }) => name);
    const options = { ...call, query: { ...pick(filter, names), format }, reply: 'blob' } as const;
    try {
      const content = (await request('/chat-history/export', options)) as Blob;
      return { content, count: format === 'csv' ? await countRows(content) : undefined };
    } catch (error) {
      if (hasStatus(error, 404)) return undefined;
      throw error;
    }
  },
  /** A block names the state that it wants, so it is safe where the present one is unknown. */
  takesWantedBlock: true,
  /** A message is sent under the signed-in user's name. */
  signsMessages: true,
};
