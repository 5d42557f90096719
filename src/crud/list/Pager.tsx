import { Box, MenuItem, PaginationItem, Select, Typography } from '@mui/material';
import { useId, useState } from 'react';
import { useListContext, useTranslate } from 'react-admin';
import { MAX_PAGE_SIZE } from '../../../core/wire';
import { formatCount } from '../../ui/format';
import { Inline } from '../../ui/layout';
import { useEntity } from '../entity';
import { useRows } from './useRows';

const LINKS = 5;
const USUAL_SIZES = [10, 25, 50, 100, 200];
const LARGE_SIZES = [100, 200, 500, 1000];

/** Five page numbers around the current one. */
export function pageLinks(page: number, pageCount: number): number[] {
  const first = Math.max(1, Math.min(page - Math.floor(LINKS / 2), pageCount - LINKS + 1));
  return Array.from({ length: Math.min(LINKS, pageCount) }, (_, index) => first + index);
}

export interface Place {
  page: number;
  perPage: number;
}

interface Paging extends Place {
  total: number;
  /** The default, and the smallest that is offered. */
  pageSize: number;
  setPage: (page: number) => void;
  /** Left out where the server decides the size. */
  setPerPage?: (perPage: number) => void;
}

/** The pager of a generated list. */
export function Pager() {
  const { pageSize } = useEntity().resource.list;
  const { page, perPage, setPage, setPerPage } = useListContext();
  const { total } = useRows();
  return <PagerBar {...{ total, pageSize, page, perPage, setPage, setPerPage }} />;
}

export function PagerBar({ total, pageSize, page, perPage, setPage, setPerPage }: Paging) {
  const translate = useTranslate();
  const sizeLabel = useId();
  const pageCount = Math.max(1, Math.ceil(total / perPage));
  const larger = (pageSize < 100 ? USUAL_SIZES : LARGE_SIZES).filter((size) => size > pageSize);
  const sizes = [...new Set([pageSize, perPage, ...larger])].sort((a, b) => a - b);

  const step = (type: 'first' | 'previous' | 'next' | 'last', target: number) => (
    <PaginationItem
      type={type}
      aria-label={translate(`crud.${type}Page`)}
      disabled={target === page || target < 1 || target > pageCount}
      onClick={() => setPage(target)}
    />
  );
  return (
    <Inline sx={{ gap: 1.5, px: 2, py: 1.25, color: 'text.secondary' }}>
      <Typography variant="body2" sx={{ mr: 'auto', fontVariantNumeric: 'tabular-nums' }}>
        {total > 0 &&
          translate('crud.range', {
            first: formatCount(Math.min(total, (page - 1) * perPage + 1)),
            last: formatCount(Math.min(total, page * perPage)),
            total: formatCount(total),
          })}
      </Typography>
      {setPerPage && (
        <>
          <Typography id={sizeLabel} variant="body2">
            {translate('crud.pageSize')}
          </Typography>
          <Select
            labelId={sizeLabel}
            value={perPage}
            onChange={(event) => setPerPage(event.target.value)}
            sx={{ height: 32, fontSize: 'inherit' }}
          >
            {sizes.map((size) => (
              <MenuItem key={size} value={size}>
                {size}
              </MenuItem>
            ))}
          </Select>
        </>
      )}
      <Box
        component="nav"
        aria-label={translate('crud.pager')}
        sx={{ display: 'flex', '& > button': { mx: '1px' } }}
      >
        {step('first', 1)}
        {step('previous', page - 1)}
        {pageLinks(page, pageCount).map((link) => (
          <PaginationItem
            key={link}
            page={link}
            selected={link === page}
            aria-current={link === page ? 'page' : undefined}
            aria-label={translate('crud.page', { page: link })}
            onClick={() => setPage(link)}
          />
        ))}
        {step('next', page + 1)}
        {step('last', pageCount)}
      </Box>
    </Inline>
  );
}

// For a list that keeps its page in the address without react-admin.

const countIn = (text: string | null) => (/^[1-9]\d{0,5}$/.test(text ?? '') ? Number(text) : null);

export const pagingIn = (parameters: URLSearchParams, pageSize: number): Place => ({
  page: countIn(parameters.get('page')) ?? 1,
  perPage: Math.min(countIn(parameters.get('perPage')) ?? pageSize, MAX_PAGE_SIZE),
});

export const pagingParameters = ({ page, perPage }: Place, pageSize: number) => ({
  ...(page > 1 && { page: String(page) }),
  ...(perPage !== pageSize && { perPage: String(perPage) }),
});

export const PAGE_SIZE = 25;

/** What `PagerBar` needs besides the total, for a list whose page is not in the address. */
export function usePages(pageSize: number) {
  const [place, setPlace] = useState({ page: 1, perPage: pageSize });
  const setPage = (page: number) => setPlace({ ...place, page });
  const setPerPage = (perPage: number) => setPlace({ page: 1, perPage });
  return { ...place, pageSize, setPage, setPerPage };
}

/** One page of a list that is all in memory, and what `PagerBar` needs to turn it. */
export function usePaging<Item>(items: Item[]) {
  const pages = usePages(PAGE_SIZE);
  const [total, perPage] = [items.length, pages.perPage];
  const page = Math.max(1, Math.min(pages.page, Math.ceil(total / perPage)));
  return {
    shown: items.slice((page - 1) * perPage, page * perPage),
    isPaged: total > PAGE_SIZE,
    paging: { ...pages, total, page },
  };
}
