import { Paper } from '@mui/material';
import { Fragment, lazy, Suspense, use, useState, type ReactNode } from 'react';
import { ListBase, ListContext, useListContext } from 'react-admin';
import { Navigate, useSearchParams } from 'react-router';
import type { Resource } from '../../../core/resource';
import type { Values } from '../../../core/values';
import { MAX_PAGE_SIZE } from '../../../core/wire';
import { useCan } from '../../api/authProvider';
import { isUnasked } from '../../api/hints';
import { SelectionContext, useNewSelection } from '../bulk/selection';
import { useEntity } from '../entity';
import { ListToolbar } from '../tools/ListToolbar';
import { FilterBar } from './FilterBar';
import { Pager } from './Pager';
import { RecordTable } from './RecordTable';
import type { RowAction } from './RowActions';
import { RowsContext, useListFilters, useListRows } from './useRows';

// A failure is shown in the table, not as a toast.
const QUERY_OPTIONS = { onError: () => undefined };

interface Props {
  onAction?: RowAction;
  /** Only for those who may create a record. */
  onCreate?: () => void;
  children?: ReactNode;
}

const ListCard = ({ onCreate, children }: Props) => (
  <RowsContext value={useListRows({ onCreate, imports: onCreate !== undefined })}>
    <Paper sx={{ overflow: 'hidden' }}>{children}</Paper>
  </RowsContext>
);

/** Someone else's change is read in the background. */
function Undisturbed({ children }: { children: ReactNode }) {
  const list = useListContext();
  const isQuiet = list.isFetching && isUnasked(list.resource, list);
  return (
    <ListContext value={isQuiet ? { ...list, isFetching: false } : list}>{children}</ListContext>
  );
}

function Rows({ onAction, onApply }: { onAction?: RowAction; onApply: (search: string) => void }) {
  const { slots } = useEntity();
  const { declared } = useListFilters();
  const past =
    useCan('hasExtras') && slots.past && declared[slots.past.filter] ? slots.past : undefined;
  // A list that only shows its records has no tick boxes.
  const Body = onAction && !past ? Selecting : Fragment;
  return (
    <Body>
      <Tools onApply={onApply} />
      {slots.table ? (
        <slots.table />
      ) : (
        <RecordTable onAction={onAction} buttons={past?.rowActions} />
      )}
    </Body>
  );
}

const Selecting = ({ children }: { children: ReactNode }) => (
  <SelectionContext value={useNewSelection()}>{children}</SelectionContext>
);

const SelectionBar = lazy(() => import('../bulk/SelectionBar'));

function Tools({ onApply }: { onApply: (search: string) => void }) {
  const selection = use(SelectionContext);
  const usual = <ListToolbar onApply={onApply} />;
  if (!selection?.count) return usual;
  return (
    <Suspense fallback={usual}>
      <SelectionBar selection={selection} />
    </Suspense>
  );
}

/** The parameters of a link that no list call would accept. */
function strayParameters({ list }: Resource, parameters: URLSearchParams): string[] {
  const accepts: Record<string, (value: string) => boolean> = {
    sort: (field) => [list.sort.field, ...list.sortable].includes(field),
    order: (order) => order === 'ASC' || order === 'DESC',
    page: (page) => /^[1-9]\d{0,8}$/.test(page),
    perPage: (size) => /^[1-9]\d*$/.test(size) && Number(size) <= MAX_PAGE_SIZE,
  };
  return [...parameters].flatMap(([name, value]) =>
    Object.hasOwn(accepts, name) && !accepts[name]?.(value) ? name : [],
  );
}

export function EntityList({ onAction, onCreate, children }: Props) {
  const { resource, slots } = useEntity();
  const { name, list } = resource;
  const [parameters, setParameters] = useSearchParams();
  // react-admin keeps its filters in the address and in browser storage, where no secret may go.
  const [secretFilters, setSecretFilters] = useState<Values>({});
  const [applied, setApplied] = useState(0);
  // A saved filter replaces all that was typed, searched for or not.
  function applySaved(search: string) {
    setSecretFilters({});
    setApplied(applied + 1);
    setParameters(search);
  }
  const stray = strayParameters(resource, parameters);
  if (stray.length > 0) {
    const kept = new URLSearchParams([...parameters].filter(([each]) => !stray.includes(each)));
    return <Navigate replace to={{ search: kept.toString() }} />;
  }
  return (
    <ListBase
      resource={name}
      perPage={list.pageSize}
      sort={list.sort}
      filter={secretFilters}
      storeKey={false}
      queryOptions={QUERY_OPTIONS}
    >
      <Undisturbed>
        {' '}
        <ListCard onCreate={onCreate}>
          {children}
          <Fragment key={applied}>
            {slots.filters ? <slots.filters /> : <FilterBar onSecrets={setSecretFilters} />}
          </Fragment>
          <Rows onAction={onAction} onApply={applySaved} />
          <Pager />
        </ListCard>
      </Undisturbed>
    </ListBase>
  );
}
