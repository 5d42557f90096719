import { useState } from 'react';
import type { TableChatSummary } from '../../../../domain/live/wire';
import { asText, isObject, type Values } from '../../../../core/values';
import { useCapability } from '../../../api/capabilities';
import { request } from '../../../api/http';
import { senseless } from '../../../api/senseless';
import { usePoll } from '../../../api/usePoll';
import { playerKey } from '../block/player';
import { CHAT_POLL_MS, readChat } from '../readChat';
import { HOUR_MS, hoursAgo } from '../time';

const PERIOD_HOURS = 720;
const REFRESH_HOURS = 1;

export type TableCounts = Omit<TableChatSummary, 'lastMessageAt'>;

async function loadTables(query: Values, signal: AbortSignal): Promise<[number, Values][]> {
  const answer = await request('/admin-chat', { query, signal });
  const tables = isObject(answer) ? answer.tables : undefined;
  if (!isObject(tables) && !Array.isArray(tables)) throw senseless();
  return Object.entries(tables).flatMap(([id, table]): [number, Values][] => {
    const tableId = isObject(table) ? Number(table.tableId ?? id) : NaN;
    return isObject(table) && Number.isInteger(tableId) ? [[tableId, table]] : [];
  });
}

async function loadSummaries(signal: AbortSignal): Promise<TableCounts[]> {
  const tables = await loadTables({ dateFrom: hoursAgo(PERIOD_HOURS), summary: true }, signal);
  return tables.map(([tableId, { name, userCount, messageCount }]) => ({
    tableId,
    name: asText(name),
    userCount: Number(userCount),
    messageCount: Number(messageCount),
  }));
}

/** An existing back end sends whole messages, so after the first load it is asked for the last hour. */
function createCounter() {
  const seen = new Map<number, { name: string; messages: Set<string>; users: Set<string> }>();
  let countedAt = -Infinity;

  return async (signal: AbortSignal): Promise<TableCounts[]> => {
    const startedAt = Date.now();
    // After a long outage or sleep, the last hour would leave a gap.
    const hours = startedAt - countedAt < REFRESH_HOURS * HOUR_MS ? REFRESH_HOURS : PERIOD_HOURS;
    for (const [tableId, table] of await loadTables({ dateFrom: hoursAgo(hours) }, signal)) {
      const { name, messages, players } = readChat(table);
      const known = seen.get(tableId) ?? { name, messages: new Set(), users: new Set() };
      const users = table.users
        ? players.map(playerKey)
        : messages.filter(({ type }) => type === 'user').map(({ userName }) => userName);
      for (const { key } of messages) known.messages.add(key);
      for (const user of users) known.users.add(user);
      seen.set(tableId, { ...known, name: name || known.name });
    }
    countedAt = startedAt;
    return [...seen].map(([tableId, { name, messages, users }]) => ({
      tableId,
      name,
      userCount: users.size,
      messageCount: messages.size,
    }));
  };
}

/** Each table's users and messages of the last 30 days. */
export function useOverview() {
  const [count] = useState(createCounter);
  const load = useCapability('live') ? loadSummaries : count;
  return usePoll({ key: ['chat', 'overview'], everyMs: CHAT_POLL_MS, load });
}
