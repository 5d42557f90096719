import { DAY_MS } from '../../../core/time';
import { asText } from '../../../core/values';
import { UpdateType } from '../../../domain/currencies/currency';
import type { Work } from '../../context';
import { rowsOf } from '../../store/query';
import type { Threshold } from '../alarms/trouble';

/** For the alarm and the Overview's card alike. */
export async function staleRates(work: Work, threshold: Threshold) {
  const rows = await rowsOf(work, work.context.catalog.get('currencies'))
    .select(['code', 'fullName', 'updated'])
    .where('updateType', '=', UpdateType.Auto)
    .orderBy('updated')
    .orderBy('code')
    .execute();
  const afterMs = threshold('rates');
  const stale = rows
    .map((row) => ({
      code: asText(row.code),
      fullName: asText(row.fullName),
      updated: asText(row.updated),
    }))
    .filter(({ updated }) => Date.now() - Date.parse(updated) > afterMs);
  return { auto: rows.length, days: Number((afterMs / DAY_MS).toPrecision(3)), stale };
}
