import type { Transaction } from '../controls';
import type { Mirror } from './mirror';
import type { Records } from './records';

export interface Round {
  id: string;
  secondsLeft: number;
  bets: Transaction[];
}

export interface Table {
  tableId: number;
  closed: boolean;
  /** It runs without a croupier. */
  automatic: boolean;
  dealerId?: number;
  round?: Round;
  /** Seconds until a croupier may sit down, or a round begin. */
  breakLeft: number;
  rounds: number;
  cancelled: number;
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
        const table = known?.get(tableId) ?? {
          tableId,
          automatic,
          closed: Boolean(closed),
          breakLeft: 0,
          rounds: 0,
          cancelled: 0,
        };
        tables.set(tableId, Object.assign(table, { automatic }));
      }
    },
    /** Keeps the seat filled, leaving those who may deal anywhere for last. */
    seatDealer(table: Table) {
      if (mayDeal(dealerAt(table), table)) return;
      const seated = new Set([...tables.values()].map(({ dealerId }) => dealerId));
      table.dealerId = mirror
        .all('dealers')
        .filter((dealer) => mayDeal(dealer, table) && !seated.has(dealer.id))
        .sort((one, other) => reach(one) - reach(other))[0]?.id;
    },
  };
}

export type Floor = ReturnType<typeof createFloor>;
