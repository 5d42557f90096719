import { Paper } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { ListBase } from 'react-admin';
import type { Values } from '../../../core/values';
import { useEntity } from '../entity';
import { FilterBar } from './FilterBar';
import { Pager } from './Pager';
import { RecordTable } from './RecordTable';
import type { RowAction } from './RowActions';
import { RowsContext, useListRows } from './useRows';

// A failure is shown in the table, not as a toast.
const QUERY_OPTIONS = { onError: () => undefined };

const ListCard = ({ children }: { children: ReactNode }) => (
  <RowsContext value={useListRows()}>
    <Paper sx={{ overflow: 'hidden' }}>{children}</Paper>
  </RowsContext>
);

export function EntityList({ onAction }: { onAction?: RowAction }) {
  const { name, list } = useEntity().resource;
  // react-admin keeps its filters in the address and in browser storage, where no secret may go.
  const [secretFilters, setSecretFilters] = useState<Values>({});
  return (
    <ListBase
      resource={name}
      perPage={list.pageSize}
      sort={list.sort}
      filter={secretFilters}
      storeKey={false}
      queryOptions={QUERY_OPTIONS}
    >
      <ListCard>
        <FilterBar secrets={secretFilters} onSecrets={setSecretFilters} />
        <RecordTable onAction={onAction} />
        <Pager />
      </ListCard>
    </ListBase>
  );
}
