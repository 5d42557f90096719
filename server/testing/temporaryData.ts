import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import pg from 'pg';
import { cleanUp } from './cleanUp';

/** With this set, every test runs on a database of its own in that PostgreSQL cluster. */
const CLUSTER = process.env.TEST_DATABASE_URL;

export const SECRET_KEY = '5e'.repeat(32);

export const onPostgres = Boolean(CLUSTER);

export async function temporaryFolder() {
  const folder = await mkdtemp(path.join(tmpdir(), 'pitboss-test-'));
  cleanUp(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

async function inCluster(statement: string) {
  const client = new pg.Client(CLUSTER);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export async function createDatabase(options = '') {
  const name = `pitboss_test_${randomUUID().replaceAll('-', '')}`;
  await inCluster(`create database ${name} ${options}`);
  return { name, url: Object.assign(new URL(CLUSTER), { pathname: name }).href };
}

/** The settings that point a server at empty data. */
export async function temporaryData(databaseOptions = ''): Promise<Record<string, string>> {
  const PITBOSS_DATA_DIR = await temporaryFolder();
  if (!CLUSTER) return { PITBOSS_DATA_DIR };
  const { name, url } = await createDatabase(databaseOptions);
  cleanUp(() => inCluster(`drop database ${name} with (force)`));
  return { PITBOSS_DATA_DIR, DATABASE_URL: url, PITBOSS_SECRET_KEY: SECRET_KEY };
}
