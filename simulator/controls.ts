/** The shapes of the control calls, which docs/developers/testing.md describes. */

export const PROVIDERS = ['softswiss', 'tomhorn', 'wazdan'] as const;
export const SYSTEMS = [
  'engine',
  'video',
  'aggregator-1',
  'aggregator-2',
  'aggregator-3',
  'wallet',
  'receiver',
  ...PROVIDERS,
] as const;
/** Whoever keeps a ledger. The last two are the engine. */
export const GRANTORS = [...PROVIDERS, 'altente', 'chips'] as const;
/** `stall` holds a call like a `slow` outage. `drop` carries it out, and then drops its connection. */
export const FAULTS = ['none', 'refuse', 'stall', 'drop'] as const;
/** `down` drops connections, `slow` holds calls for 15 seconds, and `nonsense` answers with HTML. */
export const OUTAGES = ['none', 'down', 'slow', 'nonsense'] as const;
/** These raise the alarms `stuck`, `croupier` and `mismatch`. A stall of all tables raises `engine`. */
export const TABLE_TROUBLES = ['none', 'stall', 'no-croupier', 'disobey'] as const;

export type TableTrouble = (typeof TABLE_TROUBLES)[number];
export type SystemName = (typeof SYSTEMS)[number];
export type Outage = (typeof OUTAGES)[number];
export type ProviderName = (typeof PROVIDERS)[number];
export type Grantor = (typeof GRANTORS)[number];
export type Fault = (typeof FAULTS)[number];

export interface Grant {
  id: number;
  grantor: Grantor;
  operatorId: number;
  /** Pitboss's, or at Tom Horn the campaign's code. */
  reference: string;
  commandId?: string;
  /** Null for a Tom Horn campaign itself. */
  playerId: string | null;
  games: string[];
  currency: string;
  count?: number;
  stake?: number;
  value?: number;
  betLevel?: number;
  start?: string;
  end: string;
  state: 'active' | 'finished' | 'finishedNoPrize' | 'canceled';
  roundsLeft: number;
  /** Whether the reply to the call that granted it was dropped. */
  dropped?: boolean;
}

export interface ChatCommand {
  id: string;
  actor: string;
  tableIds: number[];
  message: string;
  color: string;
  audience: number;
}

export interface Transaction {
  at: string;
  type: 'debit' | 'credit' | 'rollback';
  operatorId: number;
  uid: string;
  userKey: string;
  tableId: number;
  roundId: string;
  transactionId: string;
  amount: number;
}

/** A message to an alarm channel. */
export interface Received {
  service: 'webhook' | 'slack' | 'teams';
  /** A webhook's `webhook-id`. */
  id?: string;
  body: { type?: string; data?: Record<string, unknown> };
}

export interface SimulatorState {
  /** Whether the last exchange with Pitboss succeeded. */
  connected: boolean;
  /** Messages and logs that Pitboss has not taken yet. */
  unsent: number;
  systems: Record<string, { url: string; outage: Outage; paused?: boolean; messages?: Received[] }>;
  tables: Record<
    number,
    {
      status: string;
      dealer: string | null;
      roundId: string | null;
      rounds: number;
      cancelled: number;
      trouble: TableTrouble;
    }
  >;
  /** `signsWith` is null while the casino's secret has ended. */
  operators: Record<number, { suspended: boolean; signsWith: 'secret' | 'previousSecret' | null }>;
  players: {
    uid: string;
    name: string;
    operatorId: number;
    tableId: number;
    messages: number;
    blocked: boolean;
  }[];
  chatCommands: ChatCommand[];
  transactions: Transaction[];
  ledgers: Record<
    string,
    { fault: { mode: Fault; every: number; stalled: number }; total: number; grants: Grant[] }
  >;
}

export interface Controls {
  state: { body: undefined; answer: SimulatorState };
  /** Lets up to 3,600 seconds pass at once, and by default one. */
  tick: { body: { seconds?: number }; answer: SimulatorState };
  outage: { body: { system: SystemName; mode: Outage }; answer: SimulatorState };
  /** Without `tableId`, all tables. */
  table: { body: { tableId?: number; trouble: TableTrouble }; answer: SimulatorState };
  /** For every nth grant or cancel. */
  fault: { body: { grantor: Grantor; mode: Fault; every?: number }; answer: SimulatorState };
  ledger: { body: { grantor: Grantor }; answer: Grant[] };
  /** By default all spins. It plays only a grant that has started and is active. */
  play: { body: { reference: string; spins?: number }; answer: { played: boolean } };
  round: {
    body: { tableId: number };
    answer: { played: boolean; roundId: string | null; transactions: Transaction[] };
  };
  /** A player who is blocked, suspended or at a closed table does not. */
  speak: { body: { uid: string; message?: string }; answer: { spoke: boolean } };
}
