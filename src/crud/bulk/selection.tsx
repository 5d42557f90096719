import { Checkbox } from '@mui/material';
import { createContext, use, useState } from 'react';
import { useTranslate } from 'react-admin';
import { asText, type Key, type Values } from '../../../core/values';
import { useAllows } from '../../api/authProvider';
import { nameOf, useEntity, type RecordProps } from '../entity';
import { useListFilters, useRows } from '../list/useRows';

/** The keys of the ticked rows, on any page, or all that the list is filtered to. */
export type Ticked = ReadonlySet<Key> | 'all';

export interface Selection {
  ticked: Ticked;
  count: number;
  has: (record: Values) => boolean;
  tick: (records: Values[], isTicked: boolean) => void;
  set: (ticked: Ticked) => void;
}

export const NONE: ReadonlySet<Key> = new Set();

/** Undefined in a list that has no tick boxes. */
export const SelectionContext = createContext<Selection | undefined>(undefined);

/** What this user may do with the ticked rows. */
export function useBulkRights() {
  const allows = useAllows();
  const { resource, slots } = useEntity();
  const { name, calls } = resource;
  const isOffered = allows('editInBulk');
  // A list that cannot be edited, and has its own export, needs no ticks.
  const hasTicks = calls.includes('update') || !slots.without?.includes('export');
  return {
    edits: isOffered && calls.includes('update') && allows('edit', name),
    removes: isOffered && calls.includes('remove') && allows('remove', name),
    exports: isOffered && hasTicks && allows('export', name),
  };
}

/** A list's selection, which is dropped when its filter changes. */
export function useNewSelection(): Selection | undefined {
  const { key } = useEntity().resource;
  const { total } = useRows();
  const filter = JSON.stringify(useListFilters().declared);
  const [state, setState] = useState({ filter, ticked: NONE as Ticked });
  if (state.filter !== filter) setState({ filter, ticked: NONE });
  if (!Object.values(useBulkRights()).includes(true)) return undefined;

  const { ticked } = state;
  const keyOf = (record: Values) => record[key.name] as Key;
  const set = (next: Ticked) => setState({ filter, ticked: next });
  return {
    ticked,
    set,
    count: ticked === 'all' ? total : ticked.size,
    has: (record) => ticked === 'all' || ticked.has(keyOf(record)),
    tick(records, isTicked) {
      const keys = new Set(ticked === 'all' ? NONE : ticked);
      for (const record of records) keys[isTicked ? 'add' : 'delete'](keyOf(record));
      set(keys);
    },
  };
}

const COMPACT = { m: -1 };

export const TICK_PAGE_ID = 'tick-page';

export function TickRow({ record }: RecordProps) {
  const translate = useTranslate();
  const { resource } = useEntity();
  const selection = use(SelectionContext);
  const name = nameOf(resource, record) || asText(record[resource.key.name]);
  return (
    <Checkbox
      checked={selection?.has(record) ?? false}
      // A filter cannot leave one out.
      disabled={selection?.ticked === 'all'}
      onChange={(_, isTicked) => selection?.tick([record], isTicked)}
      slotProps={{ input: { 'aria-label': translate('selection.row', { name }) } }}
      sx={COMPACT}
    />
  );
}

export function TickPage() {
  const translate = useTranslate();
  const selection = use(SelectionContext);
  const { rows } = useRows();
  const count = rows.filter((row) => selection?.has(row)).length;
  const isWhole = count > 0 && count === rows.length;
  return (
    <Checkbox
      id={TICK_PAGE_ID}
      checked={isWhole}
      indeterminate={count > 0 && !isWhole}
      onChange={() => selection?.tick(rows, !isWhole)}
      slotProps={{ input: { 'aria-label': translate('selection.page') } }}
      sx={COMPACT}
    />
  );
}
