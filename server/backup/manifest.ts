import { Ajv } from 'ajv';
import { Type, type Static } from 'typebox';
import { isObject } from '../../core/values';
import type { ColumnType } from '../db/tableSpec';
import { damaged, foreign, type Entry } from './archive';

export const MANIFEST = 'pitboss-backup.json';

/** Of the file. `format` is that of the data in it. */
export const LAYOUT = 1;

const TYPES = Object.keys({
  integer: true,
  real: true,
  text: true,
  json: true,
  boolean: true,
} satisfies Record<ColumnType, true>) as ColumnType[];

const NAME = '[A-Za-z_]\\w*';
const Name = Type.String({ pattern: `^${NAME}$`, maxLength: 200 });
const closed = { additionalProperties: false };

const Column = Type.Object(
  {
    name: Name,
    type: Type.Enum(TYPES),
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
});

/** A table as it is stored, which need not be as any release declares it. */
export type Shape = Static<typeof Shape>;
export type Manifest = Static<typeof Manifest>;

export function parseJson(text: string): unknown {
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
