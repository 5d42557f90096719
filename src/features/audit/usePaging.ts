import { useState } from 'react';

/** What `PagerBar` needs, for a list whose page is not in the address. */
export function usePaging(pageSize: number) {
  const [{ page, perPage }, setPaging] = useState({ page: 1, perPage: pageSize });
  return {
    pageSize,
    page,
    perPage,
    setPage: (next: number) => setPaging({ page: next, perPage }),
    setPerPage: (size: number) => setPaging({ page: 1, perPage: size }),
  };
}
