import { statSync } from 'node:fs';
import path from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '../testing/temporaryData';
import { openFile } from './sqliteFile';

test('the log shrinks back after a large change that ends while it is being copied', async () => {
  const file = path.join(await temporaryFolder(), 'data.sqlite');
  const write = (name, size) =>
    sql`create table ${sql.id(name)} as select zeroblob(${sql.lit(size)}) as bytes`.execute(
      opened.writer,
    );
  let second;
  const opened = await openFile(file, async () => {
    await (second ??= write('second', 10_000_000));
    return { busy: 0, log: 0, checkpointed: 0 };
  });
  onTestFinished(() => opened.close());
  await write('first', 10_000_000);
  await expect.poll(() => statSync(`${file}-wal`).size, { timeout: 10_000 }).toBe(0);
  expect(second).toBeDefined();
});
