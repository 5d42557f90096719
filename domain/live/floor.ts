import type { Fault } from '../../core/faults/fault';

// The floor as the server has seen it. Times are milliseconds since 1970.

/** The hint that a status, a round or a croupier has changed. Its keys are the tables' ids. */
export const FLOOR_HINT = 'floor';

type ByTable<Value> = Partial<Record<string, Value>>;

export interface SeenTable {
  /** The game back end's own word. */
  status: string;
  /** From when it has been open, or closed. */
  since: number;
  round: string | null;
  roundSince: number;
  /** From when it has been open although ordered closed, or the reverse. */
  differsSince: number | null;
}

export interface Failure {
  fault: Fault;
  since: number;
}

export interface Floor {
  /** When the last look began. */
  askedAt: number;
  /** From when the statuses have been read without a break, and no pause was planned. */
  steadySince: number;
  /** While these are set, the tables are as they were last seen. */
  statusFailure?: Failure;
  namesFailure?: Failure;
  hasRounds: boolean;
  /** One that the game back end does not know is left out. */
  tables: ByTable<SeenTable>;
  /** Who sits at each table, or null for nobody, and from when. */
  seats: ByTable<{ croupier: string | null; since: number }>;
}

/** What the game back end answered, or why it did not. */
export interface Look {
  at: number;
  statuses: { tables: ByTable<string>; rounds?: ByTable<string> } | { fault: Fault };
  names: { tables: ByTable<string | null> } | { fault: Fault };
  /** By table, whether it was ordered closed. */
  orders: Map<string, boolean>;
  /** A pause is planned, or nobody has looked for a while. */
  isBreak: boolean;
}

export const isClosed = ({ status }: Pick<SeenTable, 'status'>) => status === 'closed';

function tableAfter(id: string, was: SeenTable | undefined, look: Look): SeenTable | undefined {
  const { at, statuses, orders } = look;
  const isRead = 'tables' in statuses;
  const status = isRead ? statuses.tables[id] : was?.status;
  if (status === undefined) return undefined;
  const round = (isRead ? statuses.rounds?.[id] : was?.round) ?? null;
  const differs = isClosed({ status }) !== orders.get(id);
  return {
    status,
    since: was && isClosed(was) === isClosed({ status }) ? was.since : at,
    round,
    roundSince: was?.round === round ? was.roundSince : at,
    differsSince: differs ? (was?.differsSince ?? at) : null,
  };
}

/** An outage this short is no break, or an engine that stumbles now and then would hide every stuck table. */
const HICCUP_MS = 15_000;

export function floorAfter(before: Floor | undefined, look: Look): Floor {
  const { at, statuses, names } = look;
  const failureOf = (answer: Look['statuses' | 'names'], last?: Failure) =>
    'fault' in answer ? { fault: answer.fault, since: last?.since ?? at } : undefined;
  const ids = [...look.orders.keys()];
  const seatAfter = (id: string, was = before?.seats[id]) => {
    if ('fault' in names) return was;
    const croupier = names.tables[id] || null;
    return was?.croupier === croupier ? was : { croupier, since: at };
  };
  const isSteady = before && !look.isBreak && at - (before.statusFailure?.since ?? at) < HICCUP_MS;
  return {
    askedAt: at,
    steadySince: isSteady ? before.steadySince : at,
    statusFailure: failureOf(statuses, before?.statusFailure),
    namesFailure: failureOf(names, before?.namesFailure),
    hasRounds: 'tables' in statuses ? Boolean(statuses.rounds) : (before?.hasRounds ?? false),
    tables: Object.fromEntries(ids.map((id) => [id, tableAfter(id, before?.tables[id], look)])),
    seats: Object.fromEntries(ids.map((id) => [id, seatAfter(id)])),
  };
}

/** The tables of which a screen would now show something else. */
export function changedTables(before: Floor | undefined, after: Floor): string[] {
  const shown = (floor: Floor | undefined, id: string) => {
    const { status, round } = floor?.tables[id] ?? {};
    const failures = [floor?.statusFailure?.fault, floor?.namesFailure?.fault];
    return JSON.stringify([status, round, floor?.seats[id]?.croupier, failures]);
  };
  return Object.keys(after.tables).filter((id) => shown(before, id) !== shown(after, id));
}

/** One table in `GET /floor`. Its times are in ISO form. */
export interface FloorTable {
  id: number;
  tableId: number;
  name: string;
  /** The game back end's word. Null while it is not known. */
  status: string | null;
  since: string | null;
  round: string | null;
  roundSince: string | null;
  croupier: string | null;
}

export interface FloorView {
  items: FloorTable[];
  hasRounds: boolean;
  /** Why no statuses, or no croupiers, are known. */
  statusFailure?: { message: string; fault: Fault };
  namesFailure?: { message: string; fault: Fault };
}
