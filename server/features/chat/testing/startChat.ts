import { afterEach, beforeEach, vi } from 'vitest';
import { Role } from '../../../../core/access';
import { ok } from '../../../testing/client';
import { startLive } from '../../../testing/startLive';

/** A server with chat staff. Each test begins with an empty queue, and `ago` counts from then. */
export async function startChat() {
  const live = await startLive();
  const { server, admin, platform } = live;
  const floor = await server.as(Role.GameProvider, { tables: [1] });
  const desk = await server.as(Role.AdminChatManager);
  const partner = await server.as(Role.Partner, { partners: [1] });
  const { activity } = server.context.database;

  let [count, start] = [0, 0];
  const ago = (seconds: number) => new Date(start - seconds * 1000).toISOString();
  const from = (playerId, seconds, more = {}) => ({
    id: `m${++count}`,
    tableId: 1,
    at: ago(seconds),
    type: 'user',
    message: `${playerId} ${seconds}`,
    operatorId: 1,
    playerId,
    ...more,
  });
  const croupier = (seconds, more = {}) =>
    from('', seconds, { type: 'admin', playerId: undefined, ...more });
  const post = (...messages) => ok(platform('/chat-messages', { messages }));
  const queue = async (client = admin) => (await ok(client.get('/chat-queue'))).items;
  const waiting = async (client = admin) => (await queue(client)).map(({ playerId }) => playerId);
  const step = (client, { id }, name, body = {}) => client.post(`/chat-queue/${id}/${name}`, body);
  const say = (more, client = admin) =>
    ok(client.post('/admin-chat', { message: 'Hello', tableIds: [1], type: 2, ...more }));

  beforeEach(async () => {
    start = Date.now();
    await activity.deleteFrom('chat_waiting').execute();
    await activity.deleteFrom('chat_answers').execute();
  });
  afterEach(() => vi.useRealTimers());

  const setClock = (seconds: number) =>
    vi.useFakeTimers({ toFake: ['Date'], now: start + seconds * 1000 });
  const people = { floor, desk, partner };
  return { ...live, ...people, ago, from, croupier, post, queue, waiting, step, say, setClock };
}
