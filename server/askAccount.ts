import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { StartError } from './settings';

async function ask(question: string, isSecret = false): Promise<string> {
  const unseen = new Writable({ write: (_, __, done) => done() });
  const output = isSecret ? unseen : process.stderr;
  const lines = createInterface({ input: process.stdin, output, terminal: true });
  if (isSecret) process.stderr.write(question);
  try {
    return await lines.question(question);
  } catch {
    throw new StartError('Canceled.');
  } finally {
    lines.close();
    if (isSecret) process.stderr.write('\n');
  }
}

/** The sign-in at the old back end. It is never an argument, which others on the machine could read. */
export async function askAccount() {
  const { PITBOSS_PULL_USER: user, PITBOSS_PULL_PASSWORD: secret } = process.env;
  if (!(user && secret) && !process.stdin.isTTY) {
    throw new StartError(
      'Set PITBOSS_PULL_USER and PITBOSS_PULL_PASSWORD to an Admin of the old back end, or run this in a terminal.',
    );
  }
  const username = user || (await ask('User at the old back end: ')).trim();
  return { username, password: secret || (await ask(`Password of ${username}: `, true)) };
}
