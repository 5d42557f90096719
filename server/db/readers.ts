import { DummyDriver, Kysely, type CompiledQuery, type Dialect, type QueryResult } from 'kysely';
import { takingTurns } from '../pace';
import { isBrief, type Database, type Db } from './database';

export type Read = <Row>(query: CompiledQuery) => Promise<QueryResult<Row>>;

/** How a database's SQL is written. */
export type Grammar = Omit<Dialect, 'createDriver'>;

function readingWith(grammar: Grammar, executeQuery: Read): Db {
  const connection = {
    executeQuery,
    streamQuery(): never {
      throw new Error('Read a page at a time');
    },
  };
  const driver = Object.assign(new DummyDriver(), {
    acquireConnection: () => Promise.resolve(connection),
  });
  return new Kysely({ dialect: { ...grammar, createDriver: () => driver } });
}

/** Fewer than the connections that either database has, so that one is always left for others. */
export const READS_FOR_ONE = 2;

/**
 * However many slow reads one person asks for, others keep their turn. So does that person's next
 * read of another sort, since those that are alike go one after the other.
 */
export function readersOf(grammar: Grammar, read: Read): Pick<Database, 'reader' | 'readerFor'> {
  const [inTurn, alikeInTurn] = [takingTurns(READS_FOR_ONE), takingTurns(1)];
  const readers = new Map<unknown, Db>();
  const ownReader = (person: unknown) =>
    readingWith(grammar, (query) =>
      isBrief(query)
        ? read(query)
        : alikeInTurn(`${String(person)} ${query.sql}`, () => inTurn(person, () => read(query))),
    );
  return {
    reader: readingWith(grammar, read),
    readerFor(person) {
      const own = readers.get(person) ?? ownReader(person);
      readers.set(person, own);
      return own;
    },
  };
}
