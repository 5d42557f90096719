import { blobOf } from '../outbound/fileStorage';
import { damaged, foreign, readArchive, type Entry } from './archive';
import { parseJson, readManifest, type Manifest, type Shape } from './manifest';
import type { Row } from './snapshot';

type Part = { manifest: Manifest } | { table: Shape; page: Buffer } | { blob: Buffer };

const PAGE_NAME = /^tables\/(\w+)\/\d+\.ndjson$/;

function partOf({ name, bytes }: Entry, { tables }: Manifest): Part {
  const tableName = PAGE_NAME.exec(name)?.[1];
  const table = tables.find((each) => each.name === tableName);
  if (table) return { table, page: bytes };
  if (name === `files/${blobOf(bytes)}`) return { blob: bytes };
  throw damaged(`${JSON.stringify(name.slice(0, 80))} was altered, or does not belong in it`);
}

/** The manifest comes first. Only reading to the end shows that the file is whole. */
export async function* readBackup(file: string, newestFormat: number): AsyncGenerator<Part> {
  let manifest: Manifest | undefined;
  for await (const entry of readArchive(file)) {
    if (manifest) yield partOf(entry, manifest);
    else yield { manifest: (manifest = readManifest(entry, newestFormat)) };
  }
}

/** Reads the whole file, and gives its manifest if nothing is wrong with it. */
export async function checkBackup(file: string, newestFormat: number): Promise<Manifest> {
  let manifest: Manifest | undefined;
  for await (const part of readBackup(file, newestFormat)) {
    if ('manifest' in part) ({ manifest } = part);
  }
  if (!manifest) throw foreign();
  return manifest;
}

const isValue = (value: unknown) =>
  value === null || typeof value === 'string' || Number.isFinite(value);

/** The rows of a page, by column name. */
export function rowsIn({ name, columns }: Shape, page: Buffer) {
  const isRow = (row: unknown): row is Row =>
    Array.isArray(row) && row.length === columns.length && row.every(isValue);
  return String(page)
    .trimEnd()
    .split('\n')
    .map((line) => {
      const row = parseJson(line);
      if (!isRow(row)) throw damaged(`a row does not fit the table ${name}`);
      return Object.fromEntries(columns.map((column, place) => [column.name, row[place]]));
    });
}
