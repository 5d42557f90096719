import { EventEmitter, once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';

/** A real mail server on loopback. */
export async function openMailbox() {
  const unread: Email[] = [];
  const arrivals = new EventEmitter();
  const smtp = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    disabledCommands: ['STARTTLS'],
    onData(stream, _, done) {
      buffer(stream)
        .then((raw) => PostalMime.parse(raw))
        .then((mail) => {
          unread.push(mail);
          arrivals.emit('mail');
          done();
        }, done);
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `smtp://127.0.0.1:${(smtp.server.address() as AddressInfo).port}`,
    /** Takes the oldest unread message, and waits for one if there is none. */
    async next() {
      if (unread.length === 0) await once(arrivals, 'mail');
      const { to, subject, text } = unread.shift()!;
      return { to: to?.[0]?.address, subject, text };
    },
    close: () => new Promise<void>((resolve) => smtp.close(resolve)),
  };
}
