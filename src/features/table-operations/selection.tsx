import { Checkbox } from '@mui/material';
import { useListContext, useTranslate } from 'react-admin';
import type { RecordProps } from '../../crud/entity';
import { useRows } from '../../crud/list/useRows';
import { namesOf } from '../tables/table';

const COMPACT = { m: -1 };

/** Only rows on screen count, so that nobody closes a table that they cannot see. */
export function useSelectedTables() {
  const { selectedIds } = useListContext();
  return useRows().rows.filter(({ id }) => selectedIds?.includes(id));
}

export function SelectTable({ record }: RecordProps) {
  const translate = useTranslate();
  const { selectedIds, onToggleItem } = useListContext();
  return (
    <Checkbox
      checked={selectedIds?.includes(record.id) ?? false}
      onChange={() => onToggleItem(record.id)}
      slotProps={{ input: { 'aria-label': translate('tableOperations.select', namesOf(record)) } }}
      sx={COMPACT}
    />
  );
}

export function SelectPage() {
  const translate = useTranslate();
  const { onSelect } = useListContext();
  const { rows } = useRows();
  const count = useSelectedTables().length;
  const all = count > 0 && count === rows.length;
  return (
    <Checkbox
      checked={all}
      indeterminate={count > 0 && !all}
      onChange={() => onSelect(all ? [] : rows.map(({ id }) => id))}
      slotProps={{ input: { 'aria-label': translate('tableOperations.selectPage') } }}
      sx={COMPACT}
    />
  );
}
