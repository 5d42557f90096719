import { existsSync } from 'node:fs';
import { RULES, type ApprovalRule } from '../core/approvals';
import { randomPassword } from '../core/password';
import { messageOf } from '../core/values';
import { catalog } from '../resources/catalog';
import { upgradeData } from './allFeatures';
import { restoreBackup } from './backup/restoreBackup';
import { recordBackup, writeBackup } from './backup/writeBackup';
import { COMMAND_LINE, type Context } from './context';
import { createServer, encryptionOf, openDatabase, sqliteFileOf } from './createServer';
import { readMeta } from './db/database';
import { keyOfData, keysToRotate, removeMadeKey } from './db/secretKeys';
import { scrub } from './engine/storedSecrets';
import { lockAudit, recordMaintenance } from './engine/audit/chain';
import { verifyChain } from './engine/audit/verify';
import { readRules } from './engine/gate';
import { secretKeyOf } from './secretKey';
import { readSettings, StartError, type Settings } from './settings';

// Commands for whoever runs the server. Each gives what to print, and all but the rotation work while it serves.

export async function hasData(settings: Settings): Promise<boolean> {
  if (!settings.databaseUrl && !existsSync(sqliteFileOf(settings))) return false;
  const database = await openDatabase(settings);
  const format = await readMeta(database.reader, 'format').catch(() => undefined);
  await database.close();
  return Boolean(format);
}

/** Opening would otherwise make new, empty data, and report on that. */
async function needData(settings: Settings) {
  if (await hasData(settings)) return;
  throw new StartError(
    `There is no Pitboss data at ${settings.databaseUrl ? 'DATABASE_URL' : settings.dataDir}. Check PITBOSS_DATA_DIR and DATABASE_URL.`,
  );
}

const openExisting = (settings: Settings) => needData(settings).then(() => openDatabase(settings));

/** A full disk, a lost connection and the like are for the person to mend, so they are one line. */
const failedAs = (outcome: string) => (error: unknown) => {
  throw new StartError(`${outcome} ${messageOf(error).replaceAll(/\s+/g, ' ')}`);
};

const CARE = {
  clear: 'It holds secrets: keep it safe.',
  'with their key': 'It holds secrets and their key: keep it safe.',
  encrypted: 'Keep it safe. Restoring it takes PITBOSS_SECRET_KEY, which it does not hold.',
};

export async function backUp(file: string, settings = readSettings(process.env)): Promise<string> {
  await needData(settings);
  const { rows, files, secrets, key, madeAt, lacking } = await writeBackup(
    file,
    settings,
    catalog,
  ).catch(failedAs('No backup was made.'));
  // After a move to PostgreSQL, the old SQLite file would be backed up just as well.
  const source = settings.databaseUrl ? 'PostgreSQL' : sqliteFileOf(settings);
  const done = `Backed up ${rows} rows and ${files} files from ${source} to ${file}. ${CARE[secrets]}`;
  const given = settings.secretKey && secretKeyOf(settings.secretKey).fingerprint;
  // As a job that was forgotten in a rotation has. Its owner may be keeping the wrong key.
  if (secrets === 'encrypted' && given && given !== key) {
    throw new StartError(
      `${file} has all the data, but restoring it takes the key with the fingerprint ${key}, and PITBOSS_SECRET_KEY has ${given}. Make sure that you keep the right one, and set it.`,
    );
  }
  if (lacking.length === 0) {
    // The backup is whole even so, as when it was read from a standby.
    return recordBackup(settings, madeAt).then(
      () => done,
      (error: unknown) =>
        `${done}\nThe database did not take a note of it, so pitboss doctor will not know of this backup: ${messageOf(error)}`,
    );
  }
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
    'Everyone must sign in again, and scripts need new API tokens. Repeat what was changed after that time, such as disabling a user.',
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
  const verdict = await encryptionOf(database)
    .then((stored) => stored && keyOfData(settings, stored))
    .then((key) => verifyChain(database.reader, key, keptHead?.toLowerCase()))
    .finally(() => database.close());
  if ('fault' in verdict) throw new StartError(`The audit is not intact. ${verdict.fault}`);
  const unproven = verdict.unproven
    ? `An erasure has blanked these entries, which are from before salted hashes, so only its own entry vouches for them: ${verdict.unproven.join(', ')}.\n`
    : '';
  return `The audit is intact: ${verdict.entries} entries.\n${unproven}Head: ${verdict.head}\nKeep that hash elsewhere, and pass it as --head next time.`;
}

/** One transaction, so a kill leaves all under the old key or all under the new. A repeat finishes it. */
export async function rotateKey(settings = readSettings(process.env)): Promise<string> {
  const database = await openExisting(settings);
  try {
    const keys = await keysToRotate(settings, await encryptionOf(database));
    const [from, to] = [keys.from?.fingerprint ?? null, keys.key.fingerprint];
    await database
      .changeSchema(async (db, activity) => {
        await lockAudit(db);
        await upgradeData(
          { ...database, changeSchema: (change) => change(db, activity) },
          catalog,
          keys,
        );
        if (from !== to) await recordMaintenance(db, 'rotate-key', { from, to });
      })
      .catch(failedAs('The key was not changed.'));
    await removeMadeKey(settings);
    const left = await scrub(database);
    const done = from === to ? 'was already' : 'is now';
    return [
      `The data ${done} encrypted with PITBOSS_SECRET_KEY, whose fingerprint is ${to}.`,
      ...left,
      'Start every server with that key, and make a new backup. Earlier backups need the key that they were made under.',
    ].join('\n');
  } finally {
    await database.close();
  }
}

/** Runs something on a server that neither listens nor does its jobs. */
async function onServer<Result>(settings: Settings, run: (context: Context) => Promise<Result>) {
  await needData(settings);
  const { app, context } = await createServer({ settings, catalog, withoutJobs: true });
  return run(context).finally(() => app.close());
}

export async function resetUser(
  username: string,
  settings = readSettings(process.env),
): Promise<string> {
  const password = randomPassword();
  await onServer(settings, (context) =>
    context.submit(
      COMMAND_LINE,
      'users.reset',
      { username, password },
      { reason: 'pitboss user reset' },
    ),
  );
  return `Sign in as ${username} / ${password} (shown once; it must be changed).\nThe account is enabled, its sign-ins are ended, and its second factors are removed.`;
}

function describeRule({ id, page, verbs, fromRows, fromEUR }: ApprovalRule): string {
  const from = [
    fromRows === null ? [] : `${fromRows} rows`,
    fromEUR === null ? [] : `${fromEUR} EUR`,
  ].flat();
  return `${id}: ${page} (${verbs.join(', ')}), ${from[0] ? `from ${from.join(' or ')}` : 'always'}`;
}

export async function listRules(settings = readSettings(process.env)): Promise<string> {
  const rules = await onServer(settings, ({ database }) => readRules(database.reader));
  return rules.map(describeRule).join('\n') || 'There are no approval rules.';
}

/** The last resort, for when too few approvers are left to change a rule or to name another. */
export const removeRules = (ids: string[], reason: string, settings = readSettings(process.env)) =>
  onServer(settings, async (context) => {
    if (!reason.trim()) throw new StartError('--reason must say why, for the audit log');
    const rules = await readRules(context.database.reader);
    const unknown = ids.find((given) => !rules.some(({ id }) => `${id}` === given));
    if (unknown !== undefined)
      throw new StartError(`There is no approval rule ${unknown}. See pitboss rule list`);
    const chosen = rules.filter(({ id }) => ids.includes(`${id}`));
    for (const { id } of chosen)
      await context.submit(COMMAND_LINE, `${RULES}.remove`, { id: `${id}` }, { reason });
    return [
      ...chosen.map((rule) => `Removed rule ${describeRule(rule)}`),
      `Rules left: ${rules.length - chosen.length}. While there is any, naming an approver takes a second person.`,
    ].join('\n');
  });
