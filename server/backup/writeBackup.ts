import { buffer } from 'node:stream/consumers';
import type { Catalog } from '../../core/catalog';
import { version } from '../../package.json';
import { openDatabase, sqliteFileOf } from '../createServer';
import { ENCRYPTION, parseState } from '../db/encryptionState';
import { noteBackup } from '../db/lastBackup';
import { keyOfData, readMadeKey } from '../db/secretKeys';
import { blobOf, type FileStorage } from '../outbound/fileStorage';
import { openStorage } from '../outbound/openStorage';
import type { Settings } from '../settings';
import { tableOf } from '../store/storage';
import { PICTURE_PATH } from '../uploads/pictures';
import { writeArchive, type Entry } from './archive';
import { LAYOUT, MANIFEST, readManifest, type Manifest, type Row, type Shape } from './manifest';
import { readPairs, sqliteSnapshot, storedShapes, type Snapshot } from './snapshot';

const PAGE_LENGTH = 512 * 1024;

/** Kept counts and search indexes. A restore builds them anew. */
const DERIVED = /__(counts$|search)/;

export const openSnapshot = async (settings: Settings): Promise<Snapshot> =>
  settings.databaseUrl
    ? (await import('./postgresSnapshot')).postgresSnapshot(settings.databaseUrl)
    : sqliteSnapshot(sqliteFileOf(settings));

async function describe(snapshot: Snapshot, settings: Settings): Promise<Manifest> {
  const createdAt = new Date().toISOString();
  const meta = await readPairs(snapshot, 'sys_meta', 'value');
  const stored = parseState(meta.get(ENCRYPTION));
  // Without the key that a trial made, its backup could never be restored.
  if (stored?.isMade) await keyOfData({ ...settings, secretKey: undefined }, stored);
  return {
    madeKey: stored?.isMade ? await readMadeKey(settings) : undefined,
    layout: LAYOUT,
    format: Number(meta.get('format')),
    release: version,
    createdAt,
    meta: [...meta]
      .filter(([name]) => name !== 'format' && !DERIVED.test(name))
      .map(([name, value]) => ({ name, value })),
    tables: await storedShapes(snapshot),
  };
}

/** Gives the blobs that a row of the table names: a published file's, or its pictures. */
function blobsNamedIn(catalog: Catalog, table: Shape) {
  const fields = catalog.resources.find((resource) => tableOf(resource) === table.name)?.fields;
  const names = (fields ?? []).flatMap(({ name, upload }) => (upload ? name : []));
  const places = table.columns.flatMap(({ name }, place) => (names.includes(name) ? place : []));
  const blob = table.columns.findIndex(({ name }) => `${table.name}.${name}` === 'files.blob');
  return (row: Row) =>
    [row[blob], ...places.map((place) => PICTURE_PATH.exec(String(row[place]))?.[1])].filter(
      (each) => typeof each === 'string',
    );
}

async function* pagesOf(snapshot: Snapshot, table: Shape, seen: (row: Row) => void) {
  let [text, number] = ['', 0];
  const page = () => ({
    name: `tables/${table.name}/${++number}.ndjson`,
    bytes: Buffer.from(text),
  });
  for await (const stored of snapshot.rowsOf(table)) {
    const row = stored.map((value) => (Buffer.isBuffer(value) ? value.toString('base64') : value));
    seen(row);
    text += `${JSON.stringify(row)}\n`;
    if (text.length < PAGE_LENGTH) continue;
    yield page();
    text = '';
  }
  if (text) yield page();
}

async function* intactBlobs(storage: FileStorage) {
  for await (const blob of storage.list()) {
    const content = await storage.read(blob);
    const bytes = content && (await buffer(content.stream));
    if (bytes && blobOf(bytes) === blob) yield { blob, bytes };
  }
}

/** `lacking` are the blobs that records name and the storage does not have intact. */
export async function writeBackup(file: string, settings: Settings, catalog: Catalog) {
  let [rows, files, secrets] = [0, 0, 'clear' as 'clear' | 'with their key' | 'encrypted'];
  let key: string | undefined;
  let madeAt = '';
  const lacking = new Set<string>();

  async function* data(snapshot: Snapshot) {
    const described = await describe(snapshot, settings);
    madeAt = described.createdAt;
    key = parseState(described.meta.find(({ name }) => name === ENCRYPTION)?.value)?.key;
    if (key) secrets = described.madeKey ? 'with their key' : 'encrypted';
    const manifest = { name: MANIFEST, bytes: Buffer.from(JSON.stringify(described)) };
    // What a restore would refuse must come out now, not on the day that it is needed.
    const { tables } = readManifest(manifest, Infinity);
    yield manifest;
    for (const table of tables) {
      const blobsOf = blobsNamedIn(catalog, table);
      yield* pagesOf(snapshot, table, (row) => {
        rows++;
        for (const blob of blobsOf(row)) lacking.add(blob);
      });
    }
  }

  async function* entries(): AsyncGenerator<Entry> {
    const snapshot = await openSnapshot(settings);
    try {
      yield* data(snapshot);
    } finally {
      await snapshot.close();
    }
    // A blob is stored before the row that names it and never removed, so this finds them all.
    for await (const { blob, bytes } of intactBlobs(openStorage(settings))) {
      files++;
      lacking.delete(blob);
      yield { name: `files/${blob}`, bytes };
    }
  }

  await writeArchive(file, entries());
  return { rows, files, secrets, key, madeAt, lacking: [...lacking] };
}

/** In the data itself, so that every instance and `pitboss doctor` know of it. */
export async function recordBackup(settings: Settings, madeAt: string): Promise<void> {
  const database = await openDatabase(settings);
  await noteBackup(database.writer, madeAt).finally(() => database.close());
}
