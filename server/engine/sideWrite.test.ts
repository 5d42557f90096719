import { expect, it } from 'vitest';
import { readMeta, untyped, writeMeta, type Db } from '../db/database';
import { startServer } from '../testing/startServer';
import { sideWrite } from './sideWrite';

it('writes what is no record, whole or not at all, and never a record', async () => {
  const { context } = await startServer();
  const changes = [
    (db: Db) => untyped(db).updateTable('users').set({ disabled: 1 }),
    (db: Db) => untyped(db).deleteFrom('users__roles'),
    (db: Db) => untyped(db).insertInto('config').values({ id: 99 }),
  ];
  for (const change of changes) {
    const writing = sideWrite(context, 'upkeep', async (db) => {
      await writeMeta(db, 'trial', 'half');
      await change(db).execute();
    });
    await expect(writing).rejects.toThrow('Only an operation changes');
  }
  expect(await readMeta(context.database.reader, 'trial')).toBeUndefined();

  await sideWrite(context, 'upkeep', (db) => writeMeta(db, 'trial', 'whole'));
  expect(await readMeta(context.database.reader, 'trial')).toBe('whole');
});
