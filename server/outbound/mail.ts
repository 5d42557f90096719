import { randomUUID } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { FastifyBaseLogger } from 'fastify';
import { createTransport } from 'nodemailer';
import { isObject, messageOf } from '../../core/values';
import { readMeta, writeMeta, type Database, type Db } from '../db/database';
import { serverFault } from '../faults';
import { Refusal } from '../refusal';
import type { Settings } from '../settings';
import { isLoopback } from '../variableParsers';
import { OutboundError } from './exchange';

export interface Mail {
  to: string;
  subject: string;
  text: string;
  /** Neither the log nor the alert may name the recipients. */
  isToSecret?: boolean;
}

/** What the `mail` alarm is raised from. It stays for as long as no mail has gone out since. */
interface MailAlert {
  /** Of the first failure. */
  at: string;
  cause: string;
  /** The mail server could be used, and would not take this mail. */
  refused: boolean;
}

export interface Mailer {
  /** A failure raises an alarm, and a success ends it. Of several recipients, some may be `refused`. */
  send(mail: Mail): Promise<{ refused: number }>;
  /** Ends the alert if the mail server, which could not be used, can be again. */
  recheck(): Promise<void>;
}

const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 20_000 };
/** Nodemailer's codes for a sender, a recipient or a message that the server would not take. */
const REFUSALS: unknown[] = ['EENVELOPE', 'EMESSAGE'];
const ALERT = 'mail alert';
const ACCEPTED = 'mail accepted by';

export const mailFolder = ({ dataDir }: Settings) => path.join(dataDir, 'mail');

export async function readMailAlert(db: Db): Promise<MailAlert | undefined> {
  const text = await readMeta(db, ALERT);
  return text ? (JSON.parse(text) as MailAlert) : undefined;
}

export const endMailAlert = (db: Db) =>
  db.deleteFrom('sys_meta').where('name', '=', ALERT).execute();

function transportTo(smtpUrl: string) {
  const url = new URL(smtpUrl);
  // In the URL, because what that says goes before any option.
  if (!isLoopback(url.href)) url.searchParams.set('requireTLS', 'true');
  return createTransport({ url: url.href, ...TIMEOUTS });
}

/** Connects and signs in, and sends nothing. */
export const tryMailServer = (smtpUrl: string) => transportTo(smtpUrl).verify();

/** Whether this very server has ever taken a mail. */
export const hasAcceptedMail = async (db: Db, smtpUrl: string) =>
  (await readMeta(db, ACCEPTED)) === new URL(smtpUrl).host;

/** Gives the number of recipients that were refused. */
async function deliver(settings: Settings, { to, subject, text }: Mail): Promise<number> {
  const message = { from: settings.mailFrom, to, subject, text };
  if (settings.smtpUrl)
    return (await transportTo(settings.smtpUrl).sendMail(message)).rejected.length;
  const composed = await createTransport({ streamTransport: true, buffer: true }).sendMail(message);
  const folder = mailFolder(settings);
  const name = `${new Date().toISOString().replaceAll(':', '-')}-${randomUUID().slice(0, 8)}.eml`;
  await mkdir(folder, { recursive: true });
  await writeFile(path.join(folder, name), composed.message, { mode: 0o600 });
  return 0;
}

const withoutRecipients = (error: unknown) =>
  Object.assign(new Error(messageOf(error).replace(/\S+@\S+/g, '(hidden)')), {
    code: isObject(error) ? error.code : undefined,
  });

/** Sends through `SMTP_URL`, or writes `.eml` files where there is none. */
export function createMailer(
  settings: Settings,
  database: Database,
  log: FastifyBaseLogger,
): Mailer {
  async function fail(error: unknown): Promise<never> {
    log.error({ err: error }, 'mail failed');
    const alert: MailAlert = {
      at: (await readMailAlert(database.reader))?.at ?? new Date().toISOString(),
      cause: messageOf(error).slice(0, 300),
      refused: isObject(error) && REFUSALS.includes(error.code),
    };
    await writeMeta(database.writer, ALERT, JSON.stringify(alert));
    throw new Refusal(502, serverFault('server.mailFailed'));
  }

  return {
    async send(mail) {
      const refused = await deliver(settings, mail).catch((error: unknown) =>
        fail(mail.isToSecret ? withoutRecipients(error) : error),
      );
      await endMailAlert(database.writer);
      if (settings.smtpUrl && !(await hasAcceptedMail(database.reader, settings.smtpUrl)))
        await writeMeta(database.writer, ACCEPTED, new URL(settings.smtpUrl).host);
      return { refused };
    },
    async recheck() {
      const alert = await readMailAlert(database.reader);
      // That the server lets Pitboss in says nothing of whether it would take a mail.
      if (!settings.smtpUrl || !alert || alert.refused) return;
      await tryMailServer(settings.smtpUrl);
      await endMailAlert(database.writer);
    },
  };
}

/** For an effect that retries: a mail that failed counts as unsent. */
export const sendQueued = (mailer: Mailer, mail: Mail) =>
  mailer.send(mail).catch((error: unknown) => {
    throw error instanceof Refusal ? new OutboundError('unsent', error.fault) : error;
  });
