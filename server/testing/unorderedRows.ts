import { DefaultQueryExecutor } from 'kysely';

// The base class's method, so that running this file again does not reverse twice.
const { executeQuery } = Object.getPrototypeOf(DefaultQueryExecutor.prototype);

/** Reverses the rows of a query that asks for no order, so that relying on one fails every time. */
DefaultQueryExecutor.prototype.executeQuery = async function (compiled, ...rest) {
  const result = await executeQuery.call(this, compiled, ...rest);
  const { query } = compiled;
  const mayBeOrdered = query.kind === 'RawNode' || ('orderBy' in query && query.orderBy);
  return mayBeOrdered ? result : { ...result, rows: result.rows.toReversed() };
};
