import { useState } from 'react';
import { MAX_PAGE_SIZE } from '../../../core/wire';

// For a list that keeps its page in the address without react-admin.

export interface Place {
  page: number;
  perPage: number;
}

const countIn = (text: string | null) => (/^[1-9]\d{0,5}$/.test(text ?? '') ? Number(text) : null);

export const pagingIn = (parameters: URLSearchParams, pageSize: number): Place => ({
  page: countIn(parameters.get('page')) ?? 1,
  perPage: Math.min(countIn(parameters.get('perPage')) ?? pageSize, MAX_PAGE_SIZE),
});

export const pagingParameters = ({ page, perPage }: Place, pageSize: number) => ({
  ...(page > 1 && { page: String(page) }),
  ...(perPage !== pageSize && { perPage: String(perPage) }),
});
const PAGE_SIZE = 25;

/** One page of a list that is all in memory, and what `PagerBar` needs to turn it. */
export function usePaging<Item>(items: Item[]) {
  const [wanted, setPage] = useState(1);
  const [perPage, setSize] = useState(PAGE_SIZE);
  const total = items.length;
  const page = Math.max(1, Math.min(wanted, Math.ceil(total / perPage)));
  function setPerPage(next: number) {
    setSize(next);
    setPage(1);
  }
  return {
    shown: items.slice((page - 1) * perPage, page * perPage),
    isPaged: total > PAGE_SIZE,
    paging: { total, pageSize: PAGE_SIZE, page, perPage, setPage, setPerPage },
  };
}
