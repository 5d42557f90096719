import { createHmac } from 'node:crypto';
import { createSystem, isSameSecret, Refusal } from '../http';

const LIFETIME_SECONDS = 15 * 60;

const encode = (part: object) => Buffer.from(JSON.stringify(part)).toString('base64url');
const sign = (text: string, secret: string) =>
  `${text}.${createHmac('sha256', secret).update(text).digest('base64url')}`;

/** A JWT that opens one table's video. */
export function issueToken(tableId: number, secret: string): string {
  const exp = Math.floor(Date.now() / 1000) + LIFETIME_SECONDS;
  return sign(`${encode({ alg: 'HS256', typ: 'JWT' })}.${encode({ tableId, exp })}`, secret);
}

/** The table that a token opens, unless it is forged or has expired. */
function tableOfToken(jwt: string, secret: string): number | undefined {
  const [header = '', claims = ''] = jwt.split('.');
  if (!isSameSecret(jwt, sign(`${header}.${claims}`, secret))) return undefined;
  const text = Buffer.from(claims, 'base64url').toString();
  const { tableId, exp } = JSON.parse(text) as { tableId: number; exp: number };
  return exp > Date.now() / 1000 ? tableId : undefined;
}

const SEGMENT_SECONDS = 2;
const WINDOW = 6;

/** The end of an endless stream, which repeats a clip of `clipLength` segments. */
function livePlaylist(elapsedMs: number, clipLength: number, jwt: string): string {
  const first = Math.max(0, Math.floor(elapsedMs / 1000 / SEGMENT_SECONDS));
  const segments = Array.from({ length: WINDOW }, (_, index) => first + index).flatMap((number) => [
    // The clip's timestamps start again here.
    ...(number > first && number % clipLength === 0 ? ['#EXT-X-DISCONTINUITY'] : []),
    `#EXTINF:${SEGMENT_SECONDS}.000,`,
    `${number}.m4s?jwt=${jwt}`,
  ]);
  return [
    '#EXTM3U',
    '#EXT-X-VERSION:7',
    `#EXT-X-TARGETDURATION:${SEGMENT_SECONDS}`,
    `#EXT-X-MEDIA-SEQUENCE:${first}`,
    `#EXT-X-DISCONTINUITY-SEQUENCE:${Math.floor(first / clipLength)}`,
    `#EXT-X-MAP:URI="init.mp4?jwt=${jwt}"`,
    ...segments,
    '',
  ].join('\n');
}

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
