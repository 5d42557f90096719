import { sql, type Expression, type SqlBool } from 'kysely';
import type { Catalog } from '../../core/catalog';
import { sortForm } from '../../core/dictionary';
import { messageOf, type Values } from '../../core/values';
import { readMeta, untyped, writeBatches, writeMeta, type Database, type Db } from '../db/database';
import { ENCRYPTION, readState, type EncryptionState } from '../db/encryptionState';
import { storedColumns, type StoredColumns } from '../db/renamedFields';
import { TWIN } from '../db/tableSpec';
import { noteSecrets } from './audit/formerSecrets';
import { StartError } from '../settings';
import { isEncrypted, tableOf } from '../store/storage';
import type { Keys } from '../db/secretKeys';

// Every start brings what is stored into line with what is declared secret, and with the key.

const SYSTEM_COLUMNS = [
  'sys_credentials.totpSecret',
  'sys_credentials.totpOffered',
  'sys_idempotency.answer',
  'change_requests.outline',
  'change_request_parts.content',
];

const KEYS: Partial<Record<string, string[]>> = {
  sys_credentials: ['userId'],
  change_request_parts: ['requestId', 'name', 'position'],
  sys_audit_items: ['entryId', 'position'],
  sys_audit_values: ['entryId', 'number'],
};

/** The tables in whose free space a clear secret, or one under a former key, may still lie. */
const UNSCRUBBED = 'unscrubbed';

const PAGE_ROWS = 200;

/** Says whether there was any row. */
async function rewrite(
  db: Db,
  table: string,
  columns: string[],
  convert: (row: Values) => Values,
  where: Expression<SqlBool>,
) {
  const key = KEYS[table] ?? ['id'];
  const order = sql.join(key.map((name) => sql.id(name)));
  const rows = untyped(db)
    .selectFrom(table)
    .select([...key, ...columns]);
  const first = rows.where(where).orderBy(order).limit(PAGE_ROWS);
  let page = await first.execute();
  const hasRows = page.length > 0;
  while (page.length > 0) {
    const converted = page.map((row) => ({ ...row, ...convert(row) }));
    const overwrite = Object.keys(converted[0] ?? {}).filter((name) => !key.includes(name));
    await writeBatches(db, table, [converted], { key, overwrite });
    const last = sql.join(key.map((name) => page.at(-1)?.[name]));
    page = await first.where(sql<boolean>`(${order}) > (${last})`).execute();
  }
  return hasRows;
}

/** Those of the declared fields, and those that a removed field or resource has left behind. */
function columnsToEncrypt(catalog: Catalog, noted: Map<string, string[]>, stored: StoredColumns) {
  const own = [...noted].flatMap(([name, paths]) => {
    const resource = catalog.resources.find((each) => each.name === name);
    return [...stored].flatMap(([fullName, type]) => {
      const [table, column = ''] = fullName.split('.');
      if (table !== tableOf({ name })) return [];
      const field = resource?.fields.find((each) => each.name === column);
      const wasSecret = type === 'json' || (type === 'text' && paths.includes(column));
      return (resource && field ? isEncrypted(resource, field) : wasSecret) ? fullName : [];
    });
  });
  return [...SYSTEM_COLUMNS, ...own];
}

/** A renamed field has taken its encrypted values along. */
const underNewNames = ({ resources }: Catalog, columns: string[], stored: StoredColumns) =>
  columns.flatMap((fullName) => {
    if (stored.has(fullName)) return fullName;
    const [table, column] = fullName.split('.');
    const fields = resources.find((resource) => tableOf(resource) === table)?.fields;
    const renamed = fields?.find(({ renamedFrom }) => renamedFrom === column);
    return renamed ? `${table}.${renamed.name}` : [];
  });

/** Call it last in an upgrade's transaction, and `scrub` once that has committed. */
export async function encryptStored(db: Db, catalog: Catalog, { key, isMade, from = key }: Keys) {
  const state = await readState(db);
  // Another instance's first start may have come in between.
  if (state && state.key !== from.fingerprint)
    throw new StartError('Another server has just encrypted the data with another key.');
  const isNewKey = state?.key !== key.fingerprint;
  const [noted, stored] = [await noteSecrets(db, catalog), await storedColumns(db)];
  const columns = columnsToEncrypt(catalog, noted, stored);
  const encrypted = underNewNames(catalog, state?.columns ?? [], stored);
  const touched = new Set(JSON.parse((await readMeta(db, UNSCRUBBED)) ?? '[]') as string[]);
  const anew = (value: unknown, wasEncrypted = true) =>
    typeof value === 'string' ? key.encrypt(wasEncrypted ? from.decrypt(value) : value) : value;

  for (const fullName of new Set([...columns, ...encrypted])) {
    const [isWanted, wasEncrypted] = [columns.includes(fullName), encrypted.includes(fullName)];
    if (isWanted && wasEncrypted && !isNewKey) continue;
    const [table = '', column = ''] = fullName.split('.');
    function convert({ [column]: value }: Values): Values {
      const text = isWanted ? anew(value, wasEncrypted) : from.decrypt(value);
      const twin = { [column + TWIN]: isWanted ? null : sortForm(String(text)) };
      return { [column]: text, ...(stored.has(fullName + TWIN) && twin) };
    }
    const isFilled = sql<boolean>`${sql.id(column)} is not null`;
    if (await rewrite(db, table, [column], convert, isFilled)) touched.add(table);
  }

  const resources = [...new Set([...(state?.resources ?? []), ...noted.keys()])];
  const due = resources.filter((name) => isNewKey || !state?.resources.includes(name));
  const isDue = sql<boolean>`resource in (${sql.join(['', ...due])})`;
  const inTheirEntries = sql<boolean>`"entryId" in (select "entryId" from sys_audit_items where ${isDue})`;
  for (const [table, names, where] of [
    ['sys_audit_items', ['before', 'after', 'seals'], isDue],
    ['sys_audit_values', ['value'], inTheirEntries],
  ] as const) {
    const convert = (row: Values) =>
      Object.fromEntries(names.map((name) => [name, anew(row[name])]));
    if (due[0] && (await rewrite(db, table, [...names], convert, where))) touched.add(table);
  }

  const next: EncryptionState = { key: key.fingerprint, isMade, columns, resources };
  if (JSON.stringify(next) !== JSON.stringify(state))
    await writeMeta(db, ENCRYPTION, JSON.stringify(next));
  if (touched.size === 0) return;
  // A table that has no secret now may still have those of removed rows.
  if (isNewKey) for (const fullName of columns) touched.add(fullName.replace(/\..*/, ''));
  await writeMeta(db, UNSCRUBBED, JSON.stringify([...touched]));
}

/**
 * A database only marks overwritten values as free. If this is cut off, the next start does it again.
 * Says what is left for the database's administrator to do.
 */
export async function scrub(database: Database): Promise<string[]> {
  const tables = await readMeta(database.writer, UNSCRUBBED);
  if (!tables) return [];
  const left = await database.scrub(JSON.parse(tables) as string[]).catch((error: unknown) => {
    throw new StartError(
      `The secrets are encrypted, but their earlier copies could not be cleared from the database's free space: ${messageOf(error)}. That needs as much free disk as the database has, and no other program at it. The next start tries again.`,
    );
  });
  await database.writer.deleteFrom('sys_meta').where('name', '=', UNSCRUBBED).execute();
  return left;
}
