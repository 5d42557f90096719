import { Paper } from '@mui/material';
import { useState } from 'react';
import { ListBase } from 'react-admin';
import { useObservable } from '../../../api/observable';
import { EntityContext } from '../../../crud/entity';
import { entityOf } from '../../../crud/entityOf';
import { Pager } from '../../../crud/list/Pager';
import { RowsContext, useListRows } from '../../../crud/list/useRows';
import { DialogHost } from '../../../crud/useDialog';
import { hiddenLanguages } from '../hiddenLanguages';
import { useLanguages } from '../useItems';
import { TermFilters } from './TermFilters';
import { TermTable } from './TermTable';

// A failure is shown in the table, not as a toast.
const QUERY_OPTIONS = { onError: () => undefined };

function TermCard() {
  const { items, error } = useLanguages();
  const hidden = useObservable(hiddenLanguages);
  const shown = items.filter(({ code }) => !hidden.includes(code));
  const rows = useListRows();
  return (
    <RowsContext value={error ? { ...rows, rows: [], note: error.message, failed: true } : rows}>
      <Paper sx={{ overflow: 'hidden' }}>
        <TermFilters languages={shown} />
        <TermTable languages={shown} />
        <Pager />
      </Paper>
    </RowsContext>
  );
}

/** The grid of terms by language, a page at a time. */
export function TermList() {
  const [entity] = useState(() => entityOf('terms'));
  const { name, list } = entity.resource;
  return (
    <EntityContext value={entity}>
      <ListBase
        resource={name}
        perPage={list.pageSize}
        sort={list.sort}
        storeKey={false}
        queryOptions={QUERY_OPTIONS}
      >
        <DialogHost>
          <TermCard />
        </DialogHost>
      </ListBase>
    </EntityContext>
  );
}
