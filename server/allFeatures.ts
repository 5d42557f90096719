import type { Catalog } from '../core/catalog';
import type { Feature } from './context';
import { resourceTables } from './store/storage';
import { SYSTEM_TABLES } from './db/systemTables';
import { mergeTables } from './db/tableSpec';

export const FEATURES = Object.values(
  import.meta.glob<Feature>('./features/*/feature.ts', { eager: true, import: 'default' }),
);

/** Every table that holds data. Kept counts and search indexes follow from these. */
export const tablesOf = (catalog: Catalog) =>
  mergeTables([
    ...resourceTables(catalog),
    ...SYSTEM_TABLES,
    ...FEATURES.flatMap((feature) => feature.tables ?? []),
  ]);
