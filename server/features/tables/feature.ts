import type { Values } from '../../../core/values';
import { applyActiveMod, TABLE_ACTIVE_MOD } from '../../../domain/activeMod';
import type { Feature, Work } from '../../context';
import { batchesOf, untyped } from '../../db/database';
import { rowsOf } from '../../store/query';

async function markLimited(work: Work, tables: Values[]) {
  const limits = rowsOf(work, work.context.catalog.get('limits'))
    .select('id')
    .whereRef('limits.tableId', '=', 'tables.tableId');
  for (const batch of batchesOf(tables)) {
    const ids = batch.map(({ tableId }) => tableId);
    const rows = await untyped(work.db)
      .selectFrom('tables')
      .select('tableId')
      .where('tableId', 'in', ids)
      .where((eb) => eb.exists(limits))
      .execute();
    const limited = new Set(rows.map(({ tableId }) => tableId));
    for (const table of batch) table.hasLimits = limited.has(table.tableId);
  }
}

export default {
  hooks: {
    tables: { prepare: (table) => applyActiveMod(TABLE_ACTIVE_MOD, table), present: markLimited },
  },
} satisfies Feature;
