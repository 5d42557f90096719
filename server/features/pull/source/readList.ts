import { failureIn, itemsOf } from '../../../../core/loose';
import { asText, isObject, type Values } from '../../../../core/values';
import { MAX_PAGE_SIZE } from '../../../../core/wire';
import { asWhole } from '../readRecord';
import { SourceError, type Source } from './client';

export interface Listing {
  path: string;
  query?: Values;
  /** Without it, the call takes no paging. */
  order?: { orderBy: string; direction: 'ASC' | 'DESC' };
}

/** Takes one page, and says how many of its records this pass had not had yet. */
export interface Collector {
  beginPass(): void;
  take(items: unknown[], total?: number): number;
  /** How many different records there have been. */
  count(): number;
}

/** The largest that the specification asks for is the second. Other sizes move the pages' edges. */
const SIZES = [MAX_PAGE_SIZE, 200, 173, 100, 131];
const MOST_PASSES = 40;
/** Of a list that shuffles, one pass misses a given record about one time in three. */
const MOST_IN_VAIN = 12;

async function pageOf(source: Pick<Source, 'json'>, path: string, query: Values) {
  const reply = await source.json(path, query);
  const items = itemsOf(reply);
  const failure = items?.length ? undefined : failureIn(reply);
  if (failure) throw new SourceError(failure);
  const { message, pagination } = isObject(reply) ? reply : ({} as Values);
  if (!items) throw new SourceError(`The answer is not a list. ${asText(message)}`.trim());
  return { items, total: isObject(pagination) ? asWhole(pagination.totalCount) : undefined };
}

/** Goes through the list once. The next offset follows from what came, not from what was asked. */
async function pass(
  source: Pick<Source, 'json'>,
  listing: Listing,
  query: Values,
  into: Collector,
) {
  const totals = new Set<number>();
  let [offset, pages, total, previous] = [0, 0, undefined as number | undefined, ''];
  let hasRepeats = false;
  into.beginPass();
  for (;;) {
    const isPastEnd = total !== undefined && offset >= total;
    const asked = { ...listing.query, ...(listing.order && { ...query, offset }) };
    const page = await pageOf(source, listing.path, asked).catch((error: unknown) => {
      if (isPastEnd && error instanceof SourceError) return { items: [], total };
      throw error;
    });
    const { length } = page.items;
    // An empty page may count nothing, or only itself.
    if (page.total !== undefined && (length > 0 || pages === 0)) totals.add((total = page.total));
    const fresh = into.take(page.items, total);
    const edges = JSON.stringify([length, page.items[0], page.items.at(-1)]);
    const isStuck = fresh === 0 && edges === previous;
    // Without a count, a full page that comes again may have any number behind it.
    if (isStuck && total === undefined && length === query.limit && pages === 1)
      throw new SourceError('It gives the same page at every offset, and no count');
    if (length === 0 || isStuck || (fresh === 0 && offset >= (total ?? 0))) break;
    hasRepeats ||= fresh < length;
    [offset, pages, previous] = [offset + length, pages + 1, edges];
    if (!listing.order) break;
  }
  return { total, pages, hasRepeats, hasMoved: totals.size > 1 };
}

/**
 * Reads a list until it has every record, and gives the source's own count, if there is one. The
 * source may cap or ignore the page size, sort ties anew for each page, and change meanwhile.
 */
export async function readList(source: Pick<Source, 'json'>, listing: Listing, into: Collector) {
  let [inVain, sizes] = [0, SIZES];
  for (let turn = 0; ; turn++) {
    const before = into.count();
    const { orderBy, direction } = listing.order ?? {};
    const reversed = direction === 'ASC' ? 'DESC' : 'ASC';
    const queryWith = () => ({
      limit: sizes[turn % sizes.length],
      orderBy,
      direction: turn % 2 === 0 ? direction : reversed,
    });
    const { total, pages, hasRepeats, hasMoved } = await pass(
      source,
      listing,
      queryWith(),
      into,
    ).catch((error: unknown) => {
      const mayBeTooLarge = error instanceof SourceError && queryWith().limit === MAX_PAGE_SIZE;
      if (!listing.order || !mayBeTooLarge) throw error;
      sizes = SIZES.slice(1);
      return pass(source, listing, queryWith(), into);
    });
    inVain = into.count() > before ? 0 : inVain + 1;
    // A removal moves the later records up, and one of them past the edge of a page that was read.
    const isShifted = hasMoved && turn < 2;
    const isWhole = total === undefined ? pages < 2 && !hasRepeats : into.count() >= total;
    const isExhausted = !listing.order || inVain >= (hasRepeats ? MOST_IN_VAIN : 1);
    if ((isWhole && !isShifted) || isExhausted) return total;
    if (turn === MOST_PASSES) throw new SourceError('Each reading of it brings other records');
  }
}
