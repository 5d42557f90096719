import { expect, it } from 'vitest';
import { startServer } from './startServer';

it('gives rows in the order they were added only to a query that asks for it', async () => {
  const server = await startServer();
  const idsOf = (rows) => rows.map(({ id }) => id);
  const unordered = server.context.database.reader.selectFrom('game_types').selectAll();
  expect(idsOf(await unordered.execute())).toEqual([9, 8, 7, 6, 5, 4, 3, 2, 1]);
  expect(idsOf(await server.rows('game_types'))).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
});
