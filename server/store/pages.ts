import type { Values } from '../../core/values';
import type { Work } from '../context';
import { giveWay } from '../pace';
import { columnOf, readRecords, rowsOf } from './query';

export const PAGE_ROWS = 1000;

/** Reads very many rows with pauses. `next` gives up to `PAGE_ROWS` of those after the last one. */
export async function* pagesOf<Row>(next: (last?: Row) => Promise<Row[]>): AsyncGenerator<Row[]> {
  let page: Row[] = [];
  do {
    await giveWay();
    page = await next(page.at(-1));
    yield page;
  } while (page.length === PAGE_ROWS);
}

/** `readAll` for a resource that may be large. The records have their `id` besides. */
export async function readInPages(work: Work, name: string, only: readonly string[]) {
  const resource = work.context.catalog.get(name);
  const id = columnOf(resource, 'id');
  const rows = rowsOf(work, resource).orderBy(id).limit(PAGE_ROWS);
  const records: Values[] = [];
  const pages = pagesOf<Values>((last) =>
    readRecords(work, resource, rows.where(id, '>', last?.id ?? 0), ['id', ...only]),
  );
  for await (const page of pages) records.push(...page);
  return records;
}
