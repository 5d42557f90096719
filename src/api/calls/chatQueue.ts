import type { Values } from '../../../core/values';
import type { QueuedMessage, QueueEntry, WaitingChat } from '../../../domain/live/queue';
import { post, request, type Call } from '../http';

export interface QueueStep extends Values {
  id: number;
  step: 'take' | 'release' | 'skip' | 'reply';
}

export const bundled = {
  getWaitingChat: async (_: void, call: Call) =>
    ((await request('/chat-queue/counts', call)) as { tables: WaitingChat }).tables,
  getChatQueue: (query: Values, call: Call) =>
    request('/chat-queue', { ...call, query }) as Promise<{
      items: QueueEntry[];
      pagination: { totalCount: number };
    }>,
  getQueueEntry: (id: number, call: Call) =>
    request(`/chat-queue/${id}`, call) as Promise<QueueEntry & { messages: QueuedMessage[] }>,
  stepInQueue: ({ id, step, ...body }: QueueStep, call: Call) =>
    post(`/chat-queue/${id}/${step}`, body, { ...call, command: step === 'reply' }),
};
