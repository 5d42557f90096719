import { failureIn, itemsOf } from '../../../../core/loose';
import { asText, isObject, type Values } from '../../../../core/values';
import { MAX_PAGE_SIZE } from '../../../../core/wire';
import { asWhole } from '../readRecord';
import { SourceError, type Source } from './client';

export interface Listing {
  path: string;
  query?: Values;
  /** The field to sort by. Without it, the call takes no paging. */
  order?: string;
}

/** Takes one page, and says how many of its records this pass had not had yet. */
export interface Collector {
  beginPass(): unknown;
  take(items: unknown[], total?: number): number;
  /** Nothing shows whether the list is whole, or cut off after its first page. */
  doubt(): unknown;
  /** How many different records there have been. */
  count(): number;
}

/** The largest that the specification asks for is the second. Other sizes move the pages' edges. */
const SIZES = [MAX_PAGE_SIZE, 200, 173, 100, 131];
const USUAL_CAPS: unknown[] = [10, 20, 25, 30, 50, 100, 200, 250, 300, 500];
export const SAME_PAGE = 'It gives the same page at every offset, and no count';
const MOST_PASSES = 40;
/** Of a list that shuffles, one pass misses a given record about one time in three. */
const MOST_IN_VAIN = 12;

type Asked = Pick<Source, 'json'>;

async function pageOf(source: Asked, path: string, query: Values) {
  const reply = await source.json(path, query);
  const items = itemsOf(reply);
  const failure = items?.length ? undefined : failureIn(reply);
  if (failure) throw new SourceError(failure);
  const { message, pagination } = isObject(reply) ? reply : ({} as Values);
  if (!items) throw new SourceError(`The answer is not a list. ${asText(message)}`.trim());
  return { items, total: isObject(pagination) ? asWhole(pagination.totalCount) : undefined };
}

/** Goes through the list once. The next offset follows from what came, not from what was asked. */
async function pass(source: Asked, listing: Listing, query: Values, into: Collector) {
  const totals = new Set<number>();
  let [offset, pages, inVain, previous] = [0, 0, 0, ''];
  let [total, hasRepeats] = [undefined as number | undefined, false];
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
    const isCounted = total !== undefined;
    const seen = { pages, hasRepeats, isCounted, hasMoved: totals.size > 1 };
    // Where the pages end shows how many records there are.
    if (length === 0) return { ...seen, total: total ?? offset };

    const fresh = into.take(page.items, total);
    if (!listing.order) return { ...seen, total };
    const edges = JSON.stringify([length, page.items[0], page.items.at(-1)]);
    inVain = fresh > 0 ? 0 : inVain + 1;
    const isStuck = inVain > 0 && edges === previous;
    if (isStuck && !isCounted && pages === 1 && [...USUAL_CAPS, query.limit].includes(length)) {
      // One that heeds the size but not the offset has surely cut it off.
      const one = await pageOf(source, listing.path, { ...asked, limit: 1, offset: 0 });
      if (one.items.length < length) throw new SourceError(SAME_PAGE);
      into.doubt();
    }
    if (isStuck || (isPastEnd && inVain > 0) || inVain === MOST_IN_VAIN) return { ...seen, total };
    hasRepeats ||= fresh < length;
    [offset, pages, previous] = [offset + length, pages + 1, edges];
  }
}

/**
 * Reads a list until it has every record, and gives how many the source has, if that shows. The source
 * may cap or ignore the page size, sort anew for each page, and change meanwhile.
 */
export async function readList(source: Asked, listing: Listing, into: Collector) {
  let [inVain, sizes] = [0, SIZES];
  for (let turn = 0; ; turn++) {
    const before = into.count();
    const queryOf = () => ({
      limit: sizes[turn % sizes.length],
      orderBy: listing.order,
      direction: turn % 2 === 0 ? 'ASC' : 'DESC',
    });
    const read = () => pass(source, listing, queryOf(), into);
    const { total, pages, hasRepeats, isCounted, hasMoved } = await read().catch(
      (error: unknown) => {
        const mayBeTooLarge = error instanceof SourceError && queryOf().limit === MAX_PAGE_SIZE;
        if (!listing.order || !mayBeTooLarge) throw error;
        sizes = SIZES.slice(1);
        return read();
      },
    );
    inVain = into.count() > before ? 0 : inVain + 1;
    // A removal moves the later records up, and one of them past the edge of a page that was read.
    const mayHaveShifted = isCounted ? hasMoved && turn < 2 : pages > 1 && inVain === 0;
    const hasAll = total === undefined ? !hasRepeats : into.count() >= total;
    const isExhausted = !listing.order || inVain >= (hasRepeats ? MOST_IN_VAIN : 1);
    if ((hasAll && !mayHaveShifted) || isExhausted) return total;
    if (turn === MOST_PASSES) throw new SourceError('Each reading of it brings other records');
  }
}
