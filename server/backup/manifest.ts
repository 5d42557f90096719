import { Ajv } from 'ajv';
import { Type, type Static } from 'typebox';
import { isObject } from '../../core/values';
import { COLUMN_TYPES } from '../db/tableSpec';
import { blobOf } from '../outbound/fileStorage';
import { damaged, foreign, readArchive, type Entry } from './archive';

export const MANIFEST = 'pitboss-backup.json';

/** Of the file. `format` is that of the data in it. */
export const LAYOUT = 1;

const NAME = '[A-Za-z_]\\w*';
const Name = Type.String({ pattern: `^${NAME}$`, maxLength: 200 });
const closed = { additionalProperties: false };

const Column = Type.Object(
  {
    name: Name,
    type: Type.Enum(COLUMN_TYPES),
    references: Type.Optional(Type.String({ pattern: `^${NAME}\\.${NAME}$` })),
    cascade: Type.Optional(Type.Boolean()),
  },
  closed,
);

const Shape = Type.Object(
  { name: Name, columns: Type.Array(Column), primaryKey: Type.Array(Name, { minItems: 1 }) },
  closed,
);

const Manifest = Type.Object({
  layout: Type.Literal(LAYOUT),
  format: Type.Integer({ minimum: 1 }),
  release: Type.String(),
  createdAt: Type.String({ pattern: '^[\\dT:.Z-]{24}$' }),
  /** What `sys_meta` holds besides the format and the state of derived tables. */
  meta: Type.Array(Type.Object({ name: Type.String(), value: Type.String() }, closed)),
  tables: Type.Array(Shape),
  /** Only a trial's backup has its key. */
  madeKey: Type.Optional(Type.String({ pattern: '^[\\da-f]{64}$' })),
});

/** A table as it is stored, which need not be as any release declares it. */
export type Shape = Static<typeof Shape>;
export type Manifest = Static<typeof Manifest>;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw damaged('it holds text that is not JSON');
  }
}

export function readManifest(entry: Entry, newestFormat: number): Manifest {
  if (entry.name !== MANIFEST) throw foreign();
  const manifest = parseJson(String(entry.bytes));
  if (
    isObject(manifest) &&
    (Number(manifest.layout) > LAYOUT || Number(manifest.format) > newestFormat)
  ) {
    throw new Error(
      `The backup is from a newer release. This one reads up to format ${newestFormat}.`,
    );
  }
  const isManifest = new Ajv().compile<Manifest>(Manifest);
  if (isManifest(manifest)) return manifest;
  throw damaged(`its manifest is invalid at ${isManifest.errors?.[0]?.instancePath || '/'}`);
}

/** A row's values, in the order of its shape's columns. Bytes are in Base64. */
export type Row = (string | number | null)[];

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

const stored = (type: string, value: unknown) =>
  type === 'bytes' && typeof value === 'string' ? Buffer.from(value, 'base64') : value;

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
      return Object.fromEntries(
        columns.map((column, place) => [column.name, stored(column.type, row[place])]),
      );
    });
}
