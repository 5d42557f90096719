import type { Values } from '../../../core/values';
import type { ChatFlag, Closing, PhraseMatch } from '../../../domain/chat-flags/wire';
import { post, type Call } from '../http';
import { pageOf, type Paging } from './audit';

export const bundled = {
  getChatFlags: ({ filter, ...paging }: Paging & { filter: Values }, call: Call) =>
    pageOf<ChatFlag>('/chat-flags', paging, call, filter),
  closeChatFlag: ({ id, ...body }: Closing & { id: number }, call: Call) =>
    post(`/chat-flags/${id}/close`, body, call),
  getPhraseMatch: (message: string, call: Call) =>
    post('/chat-phrases/try', { message }, call) as Promise<{ match: PhraseMatch | null }>,
};
