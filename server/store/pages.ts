import { sql, type SelectQueryBuilder } from 'kysely';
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

/** The same for rows with a whole-number `id`, in its order. */
export function pagesById<Tables, Table extends keyof Tables, Row extends { id?: unknown }>(
  rows: SelectQueryBuilder<Tables, Table, Row>,
) {
  const [id, first] = [sql.ref('id'), rows.orderBy(sql.ref('id')).limit(PAGE_ROWS)];
  return pagesOf((last?: Row) => (last ? first.where(id, '>', last.id) : first).execute());
}

export async function countOf<Tables, Table extends keyof Tables>(
  rows: SelectQueryBuilder<Tables, Table, object>,
) {
  const counting = rows
    .clearSelect()
    .clearOrderBy()
    .select(sql`count(*)`.as('count'));
  return (await counting.$castTo<{ count: number }>().executeTakeFirstOrThrow()).count;
}

/** One page of sorted rows, as a list answers it. */
export async function pagedList<Tables, Table extends keyof Tables, Row extends object, Item>(
  rows: SelectQueryBuilder<Tables, Table, Row>,
  { limit, offset }: { limit: number; offset: number },
  present: (page: Row[]) => Item[] | Promise<Item[]>,
) {
  const items = await present(await rows.limit(limit).offset(offset).execute());
  return { items, pagination: { limit, offset, totalCount: await countOf(rows) } };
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
