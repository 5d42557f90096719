import { spawnSync } from 'node:child_process';
import { readdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { sqliteFileOf } from '../createServer';
import { connectSqlite } from '../db/sqliteDriver.js';
import { cleanUp } from '../testing/cleanUp';
import { ok } from '../testing/client';
import { aProxy } from '../testing/records';
import { startProcess } from '../testing/startProcess';
import { startServer } from '../testing/startServer';
import { onPostgres, temporaryFolder } from '../testing/temporaryData';
import { expectOutage } from './testing/outage';

const DISK_BYTES = 16 * 1024 * 1024;

/** Runs a command with a small disk at `folder`, which only it sees and which ends with it. */
const withSmallDisk = (folder: string) => [
  'unshare',
  '--mount',
  ...(process.getuid?.() === 0 ? [] : ['--map-root-user']),
  'sh',
  '-c',
  `mount -t tmpfs -o size=${DISK_BYTES} none "$0" && exec "$@"`,
  folder,
];

describe.skipIf(onPostgres)('SQLite', () => {
  test('a full disk refuses changes and uploads whole, until there is space', async ({ skip }) => {
    const PITBOSS_DATA_DIR = await temporaryFolder();
    const wrapper = withSmallDisk(PITBOSS_DATA_DIR);
    const canMount = spawnSync(wrapper[0], [...wrapper.slice(1), 'true']).status === 0;
    skip(!canMount, 'a small disk needs Linux, and the right to make a mount namespace');
    const { PATH } = process.env;
    const env = { PITBOSS_DATA_DIR, PATH, PITBOSS_LOG_LEVEL: 'silent' };
    const { admin, pid } = await startProcess(env, wrapper);
    const disk = path.join(`/proc/${pid}/root`, PITBOSS_DATA_DIR);
    const filler = path.join(disk, 'filler');
    const files_0 = new File(['text '.repeat(100_000)], 'rules.txt');
    const upload = () => admin.multipart('/files', { type: 'documents', files_0 });
    const count = async (list) => (await ok(admin.get(list))).pagination.totalCount;
    const audited = await count('/audit');

    await expect(writeFile(filler, Buffer.alloc(DISK_BYTES))).rejects.toThrow('ENOSPC');
    // The write-ahead log may still have room from earlier changes.
    let [saved, answer] = [0, await admin.post('/proxies', aProxy())];
    for (; answer.status === 200; saved++) answer = await admin.post('/proxies', aProxy());
    expectOutage(answer, 507, /database's disk is full/);
    expectOutage(await upload(), 507, /server's disk is full/);
    expect([await count('/proxies'), await count('/audit')]).toEqual([saved, audited + saved]);
    const stored = await readdir(path.join(disk, 'files'), {
      recursive: true,
      withFileTypes: true,
    });
    expect(stored.filter((entry) => entry.isFile())).toEqual([]);

    await rm(filler);
    await ok(admin.post('/proxies', aProxy()));
    await ok(upload());
    expect([await count('/proxies'), await count('/audit')]).toEqual([
      saved + 1,
      audited + saved + 2,
    ]);
  });

  test('a file that another program has locked refuses changes, until it lets go', async () => {
    const { admin, context } = await startServer();
    const other = connectSqlite(sqliteFileOf(context.settings));
    cleanUp(async () => other.close());
    other.exec('begin immediate');
    // Were each to wait its own five seconds, the last would outlast the test.
    const writes = Array.from({ length: 20 }, () => admin.post('/proxies', aProxy()));
    expect((await ok(admin.get('/proxies'))).items).toEqual([]);
    for (const answer of await Promise.all(writes)) {
      expectOutage(answer, 503, /locked by another program/);
    }
    other.exec('commit');
    await ok(admin.post('/proxies', aProxy()));
  });
});
