import type { Db } from './database';

export async function readMeta(db: Db, name: string): Promise<string | undefined> {
  const query = db.selectFrom('sys_meta').select('value').where('name', '=', name);
  return (await query.executeTakeFirst())?.value;
}

export async function writeMeta(db: Db, name: string, value: string): Promise<void> {
  await db
    .insertInto('sys_meta')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}
