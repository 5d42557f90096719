import { isoOf } from '../../../core/time';
import { ITEM_KINDS, type ItemKind, type TimelineItem } from '../../../domain/players/story';
import { fieldError } from '../../refusal';
import { playerFault } from './faults';

/** An item's place in the timeline. No two share one, so that paging gives each exactly once. */
export type Place = Pick<TimelineItem, 'at' | 'kind' | 'id'>;

/** A part of the timeline. The times are ISO, and both ends count. */
export interface Span {
  start?: string;
  end?: string;
  /** Only what is older than this. */
  before?: Place;
}

const compare = <Value>(a: Value, b: Value) => Number(a > b) - Number(a < b);
const rankOf = (kind: ItemKind) => ITEM_KINDS.indexOf(kind);

export const newestFirst = (a: Place, b: Place) =>
  compare(b.at, a.at) || rankOf(b.kind) - rankOf(a.kind) || compare(b.id, a.id);

export const isWithin = (item: Place, { start, end, before }: Span) =>
  !(start && item.at < start) &&
  !(end && item.at > end) &&
  !(before && newestFirst(before, item) >= 0);

/** Of the items of a kind that have the very time of `before`, those with an id below this follow it. */
export const tiesBelow = (kind: ItemKind, before: Place) =>
  kind === before.kind
    ? Number(before.id)
    : rankOf(kind) < rankOf(before.kind)
      ? Number.MAX_SAFE_INTEGER
      : 0;

export const cursorOf = ({ at, kind, id }: Place) =>
  Buffer.from(JSON.stringify([Date.parse(at), kind, id])).toString('base64url');

function parsed(cursor: string): Place | undefined {
  try {
    const text = Buffer.from(cursor, 'base64url').toString();
    const [time, kind, id] = JSON.parse(text) as [number, ItemKind, Place['id']];
    const hasId = kind === 'transaction' ? typeof id === 'string' : Number.isSafeInteger(id);
    return ITEM_KINDS.includes(kind) && hasId ? { at: isoOf(time), kind, id } : undefined;
  } catch {
    return undefined;
  }
}

export function placeOf(cursor: string): Place {
  const place = parsed(cursor);
  if (!place) throw fieldError({ cursor: playerFault('player.badCursor') });
  return place;
}
