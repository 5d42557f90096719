import type { Values } from '../../../core/values';
import { applyActiveMod, TABLE_ACTIVE_MOD } from '../../../domain/activeMod';
import type { Feature, Work } from '../../context';
import { batchesOf, untyped } from '../../db/database';
import { addStatusRoutes } from './statusRoutes';

async function markLimited({ db }: Work, tables: Values[]) {
  for (const batch of batchesOf(tables)) {
    const rows = await untyped(db)
      .selectFrom('tables')
      .select('tableId')
      .where(
        'tableId',
        'in',
        batch.map(({ tableId }) => tableId),
      )
      .where((eb) =>
        eb.exists(
          eb.selectFrom('limits').select('id').whereRef('limits.tableId', '=', 'tables.tableId'),
        ),
      )
      .execute();
    const limited = new Set(rows.map(({ tableId }) => tableId));
    for (const table of batch) table.hasLimits = limited.has(table.tableId);
  }
}

export default {
  hooks: {
    tables: { prepare: (table) => applyActiveMod(TABLE_ACTIVE_MOD, table), present: markLimited },
  },

  rootRoutes: addStatusRoutes,
} satisfies Feature;
