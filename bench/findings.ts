import type { PlainSql } from './plainSql';
import type { Subject } from './subject';

export interface Bench {
  api: Subject;
  baseline: Subject;
  sql: PlainSql;
  /** Without `met`, the figure has no target. */
  report(work: string, figure: string, met?: boolean): void;
  /** For the full listing only. */
  detail(line: string): void;
}

export const ms = (value: number) => `${Number(value.toPrecision(value < 10 ? 2 : 3))} ms`;
export const times = (value: number) => `${Number(value.toPrecision(3))}×`;
export const mb = (value: number) => `${Math.round(value)} MB`;

export const compared = (own: number, other: number) =>
  `${times(own / other)} (${ms(own)} / ${ms(other)})`;
