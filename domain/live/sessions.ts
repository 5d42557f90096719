import type { Look } from './floor';

// Who sat at a table, as a row of stretches without overlaps or holes. Times are milliseconds.

export type Seat =
  | { kind: 'session'; dealerName: string; cause?: null }
  | { kind: 'empty'; dealerName?: null; cause?: null }
  | { kind: 'gap'; dealerName?: null; cause: 'engine' | 'unreported' | 'unwatched' };

export type Stretch = Seat & { startedAt: number; endedAt: number | null };

/** What one look leaves for the next. */
export interface Trail {
  lookedAt: number;
  /** When its answer was there. */
  doneAt: number;
  /** When the last look began that got the names. */
  sightedAt: number;
}

export type Sighting = Pick<Look, 'at' | 'names'>;

const NO_ANSWER: Seat = { kind: 'gap', cause: 'engine' };
export const UNWATCHED: Seat = { kind: 'gap', cause: 'unwatched' };

const MAX_NAME = 200;

function seatIn({ names }: Sighting, tableId: number): Seat {
  if ('fault' in names) return NO_ANSWER;
  const name = names.tables[tableId];
  if (name === undefined) return { kind: 'gap', cause: 'unreported' };
  if (!name) return { kind: 'empty' };
  // What a database would refuse, or give back changed.
  return { kind: 'session', dealerName: name.slice(0, MAX_NAME).replace(/[\0\p{Cs}]/gu, '\uFFFD') };
}

const detailOf = ({ dealerName, cause }: Seat) => dealerName ?? cause ?? '';
const isSame = (one: Seat, other: Seat) =>
  one.kind === other.kind && detailOf(one) === detailOf(other);

export const trailAfter = (before: Trail | undefined, look: Sighting, doneAt: number): Trail => ({
  lookedAt: look.at,
  doneAt,
  sightedAt: 'fault' in look.names ? (before?.sightedAt ?? 0) : look.at,
});

const SMALL_STEP_MS = 10_000;

/** Time stands still for a clock that is a little behind the last look, so that nothing overlaps. */
export const timeOf = (at: number, { lookedAt = 0 }: Partial<Trail> = {}) =>
  lookedAt - at <= SMALL_STEP_MS ? Math.max(at, lookedAt) : at;

/** Whether more than one look was left out, or the clock was set far back. */
export const wasAway = (before: Trail | undefined, at: number, everyMs: number) =>
  !before || at < before.lookedAt || at - before.doneAt > 2 * everyMs + 1000;

/** The last time at which a stretch is known to have held. */
export const lastKnown = (open: Stretch, before?: Trail) =>
  Math.max(open.startedAt, (isSame(open, NO_ANSWER) ? before?.lookedAt : before?.sightedAt) ?? 0);

/** The open stretch, and those that follow it. Only the last has no end. */
export function followedBy(open: Stretch, ...seats: [from: number, seat: Seat][]): Stretch[] {
  const all = [{ ...open }];
  for (const [from, seat] of seats) {
    const last = all.at(-1);
    if (!last || isSame(last, seat)) continue;
    last.endedAt = Math.max(from, last.startedAt);
    all.push({ ...seat, startedAt: from, endedAt: null });
  }
  return all;
}

/**
 * What a look makes of a table's open stretch. One missed answer between two that agree is passed
 * over. Any other is a gap, which begins at the last sighting.
 */
export function stretchesAfter(
  tableId: number,
  open: Stretch | undefined,
  look: Sighting,
  { before, isBack }: { before?: Trail; isBack: boolean },
): Stretch[] {
  const [seat, { at }] = [seatIn(look, tableId), look];
  if (!open) return [{ ...seat, startedAt: at, endedAt: null }];
  const known = lastKnown(open, before);
  if (isBack) return followedBy(open, [known, UNWATCHED], [at, seat]);
  const hadMissed = before?.sightedAt !== before?.lookedAt;
  if (isSame(open, seat) || (seat === NO_ANSWER && !hadMissed)) return [open];
  return hadMissed
    ? followedBy(open, [known, NO_ANSWER], [at, seat])
    : followedBy(open, [at, seat]);
}
