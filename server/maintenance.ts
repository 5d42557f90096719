import { existsSync } from 'node:fs';
import { randomPassword } from '../core/password';
import { catalog } from '../resources/catalog';
import { appendAudit, auditedTransaction } from './audit/chain';
import { verifyChain } from './audit/verify';
import { findAccount } from './auth/accounts';
import { setPassword } from './auth/credentials';
import { SYSTEM } from './auth/guard';
import { removeTotp } from './auth/totp';
import { createServer, openDatabase, sqliteFileOf } from './createServer';
import { readMeta } from './db/meta';
import { readSettings, StartError, type Settings } from './settings';
import { commit } from './write/changeSet';
import { plan, updating } from './write/plan';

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
  await auditedTransaction(context.database, async (db) => {
    const account = await findAccount(context, { username }, db);
    if (!account) throw new StartError(`There is no user "${username}"`);
    const work = { context, db, actor: SYSTEM };
    const event = { action: 'reset-password', reason: 'pitboss user reset' };
    const opened = updating(account.id, { disabled: false, loginConfirmation: false });
    await commit(work, await plan(work, catalog.get('users'), [opened]), {
      ...event,
      action: 'update',
    });
    await setPassword(db, account.id, password, true);
    await removeTotp(db, account.id);
    // The counts are kept under hashes, so one user's cannot be picked out.
    await db.deleteFrom('sys_attempts').execute();
    await appendAudit(db, { ...event, actor: SYSTEM, resource: 'users', key: String(account.id) });
  }).finally(() => app.close());
  return `Sign in as ${username} / ${password} (shown once; it must be changed).\nThe account is enabled, its sign-ins are ended, and its second factors are removed.`;
}
