import { useState } from 'react';

const PAGE_SIZE = 25;

/** One page of a list that is all in memory, and what `PagerBar` needs to turn it. */
export function usePaging<Item>(items: Item[]) {
  const [wanted, setPage] = useState(1);
  const [perPage, setPerPage] = useState(PAGE_SIZE);
  const total = items.length;
  const page = Math.max(1, Math.min(wanted, Math.ceil(total / perPage)));
  return {
    shown: items.slice((page - 1) * perPage, page * perPage),
    isPaged: total > PAGE_SIZE,
    paging: { total, pageSize: PAGE_SIZE, page, perPage, setPage, setPerPage },
  };
}
