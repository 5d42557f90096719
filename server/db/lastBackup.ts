import { readMeta, writeMeta, type Db } from './database';

const NAME = 'last backup';

/** The moment that the last complete backup holds, in ISO form. */
export const lastBackupAt = (db: Db) => readMeta(db, NAME);

export const noteBackup = (db: Db, madeAt: string) => writeMeta(db, NAME, madeAt);
