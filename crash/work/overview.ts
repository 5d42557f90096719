import type { TableChatSummary } from '../../domain/live/wire';
import type { Api } from '../api';
import { needSame } from '../expect';

export interface Message {
  tableId: number;
  playerId: string | null;
  message: string;
}

/** The chat overview's counts, and Chat History's, must be those of these messages. */
export async function needOverview(api: Api, tableIds: number[], messages: Message[]) {
  const { tables } = await api.json<{ tables: Partial<Record<number, TableChatSummary>> }>(
    '/admin-chat?summary=true',
  );
  for (const tableId of tableIds) {
    const own = messages.filter((message) => message.tableId === tableId);
    const players = new Set(own.flatMap(({ playerId }) => playerId ?? []));
    const { messageCount, userCount } = tables[tableId] ?? {};
    const inHistory = await api.count('/chat-history', `tableIds[]=${tableId}`);
    needSame(
      `The counts of the chat at table ${tableId}`,
      { messageCount, userCount, inHistory },
      { messageCount: own.length, userCount: players.size, inHistory: own.length },
    );
  }
}
