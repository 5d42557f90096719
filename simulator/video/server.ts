import { createSystem, Refusal } from '../http/system';
import { livePlaylist } from './playlist';
import { tableOfToken } from './token';

// Inlined, so that the built server carries the clip. By name, `init.mp4` comes first.
const [INIT, ...SEGMENTS] = Object.values(
  import.meta.glob<string>('./clip/*.mp4', { eager: true, query: '?inline', import: 'default' }),
).map((dataUrl) => Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64'));

interface Call {
  Params: { stream: string; file: string };
  Querystring: { jwt?: string };
}

/** Every stream shows the same clip, to those who hold a token for its table. */
export function createVideoServer(secret: string, streamsOf: (tableId: number) => string[]) {
  const system = createSystem();
  const startedAt = Date.now();

  system.app.addHook('onSend', async (_, reply) => {
    reply.header('access-control-allow-origin', '*').header('cache-control', 'no-store');
  });
  system.app.get<Call>('/:stream/:file', ({ params: { stream, file }, query }, reply) => {
    const jwt = String(query.jwt);
    const tableId = tableOfToken(jwt, secret);
    if (tableId === undefined) throw new Refusal('The token is wrong or has expired', 401);
    if (!streamsOf(tableId).includes(stream))
      throw new Refusal('The token is for another table', 403);

    if (file === 'index.m3u8') {
      const playlist = livePlaylist(Date.now() - startedAt, SEGMENTS.length, jwt);
      return reply.type('application/vnd.apple.mpegurl').send(playlist);
    }
    const number = Number(/^(\d+)\.m4s$/.exec(file)?.[1]);
    const bytes = file === 'init.mp4' ? INIT : SEGMENTS[number % SEGMENTS.length];
    if (!bytes) throw new Refusal('There is no such file', 404);
    return reply.type('video/mp4').send(bytes);
  });
  return system;
}
