import { readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { catalog } from '../../resources/catalog';
import { tablesOf } from '../allFeatures';
import { openDatabase } from '../createServer';
import { upgrade } from '../db/migrations';
import { readSettings } from '../settings';
import { createDatabase, onPostgres, temporaryData, temporaryFolder } from './temporaryData';

// Making the tables is much of a first start, so each worker makes them once and copies them.

async function makeTables(place: Record<string, string>) {
  const database = await openDatabase(readSettings(place));
  await upgrade(database, tablesOf(catalog)).finally(() => database.close());
}

async function sqliteTemplate() {
  const folder = await temporaryFolder();
  await makeTables({ PITBOSS_DATA_DIR: folder });
  const read = async (name: string) => [name, await readFile(path.join(folder, name))] as const;
  const files = await Promise.all((await readdir(folder)).map(read));
  return async () => {
    const data = await temporaryData();
    for (const [name, bytes] of files)
      await writeFile(path.join(data.PITBOSS_DATA_DIR, name), bytes, { mode: 0o600 });
    return data;
  };
}

async function postgresTemplate() {
  // Nothing runs at a worker's end that could drop it.
  if (!process.env.TEST_CLUSTER_IS_TEMPORARY) return temporaryData;
  const { name, url } = await createDatabase();
  await makeTables({ PITBOSS_DATA_DIR: await temporaryFolder(), DATABASE_URL: url });
  return () => temporaryData(`template ${name}`);
}

let template: Promise<() => ReturnType<typeof temporaryData>> | undefined;

/** As `temporaryData`, with the declared tables. They are empty, and there is no key yet. */
export async function preparedData() {
  template ??= onPostgres ? postgresTemplate() : sqliteTemplate();
  return (await template)();
}
