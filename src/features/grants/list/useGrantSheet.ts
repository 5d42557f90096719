import { useTranslate } from 'react-admin';
import { asText, type Values } from '../../../../core/values';
import { MAX_PAGE_SIZE } from '../../../../core/wire';
import { useCapability } from '../../../api/capabilities';
import type { ReadSheet } from '../../../crud/tools/ExportButton';
import { optionFor } from '../../../crud/useOptions';
import { useNames } from '../options';
import type { Fact } from '../provider';
import { textOf, utcOf } from '../rows';
import { newestWith } from './useGrantList';
import { loadGrants } from './useGrantQuery';

/** Reads a provider's list for its export: the columns on screen, of every matching row. */
export function useGrantSheet(
  path: string,
  { status, ...filters }: Values,
  shown: (Fact & { label: string })[],
): ReadSheet {
  const translate = useTranslate();
  const bundled = useCapability('grants');
  const columns = shown.filter(({ as }) => as !== 'secret');
  const operators = useNames(columns.some(({ as }) => as === 'operator') ? 'operators' : undefined);

  function cellOf(fact: Fact, row: Values): unknown {
    const value = fact.value ? fact.value(row) : row[fact.name];
    if (fact.as === 'delivery')
      return translate(`grantLedger.delivery.${asText(value) || 'unknown'}`);
    if (fact.as === 'operator')
      return row.operatorName ?? optionFor(operators.options, value).label;
    if (fact.as === 'time' && utcOf(value)) return utcOf(value).slice(0, 19).replace('T', ' ');
    if (typeof value === 'boolean') return translate(value ? 'crud.yes' : 'crud.no');
    return typeof value === 'number' ? value : textOf(value);
  }

  async function readAll(...[signal, onProgress]: Parameters<ReadSheet>): Promise<Values[]> {
    // An existing back end answers all rows at once.
    if (!bundled) return (await loadGrants(path, filters, signal)).rows;
    const found = new Map<unknown, Values>();
    for (let offset = 0; ;) {
      const { rows, total } = await loadGrants(
        path,
        { ...filters, status, limit: MAX_PAGE_SIZE, offset },
        signal,
      );
      for (const row of rows) found.set(row.id, row);
      onProgress(found.size, total);
      offset += rows.length;
      if (rows.length === 0 || offset >= total) return [...found.values()];
    }
  }

  return async (signal, onProgress) => ({
    header: columns.map(({ as, label }) =>
      as === 'time' ? translate('crud.utc', { label }) : label,
    ),
    rows: newestWith(await readAll(signal, onProgress), status).map((row) =>
      columns.map((fact) => cellOf(fact, row)),
    ),
  });
}
