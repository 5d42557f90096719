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
