import { EventEmitter, once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { cleanUp } from './cleanUp';

/** A mail server on loopback. Give its `url` as `SMTP_URL`. */
export async function startSmtp() {
  const unread: Email[] = [];
  const arrivals = new EventEmitter();
  async function receive(stream) {
    unread.push(await PostalMime.parse(await buffer(stream)));
    arrivals.emit('mail');
  }
  const server = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    disabledCommands: ['STARTTLS'],
    onData: (stream, _, done) => void receive(stream).then(() => done(), done),
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => new Promise((resolve) => server.close(resolve));
  cleanUp(stop);

  return {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    unread,
    stop,
    /** Takes the oldest unread message, and waits for one if there is none. */
    async next() {
      if (unread.length === 0) await once(arrivals, 'mail');
      return unread.shift();
    },
  };
}
