/** The shapes of the control calls, which docs/simulator.md describes. */

export const SYSTEMS = ['engine', 'video', 'aggregator-1', 'aggregator-2', 'aggregator-3'] as const;
export const OUTAGES = ['none', 'down', 'slow', 'nonsense'] as const;

export type SystemName = (typeof SYSTEMS)[number];
export type Outage = (typeof OUTAGES)[number];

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

export interface SimulatorState {
  /** Whether the last exchange with Pitboss succeeded. */
  connected: boolean;
  /** Messages and logs that Pitboss has not taken yet. */
  unsent: number;
  systems: Record<string, { url: string; outage: Outage; paused?: boolean }>;
  tables: Record<
    number,
    {
      status: string;
      dealer: string | null;
      roundId: string | null;
      rounds: number;
      cancelled: number;
    }
  >;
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
}

export interface Controls {
  state: { body: undefined; answer: SimulatorState };
  tick: { body: { seconds?: number }; answer: SimulatorState };
  outage: { body: { system: SystemName; mode: Outage }; answer: SimulatorState };
  round: {
    body: { tableId: number };
    answer: { played: boolean; roundId: string | null; transactions: Transaction[] };
  };
  speak: { body: { uid: string; message?: string }; answer: { spoke: boolean } };
}
