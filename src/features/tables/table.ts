import type { RaRecord, TranslateFunction } from 'react-admin';
import { asText } from '../../../core/values';

export type TableAction = 'open' | 'close';

export const namesOf = ({ name, tableId }: RaRecord) => ({
  name: asText(name),
  tableId: asText(tableId),
});

export const pathKeyOf = (table: RaRecord) => encodeURIComponent(asText(table.tableId));

/** Why players could not use the table. What a back end does not tell is not held against it. */
export function openingWarning({ sourceIds, hasLimits }: RaRecord, translate: TranslateFunction) {
  return [
    Array.isArray(sourceIds) && sourceIds.length === 0 && translate('tables.noSource'),
    hasLimits === false && translate('tables.noLimits'),
  ]
    .filter(Boolean)
    .join(' ');
}
