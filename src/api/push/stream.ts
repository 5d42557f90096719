import { createParser } from 'eventsource-parser';
import { HEARTBEAT_MS, READY, type Hint } from '../../../core/hints';
import { request } from '../http';
import { pause } from '../tabLock';

/** What the one connection tells. It is never silent for longer than `SILENCE_MS`. */
export type Word =
  | { type: 'hint'; hint: Hint }
  /** Hints come from now on, and earlier ones may have been missed. */
  | { type: 'ready' }
  | { type: 'beat'; isLive: boolean };

export const SILENCE_MS = 2.5 * HEARTBEAT_MS;

/** Ends when the stream does, or has been silent for too long, as behind a proxy that buffers. */
async function listenOnce(say: (word: Word) => void, left: AbortSignal): Promise<boolean> {
  const silent = new AbortController();
  const watch = () => setTimeout(() => silent.abort(), SILENCE_MS);
  let [timer, isLive] = [watch(), false];
  const parser = createParser({
    onEvent({ event, data }) {
      isLive ||= event === READY;
      if (event === READY) say({ type: 'ready' });
      else if (!event) say({ type: 'hint', hint: JSON.parse(data) as Hint });
    },
    onComment: () => say({ type: 'beat', isLive }),
  });
  function write(text: string) {
    clearTimeout(timer);
    timer = watch();
    parser.feed(text);
  }
  const signal = AbortSignal.any([left, silent.signal]);
  try {
    const body = await request('/events', { reply: 'stream', passive: true, signal });
    await (body as ReadableStream<BufferSource>)
      .pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write }), { signal });
  } catch {
    // Screens poll until it is back, and their own calls say what is wrong.
  }
  clearTimeout(timer);
  return isLive;
}

const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [500, SILENCE_MS / 2];

/** Keeps a connection to the server's events until `left`. */
export async function keepListening(say: (word: Word) => void, left: AbortSignal): Promise<void> {
  for (let wait = FIRST_WAIT_MS; !left.aborted; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    if (await listenOnce(say, left)) wait = FIRST_WAIT_MS;
    if (left.aborted) return;
    say({ type: 'beat', isLive: false });
    // After a restart, not everyone at once.
    await pause(wait * (0.5 + Math.random() / 2));
  }
}
