import type { Catalog } from '../core/catalog';
import type { Feature } from './context';
import type { Db, Schema } from './db/database';
import { MIGRATIONS, upgrade } from './db/migrations';
import { SYSTEM_TABLES } from './db/systemTables';
import { mergeTables } from './db/tableSpec';
import type { Keys } from './db/secretKeys';
import { encryptStored } from './engine/storedSecrets';
import type { Operation } from './engine/operation';
import { OUTBOX } from './engine/outbox/outbox';
import { bulkEditOf } from './features/bulk/bulkEdit';
import { importOf } from './features/bulk/importFile';
import { firstRecords } from './firstStart';
import { actionOperations, recordOperations } from './http/recordOperations';
import { ACTIVITY_COUNTERS } from './store/activity';
import { resourceTables } from './store/storage';

export const FEATURES = Object.values(
  import.meta.glob<Feature>('./features/*/feature.ts', { eager: true, import: 'default' }),
);

/** Every table that holds data. Kept counts and search indexes follow from these. */
export const tablesOf = (catalog: Catalog) =>
  mergeTables([
    ...resourceTables(catalog),
    ...SYSTEM_TABLES,
    OUTBOX,
    ACTIVITY_COUNTERS,
    ...FEATURES.flatMap((feature) => feature.tables ?? []),
  ]);

/** Brings stored data up to this release and these declarations. `scrub` must follow its commit. */
export function upgradeData(schema: Schema, catalog: Catalog, keys: Keys, migrations = MIGRATIONS) {
  const tables = tablesOf(catalog);
  return upgrade(schema, tables, migrations, async (db: Db, apart: Db) => {
    const secretKey = keys.from ?? keys.key;
    for (const feature of FEATURES)
      await feature.takeOver?.({ schema, tables, db, apart, secretKey });
    await encryptStored(db, catalog, keys);
  });
}

type Declared = Operation | Operation[];

const DECLARED = Object.values(
  import.meta.glob<Declared | ((catalog: Catalog) => Declared)>('./features/**/*operation{,s}.ts', {
    eager: true,
    import: 'default',
  }),
);

/** Every way to change anything. */
export function operationsOf(catalog: Catalog): Operation[] {
  const defined = [
    ...catalog.resources.flatMap(recordOperations),
    ...DECLARED.flatMap((each) => (typeof each === 'function' ? each(catalog) : each)),
    firstRecords,
  ];
  // A feature's own operation at one of these routes takes its place.
  const generated = catalog.resources.flatMap((resource) => [
    ...importOf(resource),
    ...bulkEditOf(resource),
  ]);
  return [
    ...defined,
    ...generated.filter(({ http }) => !defined.some((own) => own.http === http)),
    ...catalog.resources.flatMap((resource) => actionOperations(resource, defined)),
  ];
}
