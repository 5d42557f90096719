import { useQueryClient } from '@tanstack/react-query';
import { isObject } from '../../../../core/values';
import { request } from '../../../api/http';
import { senseless } from '../../../api/senseless';
import { usePoll } from '../../../api/usePoll';
import { playerKey } from '../block/player';
import type { BlockSource } from '../block/useBlock';
import { CHAT_POLL_MS, readChat, type Chat, type ChatPlayer } from '../readChat';
import { hoursAgo } from '../time';

const PERIOD_HOURS = 24;

export function useTableChat(tableId: number) {
  const queryClient = useQueryClient();
  const queryKey = ['chat', 'table', tableId];

  async function load(signal: AbortSignal): Promise<Chat> {
    const query = { dateFrom: hoursAgo(PERIOD_HOURS), tableId };
    const answer = await request('/admin-chat-by-id', { query, signal });
    if (!isObject(answer) || !('messages' in answer)) throw senseless();
    return readChat(answer);
  }

  const blocks: BlockSource<ChatPlayer> = {
    reread: async (_, signal) => (await load(signal)).players,
    async show(player, blocked) {
      // A poll that is on its way may have read the old state.
      await queryClient.cancelQueries({ queryKey });
      const changed = (each: ChatPlayer) =>
        playerKey(each) === playerKey(player) ? { ...each, blocked } : each;
      queryClient.setQueryData<Chat>(
        queryKey,
        (chat) => chat && { ...chat, players: chat.players.map(changed) },
      );
    },
  };
  return { ...usePoll({ key: queryKey, everyMs: CHAT_POLL_MS, load }), blocks };
}
