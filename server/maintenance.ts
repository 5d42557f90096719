import { existsSync } from 'node:fs';
import { randomPassword } from '../core/password';
import { messageOf } from '../core/values';
import { catalog } from '../resources/catalog';
import { restoreBackup } from './backup/restoreBackup';
import { writeBackup } from './backup/writeBackup';
import { SYSTEM, type Principal } from './context';
import { createServer, openDatabase, sqliteFileOf } from './createServer';
import { readMeta } from './db/database';
import { verifyChain } from './engine/audit/verify';
import { readSettings, StartError, type Settings } from './settings';

// Commands for whoever runs the server. Each works while it is serving, and gives what to print.

/** Opening would otherwise make new, empty data, and report on that. */
async function openExisting(settings: Settings) {
  const nothing = new StartError(
    `There is no Pitboss data at ${settings.databaseUrl ? 'DATABASE_URL' : settings.dataDir}. Check PITBOSS_DATA_DIR and DATABASE_URL.`,
  );
  if (!settings.databaseUrl && !existsSync(sqliteFileOf(settings))) throw nothing;
  const database = await openDatabase(settings);
  if (await readMeta(database.reader, 'format').catch(() => undefined)) return database;
  await database.close();
  throw nothing;
}

/** A full disk, a lost connection and the like are for the person to mend, so they are one line. */
const failedAs = (outcome: string) => (error: unknown) => {
  throw new StartError(`${outcome} ${messageOf(error).replaceAll(/\s+/g, ' ')}`);
};

export async function backUp(file: string, settings = readSettings(process.env)): Promise<string> {
  await (await openExisting(settings)).close();
  const { rows, files, lacking } = await writeBackup(file, settings, catalog).catch(
    failedAs('No backup was made.'),
  );
  // After a move to PostgreSQL, the old SQLite file would be backed up just as well.
  const source = settings.databaseUrl ? 'PostgreSQL' : sqliteFileOf(settings);
  const done = `Backed up ${rows} rows and ${files} files from ${source} to ${file}. It holds secrets: keep it safe.`;
  if (lacking.length === 0) return done;
  throw new StartError(
    `${file} has all the data, but lacks files that are missing or damaged in the storage: ${lacking.length}, such as ${lacking[0]}. Check PITBOSS_DATA_DIR and PITBOSS_S3_URL.`,
  );
}

export async function restore(file: string, settings = readSettings(process.env)): Promise<string> {
  const { rows, files, createdAt, notes } = await restoreBackup(file, settings, catalog).catch(
    failedAs('Nothing was restored.'),
  );
  return [
    `Restored ${rows} rows and ${files} files, as they were at ${createdAt}.`,
    ...notes,
    'Everyone must sign in again. Repeat what was changed after that time, such as disabling a user.',
  ].join('\n');
}

export async function verifyAudit(
  keptHead?: string,
  settings = readSettings(process.env),
): Promise<string> {
  if (keptHead !== undefined && !/^[\da-f]{64}$/i.test(keptHead)) {
    throw new StartError(
      '--head must be a hash that an earlier run printed: 64 hexadecimal digits',
    );
  }
  const database = await openExisting(settings);
  const verdict = await verifyChain(database.reader, keptHead?.toLowerCase()).finally(() =>
    database.close(),
  );
  if ('fault' in verdict) throw new StartError(`The audit is not intact. ${verdict.fault}`);
  return `The audit is intact: ${verdict.entries} entries.\nHead: ${verdict.head}\nKeep that hash elsewhere, and pass it as --head next time.`;
}

export async function resetUser(
  username: string,
  settings = readSettings(process.env),
): Promise<string> {
  await (await openExisting(settings)).close();
  const { app, context } = await createServer({ settings, catalog, withoutJobs: true });
  const password = randomPassword();
  const principal: Principal = { actor: SYSTEM, via: 'command line' };
  await context
    .submit(principal, 'users.reset', { username, password }, { reason: 'pitboss user reset' })
    .finally(() => app.close());
  return `Sign in as ${username} / ${password} (shown once; it must be changed).\nThe account is enabled, its sign-ins are ended, and its second factors are removed.`;
}
