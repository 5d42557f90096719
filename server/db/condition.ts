import type { AliasableExpression, Expression, SqlBool } from 'kysely';

export type Comparison = [
  column: string,
  operator: '=' | '<>' | '>=' | '<=' | 'in',
  value: unknown,
];

/** One filter of a query, in SQL. */
export interface Condition {
  /** The only column that it reads, if there is just one. */
  column?: string;
  /** All that it reads, if there are several and kept counts may serve it. */
  columns?: string[];
  isOneValue: boolean;
  comparison?: Comparison;
  /** Needs no index. */
  plain: Expression<SqlBool>;
  /** The same, through an index that the database would not choose by itself. */
  quick: Expression<SqlBool>;
  /** Selects at least its first `count` matches by id, wherever they lie, and few others of them. */
  firstIds?: (count: number, down: boolean) => AliasableExpression<unknown>;
}
