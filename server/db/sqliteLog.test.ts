import { statSync } from 'node:fs';
import path from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '../testing/temporaryData';
import { connectSqlite } from './sqliteDriver.js';
import { openFile } from './sqliteFile';
import { WAL_BYTES } from './sqliteLog';

/** `meanwhile` runs each time that the log has been copied. */
async function open(meanwhile, isDiskTaken?) {
  const file = path.join(await temporaryFolder(), 'data.sqlite');
  async function copyLog() {
    const other = connectSqlite(file);
    const [done] = other.pragma('wal_checkpoint(passive)');
    other.close();
    await meanwhile();
    return done;
  }
  const opened = await openFile(file, copyLog, isDiskTaken);
  onTestFinished(() => opened.close());
  const logSize = () => statSync(`${file}-wal`).size;
  return {
    ...opened,
    logSize,
    write: (name, size) =>
      sql`create table ${sql.id(name)} as select zeroblob(${sql.lit(size)}) as bytes`.execute(
        opened.writer,
      ),
    shrunk: () => expect.poll(logSize, { timeout: 20_000 }).toBe(WAL_BYTES),
  };
}

test('the log shrinks back after a large change that ends while it is being copied', async () => {
  let second;
  const { write, shrunk } = await open(() => (second ??= write('second', 20_000_000)));
  await write('first', 10_000_000);
  await shrunk();
  expect(second).toBeDefined();
}, 30_000);

test('a long log is cut in steps, whatever is written between them', async () => {
  const seen = [];
  const file = await open(() => {
    seen.push({ size: file.logSize(), isSettling: file.isSettling() });
    return file.write(`small${seen.length}`, 1);
  });
  await file.write('large', 50_000_000);
  await file.shrunk();
  expect(seen.map(({ size }) => Math.round(size / 1e6))).toEqual([50, 34, 17]);
  expect(seen.map(({ isSettling }) => isSettling)).toEqual([true, true, false]);
  expect(file.isSettling()).toBe(false);
}, 30_000);

test('while another file has taken the disk, only a long log is copied', async () => {
  const [copied, isDiskTaken] = [vi.fn(), vi.fn(() => true)];
  const { write, shrunk } = await open(copied, isDiskTaken);
  await write('short', 10_000_000);
  await expect.poll(() => isDiskTaken.mock.calls.length, { timeout: 20_000 }).toBeGreaterThan(1);
  expect(copied).not.toHaveBeenCalled();
  await write('long', 30_000_000);
  await expect.poll(() => copied, { timeout: 20_000 }).toHaveBeenCalled();
  isDiskTaken.mockReturnValue(false);
  await shrunk();
}, 60_000);
