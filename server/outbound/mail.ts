import { randomUUID } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { FastifyBaseLogger } from 'fastify';
import { createTransport } from 'nodemailer';
import { HttpError } from '../http/errors';
import type { Settings } from '../settings';

export interface Mail {
  to: string;
  subject: string;
  text: string;
}

export interface Mailer {
  send(mail: Mail): Promise<void>;
}

const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 20_000 };

export const mailFolder = ({ dataDir }: Settings) => path.join(dataDir, 'mail');

async function deliver(settings: Settings, mail: Mail): Promise<void> {
  const message = { from: settings.mailFrom, ...mail };
  if (settings.smtpUrl) {
    await createTransport({ url: settings.smtpUrl, ...TIMEOUTS }).sendMail(message);
    return;
  }
  const composed = await createTransport({ streamTransport: true, buffer: true }).sendMail(message);
  const folder = mailFolder(settings);
  const name = `${new Date().toISOString().replaceAll(':', '-')}-${randomUUID().slice(0, 8)}.eml`;
  await mkdir(folder, { recursive: true });
  await writeFile(path.join(folder, name), composed.message, { mode: 0o600 });
}

/** Sends through `SMTP_URL`, or writes `.eml` files where there is none. */
export const createMailer = (settings: Settings, log: FastifyBaseLogger): Mailer => ({
  send: (mail) =>
    deliver(settings, mail).catch((error: unknown) => {
      log.error({ err: error }, 'mail failed');
      throw new HttpError(
        502,
        'The e-mail could not be sent. Ask an Admin to check the mail server.',
      );
    }),
});
