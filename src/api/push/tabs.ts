import { keepListening, SILENCE_MS, type Word } from './stream';

// A browser has six connections to a host over HTTP/1.1, so one tab listens for all. Web Locks would
// choose it, but plain-HTTP origins have none, and a tab that is frozen would keep its lock.

/** A listener's word, a new tab's question, or the listener's farewell. */
type Message = { rank: number; word: Word } | 'who' | 'bye';

/** How long a listening tab has to answer. */
const ANSWER_MS = 100;

/** Hears the events of one sign-in, through whichever tab is connected. Gives what stops that. */
export function shareStream(signIn: string, hear: (word: Word) => void): () => void {
  const channel = new BroadcastChannel(`pitboss.events.${signIn}`);
  const send = (message: Message) => channel.postMessage(message);
  const rank = Math.random();
  let own: AbortController | undefined;
  let [isLive, takeOver]: [boolean, ReturnType<typeof setTimeout>?] = [false];

  function pass(word: Word) {
    isLive = word.type !== 'beat' || word.isLive;
    hear(word);
  }
  function say(word: Word) {
    send({ rank, word });
    pass(word);
  }
  function lead() {
    own = new AbortController();
    say({ type: 'beat', isLive: false });
    void keepListening(say, own.signal);
  }
  function stepDown() {
    clearTimeout(takeOver);
    own?.abort();
    own = undefined;
  }
  function leadIn(ms: number) {
    stepDown();
    takeOver = setTimeout(lead, ms + Math.random() * ANSWER_MS);
  }

  function onMessage(message: Message) {
    // Of two that listen, the lower gives way.
    if (typeof message === 'object' && !(own && message.rank < rank)) {
      leadIn(SILENCE_MS + ANSWER_MS);
      pass(message.word);
    } else if (own) send({ rank, word: { type: 'beat', isLive } });
    else if (message === 'bye') leadIn(0);
  }
  function join() {
    send('who');
    leadIn(ANSWER_MS);
  }
  function leave() {
    if (own) send('bye');
    stepDown();
    pass({ type: 'beat', isLive: false });
  }

  const stopped = new AbortController();
  const { signal } = stopped;
  channel.onmessage = ({ data }: MessageEvent<Message>) => onMessage(data);
  window.addEventListener('pagehide', leave, { signal });
  window.addEventListener('pageshow', ({ persisted }) => persisted && join(), { signal });
  join();
  return () => {
    stopped.abort();
    leave();
    channel.close();
  };
}
