import type { Controls, TableTrouble, Transaction } from '../controls';
import type { Mirror, Records } from './platform';
import { inTurn, PLAYERS } from './players';
import type { Wallet } from './wallet';

export interface Table {
  tableId: number;
  closed: boolean;
  /** It runs without a croupier. */
  automatic: boolean;
  dealerId?: number;
  round?: { id: string; secondsLeft: number; bets: Transaction[] };
  /** Seconds until a croupier may sit down, or a round begin. */
  breakLeft: number;
  rounds: number;
  cancelled: number;
  trouble?: TableTrouble;
}

type Dealer = Records['dealers'];

const mayDeal = (dealer: Dealer | undefined, { tableId, automatic }: Table) =>
  !automatic && dealer?.manager === 1 && (dealer.alltables || dealer.tables?.includes(tableId));

const reach = ({ alltables, tables }: Dealer) =>
  alltables ? Number.MAX_SAFE_INTEGER : (tables?.length ?? 0);

/** The tables, and who deals at them. */
export function createFloor(mirror: Mirror) {
  let tables = new Map<number, Table>();
  const dealerAt = ({ dealerId }: Table) =>
    dealerId === undefined ? undefined : mirror.get('dealers', dealerId);

  return {
    all: () => [...tables.values()],
    get: (tableId: number) => tables.get(tableId),
    dealerName: (table: Table) => {
      const dealer = dealerAt(table);
      return dealer ? dealer.shortName || dealer.name : null;
    },
    /** Adds and drops tables. `closed` is read only at first, since commands outrun the feed. */
    arrange({ afresh }: { afresh: boolean }) {
      const known = afresh ? undefined : tables;
      tables = new Map();
      for (const { tableId, gameType, closed } of mirror.all('tables')) {
        const automatic = /^automatic/i.test(mirror.get('game-types', gameType)?.name ?? '');
        const fresh = { tableId, closed: Boolean(closed), breakLeft: 0, rounds: 0, cancelled: 0 };
        tables.set(tableId, Object.assign(known?.get(tableId) ?? fresh, { automatic }));
      }
      // A disabled dealer arrives as a removed one, and leaves a closed table too.
      for (const table of tables.values()) if (!dealerAt(table)) table.dealerId = undefined;
    },
    /** Two croupiers change places. The first half of the tables keep theirs. */
    rotate(turn: number) {
      const all = [...tables.values()];
      const moving = all.slice(Math.ceil(all.length / 2)).filter(dealerAt);
      const one = inTurn(moving, turn * 3);
      const mayChange = (other: Table) =>
        one && other !== one && mayDeal(dealerAt(one), other) && mayDeal(dealerAt(other), one);
      const other = inTurn(moving.filter(mayChange), turn);
      if (one && other) [one.dealerId, other.dealerId] = [other.dealerId, one.dealerId];
    },
    /** Keeps the seat filled, leaving those who may deal anywhere for last. */
    seatDealer(table: Table) {
      if (table.trouble === 'no-croupier' || mayDeal(dealerAt(table), table)) return;
      const seated = new Set([...tables.values()].map(({ dealerId }) => dealerId));
      table.dealerId = mirror
        .all('dealers')
        .filter((dealer) => mayDeal(dealer, table) && !seated.has(dealer.id))
        .sort((one, other) => reach(one) - reach(other))[0]?.id;
    },
  };
}

export type Floor = ReturnType<typeof createFloor>;

const ROUND_SECONDS = 30;
const PLAYING_SECONDS = 12;

export function statusOf({ closed, round }: Table): string {
  if (closed) return 'closed';
  if (!round) return 'waiting';
  return round.secondsLeft > PLAYING_SECONDS ? 'betting' : 'playing';
}

/** One round follows another on every open table that has a croupier or needs none. */
export function createRounds(floor: Floor, wallet: Wallet) {
  // From the clock, so that no id of an earlier run comes again.
  let serial = Date.now();

  function begin(table: Table, withBets: boolean) {
    if (table.closed || (!table.automatic && table.dealerId === undefined)) return;
    const id = `${table.tableId}-${++serial}`;
    const players = PLAYERS.filter(({ tableId }) => withBets && tableId === table.tableId);
    const bets = players.flatMap((player, seat) => wallet.bet(player, id, table.rounds + seat));
    // Of unequal lengths, so that the tables drift apart.
    table.round = { id, bets, secondsLeft: ROUND_SECONDS + (table.tableId % 11) };
  }

  function finish(table: Table) {
    const bets = table.round?.bets ?? [];
    table.round = undefined;
    table.rounds += 1;
    return [...bets, ...bets.map((bet, seat) => wallet.settle(bet, table.rounds + seat))];
  }

  /** Voids the round, if one is running, and returns its stakes. That also ends a stall. */
  function cancel(table: Table) {
    if (!table.round) return;
    table.round.bets.forEach(wallet.refund);
    table.round = undefined;
    table.cancelled += 1;
    if (table.trouble === 'stall') table.trouble = 'none';
  }

  return {
    /** One second passes. Players bet in one round out of `betEvery`. */
    advance(betEvery: number) {
      for (const table of floor.all()) {
        if (table.round && table.trouble !== 'stall' && --table.round.secondsLeft === 0)
          finish(table);
        if (table.breakLeft > 0) table.breakLeft -= 1;
        if (table.closed || table.breakLeft > 0) continue;
        floor.seatDealer(table);
        if (!table.round) begin(table, table.rounds % betEvery === 0);
      }
    },
    cancel,
    /** A table that disobeys is the opposite of what it was ordered to be, until that ends. */
    setTrouble(table: Table, trouble: TableTrouble) {
      if ((table.trouble === 'disobey') !== (trouble === 'disobey')) table.closed = !table.closed;
      table.trouble = trouble;
      if (table.closed) cancel(table);
      if (trouble === 'no-croupier') table.dealerId = undefined;
    },
    /** Ends the running round, plays a whole one with bets, and begins the next. */
    playNow(table: Table): Controls['round']['answer'] {
      if (table.round) finish(table);
      if (!table.closed && table.breakLeft === 0) floor.seatDealer(table);
      begin(table, true);
      if (!table.round) return { played: false, roundId: null, transactions: [] };
      const played = { played: true, roundId: table.round.id, transactions: finish(table) };
      begin(table, true);
      return played;
    },
  };
}
