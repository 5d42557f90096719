import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import type { Channel, ChannelListener } from './database';

/** A notification takes less than 8,000 bytes. */
const PIECE = /.{1,7000}/g;
const [ECHO_MS, RETRY_MS] = [3000, 1000];

/** One connection's life. It ends with the first sign that notifications do not get through. */
async function converse(
  client: pg.Client,
  { onText, onOpen }: ChannelListener,
  opened: (send: Channel['send']) => void,
  signal: AbortSignal,
) {
  const [me, pieces] = [randomUUID(), new Map<string, string>()];
  let echoes = 0;
  await client.connect();
  // Installs may share a database, each in a schema of its own.
  const { rows } = await client.query<{ name: string }>(
    "select 'pitboss_' || md5(current_schema()) as name",
  );
  const name = rows[0]?.name ?? '';

  client.on('notification', ({ payload = '' }) => {
    const [sender = '', left, piece = ''] = payload.split(' ');
    if (sender === me) echoes++;
    const text = (pieces.get(sender) ?? '') + piece;
    if (left !== '0') return void pieces.set(sender, text);
    pieces.delete(sender);
    if (text && sender !== me) onText(Buffer.from(text, 'base64').toString());
  });
  // One statement's notifications arrive together and in order.
  const notify = (text: string) => {
    const all = Buffer.from(text).toString('base64').match(PIECE) ?? [''];
    const payloads = all.map((piece, at) => `${me} ${all.length - 1 - at} ${piece}`);
    return client.query('select pg_notify($1, piece) from unnest($2::text[]) as piece', [
      name,
      payloads,
    ]);
  };
  let sending: Promise<unknown> = client.query(`listen ${name}`);
  const send = (text: string) => (sending = sending.then(() => notify(text)));

  // Its own notifications come back to it, unless a pooler in between loses them.
  for (let isFirst = true; ; isFirst = false) {
    const before = echoes;
    await send('');
    if (echoes === before) await setTimeout(RETRY_MS, undefined, { signal });
    if (echoes === before) return;
    if (isFirst) {
      opened((text) => send(text).catch(() => client.end()));
      onOpen();
    }
    await setTimeout(ECHO_MS, undefined, { signal });
  }
}

/** Where instances meet: `LISTEN` and `NOTIFY`, on a connection of its own that is made anew when lost. */
export function openChannel(url: string, timeoutMs: number, listener: ChannelListener): Channel {
  const closed = new AbortController();
  let send: Channel['send'] | undefined;
  let firstTried = () => {};
  const tried = new Promise<void>((resolve) => (firstTried = resolve));

  async function keepOpen() {
    while (!closed.signal.aborted) {
      const lost = new AbortController();
      const client = new pg.Client({
        connectionString: url,
        application_name: 'pitboss listener',
        connectionTimeoutMillis: timeoutMs / 3,
        query_timeout: timeoutMs / 3,
      });
      const end = () => lost.abort();
      client.on('error', end).on('end', end);
      closed.signal.addEventListener('abort', end);
      const opened = (own: Channel['send']) => {
        send = own;
        firstTried();
      };
      await converse(client, listener, opened, lost.signal).catch(() => {});
      closed.signal.removeEventListener('abort', end);
      send = undefined;
      firstTried();
      void client.end();
      if (closed.signal.aborted) return;
      listener.onLost();
      await setTimeout(RETRY_MS, undefined, { signal: closed.signal }).catch(() => {});
    }
  }
  void keepOpen();

  return {
    tried,
    send: async (text) => send?.(text),
    close: () => closed.abort(),
  };
}
