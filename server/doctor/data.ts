import { catalog } from '../../resources/catalog';
import { tablesOf } from '../allFeatures';
import { readState } from '../db/encryptionState';
import { lastBackupAt } from '../db/lastBackup';
import { MIGRATIONS, needKnownFormat } from '../db/migrations';
import { dueRenames } from '../db/renamedFields';
import { keysToStart, madeKeyFile, needKeyIfDeployed } from '../db/secretKeys';
import { missingColumns } from '../db/syncTables';
import { messageOf } from '../../core/values';
import { fault, fine, NO_DATABASE, warning, type Check } from './finding';

export const FORMAT = MIGRATIONS.length + 1;

const BEFORE_A_START = 'Make a backup, stop every instance, and start this release';

export const checkMigrations: Check = async ({ data, isUnreadable }) => {
  if (!data) return isUnreadable ? NO_DATABASE : fine('None is due for new data');
  try {
    needKnownFormat(`${data.format}`, FORMAT);
  } catch (error) {
    return fault(messageOf(error), 'Install that release, or restore a backup from before it');
  }
  if (data.format < FORMAT) {
    return warning(
      `The data is in format ${data.format}, and the next start takes it to format ${FORMAT}, which earlier releases cannot open`,
      BEFORE_A_START,
    );
  }
  const missing = [];
  for (const isApart of [false, true]) {
    const tables = tablesOf(catalog).filter(({ apart = false }) => apart === isApart);
    const db = isApart ? data.apart : data.db;
    if (!db) continue;
    await dueRenames(db, tables);
    missing.push(...(await missingColumns(db, tables)));
  }
  if (!missing[0]) return fine(`The data is in format ${FORMAT}, and has every declared column`);
  return warning(
    `The next start adds or renames columns: ${missing.length}, such as ${missing[0].table.name}.${missing[0].name}`,
    BEFORE_A_START,
  );
};

export const checkKey: Check = async ({ settings, data, isUnreadable }) => {
  needKeyIfDeployed(settings);
  if (isUnreadable) return NO_DATABASE;
  const stored = data && (await readState(data.db));
  const [file, makeOne] = [madeKeyFile(settings), 'from "openssl rand -hex 32"'];
  // With neither, `keysToStart` would make a key.
  if (!stored && !settings.secretKey) {
    return warning(
      `The next start keeps its own key in ${file}, which will do only for a trial`,
      `Set PITBOSS_SECRET_KEY to a key ${makeOne}`,
    );
  }
  const { key, isMade } = await keysToStart(settings, stored);
  if (isMade) {
    return warning(
      `The key in ${file} fits, but lies beside the data and goes into every backup, which will do only for a trial`,
      `Set PITBOSS_SECRET_KEY to a key ${makeOne}, and run "pitboss key rotate"`,
    );
  }
  const use = stored ? 'The data is encrypted' : 'The next start encrypts the secrets';
  return fine(`${use} with PITBOSS_SECRET_KEY, whose fingerprint is ${key.fingerprint}`);
};

/** A nightly backup may take its time. */
const [DUE_HOURS, OVERDUE_HOURS] = [26, 7 * 24];

const BACK_UP = 'Run "pitboss backup <file>" every night';

export const checkBackup: Check = async ({ data, isUnreadable }) => {
  if (!data) return isUnreadable ? NO_DATABASE : fine('There is nothing to back up yet');
  const at = await lastBackupAt(data.db);
  if (!at) return warning('No backup of this data is known', BACK_UP);
  const hours = Math.max(0, Math.floor((Date.now() - Date.parse(at)) / 3_600_000));
  const age = hours < 48 ? `${hours} h` : `${Math.floor(hours / 24)} days`;
  const last = `The last one is ${age} old, from ${at.slice(0, 16).replace('T', ' ')} UTC`;
  if (hours < DUE_HOURS) return fine(last);
  return (hours < OVERDUE_HOURS ? warning : fault)(last, BACK_UP);
};
