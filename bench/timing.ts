import { upTo } from './data';
import type { PlainSql } from './plainSql';
import { CONNECTIONS, type Subject } from './subject';

export interface Bench {
  api: Subject;
  baseline: Subject;
  sql: PlainSql;
  engine: { questions(): number };
  /** Times a statement in another process, so that this one can go on. */
  timeApart(statement: string): Promise<number>;
  /** Undefined on PostgreSQL. */
  sqliteFile?: string;
  /** The settings of a new install on the same kind of database. */
  emptyData: () => Promise<{ PITBOSS_DATA_DIR: string }>;
  /** How many million messages and log entries are stored. */
  times: number;
  /** Chooses among the heavy works beside the floor. */
  work: RegExp;
  /** Without `met`, the figure has no target. */
  report: (work: string, figure: string, met?: boolean) => void;
  /** For the full listing only. */
  detail(line: string): void;
}

export const PASSWORD = 'Bench-password-1';
export const PLATFORM_KEY = 'the-key-of-the-benchmark-game-back-end';

export const ms = (value: number) => `${Number(value.toPrecision(value < 10 ? 2 : 3))} ms`;
export const times = (value: number) => `${Number(value.toPrecision(3))}×`;
export const mb = (value: number) => `${Math.round(value)} MB`;

export const compared = (own: number, other: number) =>
  `${times(own / other)} (${ms(own)} / ${ms(other)})`;

/** Its argument counts up, so that it can ask for something else each time. */
export type Call = (turn: number) => unknown;

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? NaN;

export const median = (values: number[]) => percentile(values, 0.5);

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const IN_A_ROW = 10;

/** Each call's median in ms. They take turns, so that a busy moment of the machine hits all alike. */
export async function medians(calls: Call[], turns: number): Promise<number[]> {
  const found = calls.map((): number[] => []);
  for (let first = 0; first < turns; first += IN_A_ROW) {
    for (const [index, call] of calls.entries()) {
      for (let turn = first; turn < Math.min(turns, first + IN_A_ROW); turn++)
        found[index]?.push(await timed(() => call(turn)));
    }
  }
  return found.map(median);
}

/** Each call's requests per second, as the median of five turns of a second. */
export async function rates(calls: Call[]): Promise<number[]> {
  const found = calls.map((): number[] => []);
  for (let round = 0; round < 5; round++) {
    for (const [index, call] of calls.entries()) {
      let done = 0;
      const end = performance.now() + 1000;
      const keepCalling = async () => {
        while (performance.now() < end) await call(done++);
      };
      const took = await timed(() => Promise.all(upTo(CONNECTIONS).map(keepCalling)));
      found[index]?.push((done * 1000) / took);
    }
  }
  return found.map(median);
}
