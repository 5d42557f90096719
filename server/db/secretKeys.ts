import { randomBytes } from 'node:crypto';
import { mkdir, open, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { isObject, messageOf } from '../../core/values';
import type { EncryptionState } from './encryptionState';
import { secretKeyOf, type SecretKey } from '../secretKey';
import { StartError, type Settings } from '../settings';
import { isLoopback } from '../variableParsers';

/** The key to store secrets under, and the one that they are stored under now, if that is another. */
export interface Keys {
  key: SecretKey;
  isMade: boolean;
  from?: SecretKey;
}

export const madeKeyFile = ({ dataDir }: Settings) => path.join(dataDir, 'secret.key');

const MAKE_ONE = 'Make one with "openssl rand -hex 32", and keep a copy apart from your backups.';

/** The key that a trial's first start made. With PostgreSQL, a key in the data folder is other data's. */
export async function readMadeKey(settings: Settings): Promise<string | undefined> {
  if (settings.databaseUrl) return undefined;
  const text = await readFile(madeKeyFile(settings), 'utf8').catch((error: unknown) => {
    if (isObject(error) && error.code === 'ENOENT') return '';
    throw new StartError(`Cannot read ${madeKeyFile(settings)}: ${messageOf(error)}`);
  });
  return /^[\da-f]{64}$/.exec(text.trim())?.[0];
}

export const removeMadeKey = async (settings: Settings) =>
  settings.databaseUrl ? undefined : rm(madeKeyFile(settings), { force: true });

/** It is on the disk before anything is encrypted with it. */
async function makeKey(settings: Settings, hex = randomBytes(32).toString('hex')) {
  await mkdir(settings.dataDir, { recursive: true, mode: 0o700 });
  const write = (flag: string) =>
    writeFile(madeKeyFile(settings), `${hex}\n`, { flag, mode: 0o600, flush: true });
  // Another start may have just made one, or a killed one may have left the file empty.
  const other = await write('wx').catch(async () => (await readMadeKey(settings)) ?? write('w'));
  if (other) return other;
  // Windows cannot sync a folder, and needs not.
  const folder = await open(settings.dataDir).catch(() => undefined);
  await folder?.sync().catch(() => {});
  await folder?.close();
  return hex;
}

/** Beside its data, a key protects nothing. That will do only for a trial on one machine. */
export function needKeyIfDeployed({ secretKey, databaseUrl, publicUrl }: Settings): void {
  if (secretKey || !(databaseUrl ?? (publicUrl && !isLoopback(publicUrl)))) return;
  const cause = databaseUrl ? 'DATABASE_URL' : 'a PITBOSS_PUBLIC_URL that is not loopback';
  throw new StartError(
    `With ${cause}, PITBOSS_SECRET_KEY must be set: it encrypts the stored secrets. ${MAKE_ONE} Nothing was changed.`,
  );
}

const withFingerprint = (wanted: string, ...candidates: (string | undefined)[]) =>
  candidates
    .flatMap((hex) => (hex ? secretKeyOf(hex) : []))
    .find(({ fingerprint }) => fingerprint === wanted);

async function targetKey(settings: Settings, carried?: string): Promise<Keys> {
  const [{ secretKey }, made] = [settings, await readMadeKey(settings)];
  if (secretKey && [made, carried].includes(secretKey)) {
    throw new StartError(
      `PITBOSS_SECRET_KEY is the key that a trial made, which lies in its data folder and in its backups. ${MAKE_ONE}`,
    );
  }
  const hex = secretKey ?? made ?? (await makeKey(settings, carried));
  return { key: secretKeyOf(hex), isMade: !secretKey };
}

function wrongKey(settings: Settings, stored: EncryptionState, made?: string): StartError {
  const { secretKey } = settings;
  const [file, wanted] = [madeKeyFile(settings), `the key with the fingerprint ${stored.key}`];
  const say = (text: string) => new StartError(`${text} Nothing was changed.`);
  if (withFingerprint(stored.key, made))
    return say(
      `The data is still encrypted with the key in ${file}. To move it to PITBOSS_SECRET_KEY, run "pitboss key rotate".`,
    );
  if (secretKey) {
    return say(
      `PITBOSS_SECRET_KEY is the wrong key: its fingerprint is ${secretKeyOf(secretKey).fingerprint}, and the data is encrypted with ${wanted}. Set that one. To move to a new key, give that one as PITBOSS_OLD_SECRET_KEY to "pitboss key rotate".`,
    );
  }
  return say(
    stored.isMade
      ? `The data is encrypted with ${wanted}, and ${file} is missing or holds another. Put it back, or restore a backup, which carries it.`
      : `The data is encrypted with ${wanted}, and PITBOSS_SECRET_KEY is not set. Set it to that key.`,
  );
}

/** The key of stored data, which must be the one in use. */
export async function keyOfData(settings: Settings, stored: EncryptionState): Promise<SecretKey> {
  const made = await readMadeKey(settings);
  const key = withFingerprint(stored.key, settings.secretKey ?? made);
  if (!key) throw wrongKey(settings, stored, made);
  return key;
}

export async function keysToStart(settings: Settings, stored?: EncryptionState): Promise<Keys> {
  if (stored) await keyOfData(settings, stored);
  return targetKey(settings);
}

export async function keysToRotate(settings: Settings, stored?: EncryptionState): Promise<Keys> {
  const { secretKey, oldSecretKey } = settings;
  if (!secretKey) throw new StartError(`Set PITBOSS_SECRET_KEY to the new key. ${MAKE_ONE}`);
  const made = await readMadeKey(settings);
  const from = stored && withFingerprint(stored.key, secretKey, oldSecretKey, made);
  if (stored && !from) {
    throw new StartError(
      `The data is encrypted with the key that has the fingerprint ${stored.key}. Give that one as PITBOSS_OLD_SECRET_KEY, and the new one as PITBOSS_SECRET_KEY. Nothing was changed.`,
    );
  }
  return { ...(await targetKey(settings)), from };
}

/**
 * Refuses at once what cannot be restored, and gives what makes the keys once the place has proved
 * empty. `carried` is the key that a trial's backup holds.
 */
export function keysToRestore(settings: Settings, stored?: EncryptionState, carried?: string) {
  needKeyIfDeployed(settings);
  const { secretKey, oldSecretKey } = settings;
  const from = stored && withFingerprint(stored.key, carried, secretKey, oldSecretKey);
  if (stored && !from) {
    const given = secretKey && `, and PITBOSS_SECRET_KEY has ${secretKeyOf(secretKey).fingerprint}`;
    throw new StartError(
      `The backup is encrypted with the key that has the fingerprint ${stored.key}${given ?? ''}. Give that key as PITBOSS_SECRET_KEY or, if you have rotated since, as PITBOSS_OLD_SECRET_KEY.`,
    );
  }
  return async (): Promise<Keys> => ({ ...(await targetKey(settings, carried)), from });
}
