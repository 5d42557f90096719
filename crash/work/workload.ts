import type { Api } from '../api';
import type { Audit } from '../audit';
import type { Random } from '../random';
import type { StandIn } from '../standIn';
import type { Tally } from '../tally';

export interface Floor {
  api: Api;
  audit: Audit;
  standIn: StandIn;
  tally: Tally;
  random: Random;
}

/** One kind of work, which remembers what it was told and holds the server to that. */
export interface Workload {
  /** Starts its callers, which go on until the kill cuts them off. */
  work(): Promise<unknown>[];
  /** After each restart, with the audit newly read. */
  check(): Promise<void>;
  /** After the last restart on this data: what may take until the leases have run out. */
  settle?(): Promise<void>;
}

export async function untilKilled(random: Random, pauseMs: number, step: () => Promise<unknown>) {
  for (;;) {
    await random.pause(pauseMs);
    await step();
  }
}

export const range = (length: number, first = 0) =>
  Array.from({ length }, (_, index) => first + index);

export const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString();

export async function addTables(api: Api, tableIds: number[]): Promise<void> {
  for (const tableId of tableIds) {
    const table = { tableId, name: `Table ${tableId}`, gameType: 1, options: { isLeft: true } };
    await api.json('/tables', table);
  }
}

export const addOperator = (api: Api, name: string, fields = {}) =>
  api.json<{ id: number; secret: string }>('/operators', { name, ...fields });
