import type { Controls } from '../controls';
import type { Floor, Table } from './floor';
import { PLAYERS } from './players';
import type { Wallet } from './wallet';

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

  return {
    /** One second passes. Players bet in one round out of `betEvery`. */
    advance(betEvery: number) {
      for (const table of floor.all()) {
        if (table.round && --table.round.secondsLeft === 0) finish(table);
        if (table.breakLeft > 0) table.breakLeft -= 1;
        if (table.closed || table.breakLeft > 0) continue;
        floor.seatDealer(table);
        if (!table.round) begin(table, table.rounds % betEvery === 0);
      }
    },
    /** Voids the round, if one is running, and returns its stakes. */
    cancel(table: Table) {
      if (!table.round) return;
      table.round.bets.forEach(wallet.refund);
      table.round = undefined;
      table.cancelled += 1;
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
