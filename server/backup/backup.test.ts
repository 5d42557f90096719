import { readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { catalog } from '../../resources/catalog';
import { widgets } from '../../resources/testing/widgets';
import { openDatabase } from '../createServer';
import { MIGRATIONS } from '../db/migrations';
import { backUp, restore, verifyAudit } from '../maintenance';
import { blobOf, keyOf } from '../outbound/fileStorage';
import { readSettings, StartError } from '../settings';
import { cleanUp } from '../testing/cleanUp';
import { ok } from '../testing/client';
import { addTable, aWidget } from '../testing/records';
import { startOutside } from '../testing/startOutside';
import { startServer } from '../testing/startServer';
import { temporaryData, temporaryFolder } from '../testing/temporaryData';
import { fileParts } from '../uploads/testing/sampleFiles';
import { readArchive, writeArchive } from './archive';
import { restoreBackup } from './restoreBackup';
import { storedShapes } from './snapshot';
import { openSnapshot } from './writeBackup';

// The commands know nothing of widgets, so to them that table is stored but no longer declared.
const server = await startServer({ resources: [widgets] });
const { admin } = server;
const { settings } = server.context;
await addTable(admin, 7);
await ok(admin.post('/widgets', aWidget({ rate: 1e-8, tableId: 7, gameTypes: [2, 1] })));
await ok(admin.multipart('/files', { type: 'images', ...fileParts({ 'a.txt': 'an upload' }) }));
const UPLOAD = blobOf(Buffer.from('an upload'));

const folder = await temporaryFolder();
let made = 0;
const newFile = () => path.join(folder, `${++made}.tar.gz`);
const good = newFile();
await backUp(good, settings);

const emptyTarget = async () => readSettings(await temporaryData());

async function rowsAt(target, table: string) {
  const database = await openDatabase(target);
  cleanUp(() => database.close());
  return server.rowsIn(database.reader, table);
}

async function shapesAt(target) {
  const snapshot = await openSnapshot(target);
  return storedShapes(snapshot).finally(() => snapshot.close());
}

test('keeps undeclared tables, with their keys and references', async () => {
  const target = await emptyTarget();
  expect(await restore(good, target)).toMatch(/^Restored \d+ rows and 1 files/);
  const shapes = await shapesAt(target);
  expect(shapes).toEqual(await shapesAt(settings));
  expect(shapes.find(({ name }) => name === 'widgets__gameTypes')).toMatchObject({
    primaryKey: ['ownerId', 'position'],
    columns: [{ name: 'ownerId', references: 'widgets.id', cascade: true }, {}, {}],
  });
  expect(await rowsAt(target, 'widgets')).toEqual(await server.rows('widgets'));
});

test('a later release runs its migrations on what it restores', async () => {
  async function rename(db) {
    await sql`alter table widgets rename column rate to ratio`.execute(db);
    await sql`update sys_columns set name = 'widgets.ratio' where name = 'widgets.rate'`.execute(
      db,
    );
  }
  const target = await emptyTarget();
  await restoreBackup(good, target, catalog, [...MIGRATIONS, rename]);
  expect(await rowsAt(target, 'widgets')).toMatchObject([{ ratio: 1e-8 }]);
});

test('a backup during writes holds whole batches, each with its audit entry', async () => {
  const BATCH = 20;
  let batches = 0;
  async function upload() {
    const names = Array.from({ length: BATCH }, (_, n) => [`${batches}-${n}.txt`, `${batches}`]);
    await ok(
      admin.multipart('/files', { type: 'images', ...fileParts(Object.fromEntries(names)) }),
    );
    batches++;
  }
  // A write between the moment of a snapshot and its reading, whatever the timing below.
  const snapshot = await openSnapshot(settings);
  const files = (await storedShapes(snapshot)).find(({ name }) => name === 'files');
  await upload();
  const seen = [];
  for await (const row of snapshot.rowsOf(files)) seen.push(row);
  await snapshot.close();
  expect(seen).toHaveLength(1);

  const file = newFile();
  const backup = { isDone: false };
  const writing = (async () => {
    while (!backup.isDone) await upload();
  })();
  await backUp(file, settings).finally(() => (backup.isDone = true));
  await writing;

  const target = await emptyTarget();
  await restore(file, target);
  expect(await verifyAudit(undefined, target)).toContain('intact');
  const rows = await rowsAt(target, 'files');
  const items = await rowsAt(target, 'sys_audit_items');
  expect(rows.length % BATCH).toBe(1);
  expect(items.filter(({ resource }) => resource === 'files')).toHaveLength(rows.length);
  for (const { blob } of rows) await stat(path.join(target.dataDir, 'files', keyOf(String(blob))));
});

test('rows larger than a page come back whole', async () => {
  const answers = [3e6, 10, 1e6, 1e6, 10].map((length) => `"${'é'.repeat(length)}"`);
  const rows = answers.map((answer, n) => ({ id: `${n}`, requestHash: '', answer, expiresAt: 0 }));
  const { writer } = server.context.database;
  await writer.insertInto('sys_idempotency').values(rows).execute();
  const [file, target] = [newFile(), await emptyTarget()];
  await backUp(file, settings);
  await writer.deleteFrom('sys_idempotency').execute();
  await restore(file, target);
  const digests = (all) => all.map(({ answer }) => blobOf(Buffer.from(answer)));
  expect(digests(await rowsAt(target, 'sys_idempotency'))).toEqual(digests(rows));
});

describe('a backup', () => {
  test('is private, and replaces no file', async () => {
    const before = await readFile(good);
    expect((await stat(good)).mode & 0o777).toBe(0o600);
    await expect(backUp(good, settings)).rejects.toThrow('already exists');
    expect(await readFile(good)).toEqual(before);
  });

  test('leaves nothing when it fails', async () => {
    const url = await startOutside((_, response) => response.writeHead(403).end());
    const s3 = { url, region: 'here', keyId: 'id', secret: 'secret' };
    const place = await temporaryFolder();
    await expect(backUp(path.join(place, 'b.tar.gz'), { ...settings, s3 })).rejects.toThrow(
      'No backup was made. The file storage answered 403',
    );
    expect(await readdir(place)).toEqual([]);
  });

  test('keeps the data, but fails, when an upload is damaged or missing', async () => {
    const stored = path.join(settings.dataDir, 'files', keyOf(UPLOAD));
    cleanUp(() => writeFile(stored, 'an upload'));
    for (const harm of [() => writeFile(stored, 'rot'), () => rm(stored)]) {
      await harm();
      await expect(backUp(newFile(), settings)).rejects.toThrow(
        new RegExp(`has all the data, but lacks .*: 1, such as ${UPLOAD}`),
      );
    }
  });
});

async function withBytes(change) {
  const file = newFile();
  await writeFile(file, change(await readFile(good)));
  return file;
}

/** With a digest that fits, as if another program had written it. */
async function withEntry(name: string, change) {
  const entries = [];
  for await (const entry of readArchive(good)) {
    const { name: to = entry.name, text = String(entry.bytes) } =
      entry.name === name ? change(String(entry.bytes)) : {};
    entries.push({ name: to, bytes: Buffer.from(text) });
  }
  const file = newFile();
  await writeArchive(file, entries);
  return file;
}

const inTar = (change) => withBytes((bytes) => gzipSync(change(gunzipSync(bytes))));
const replacing = (name, from, to) => withEntry(name, (text) => ({ text: text.replace(from, to) }));
const inManifest = (from, to) => replacing('pitboss-backup.json', from, to);
const PAGE = 'tables/widgets/1.ndjson';

describe('a restore', () => {
  test('refuses a bad file in one line, and leaves the database empty', async () => {
    const target = await emptyTarget();
    for (const [file, line] of [
      [newFile(), 'Cannot read'],
      [await withBytes(() => 'id;name'), 'not a Pitboss backup'],
      [await withBytes(() => gzipSync('x'.repeat(2000))), 'not a Pitboss backup'],
      [await withEntry('pitboss-backup.json', () => ({ name: 'a' })), 'not a Pitboss backup'],
      [await withBytes((bytes) => bytes.subarray(0, bytes.length / 2)), 'cut off'],
      [await withBytes((bytes) => bytes.subarray(0, -4)), 'cut off'],
      [await inTar((tar) => tar.subarray(0, tar.lastIndexOf('end.json'))), 'cut off'],
      [
        await inTar((tar) => tar.fill('2', tar.indexOf('1e-8'), tar.indexOf('1e-8') + 1)),
        'altered',
      ],
      [await inManifest(/"format":\d+/, '"format":999'), 'newer release'],
      [await inManifest('"layout":1', '"layout":2'), 'newer release'],
      [await inManifest('"name":"rate"', '"name":"rate; drop table users"'), 'manifest is invalid'],
      [await withEntry(`files/${UPLOAD}`, () => ({ name: 'files/../../a' })), 'does not belong'],
      [await replacing(PAGE, '[', '[1,'), 'does not fit the table widgets'],
      // These two fail late, with other rows already written.
      [await withEntry(PAGE, (text) => ({ text: text + text })), 'Cannot fill widgets'],
      [await replacing('tables/widgets__gameTypes/1.ndjson', '[1,', '[99,'), 'widgets__gameTypes'],
    ]) {
      const error = await restore(file, target).catch((thrown) => thrown);
      expect(error, line).toBeInstanceOf(StartError);
      expect(error.message).toMatch(new RegExp(`^Nothing was restored\\. .*${line}.*$`));
    }
    expect(await restore(good, target)).toContain('Restored');
  });

  test('refuses a database that is not empty', async () => {
    const before = await server.rows('sys_audit_head');
    await expect(restore(good, settings)).rejects.toThrow(/is not empty: it has the table \w+/);
    expect(await server.rows('sys_audit_head')).toEqual(before);
  });
});
