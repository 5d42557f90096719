import { expect, it } from 'vitest';
import { Role } from '../../../core/access';
import { ok } from '../../testing/client';
import { aLimit, anOperator, aTable, startMove } from './testing/oldBackEnd';

const line = (pattern) => expect.stringMatching(pattern);
const pairs = (rows, name) => rows.map((row) => [row.id, row[name]]);

it('removes only with --prune, only what it brought, and what depends on a record first', async () => {
  const { admin, old, run, runThrice, server } = await startMove({
    '/tables': [aTable(101), aTable(102), aTable(103)],
    '/operators': [anOperator(7), anOperator(8)],
    '/dealers': [
      { id: 5, uid: 'u', name: 'Ilze', password: 'ilze', manager: 1, tables: [101, 102] },
    ],
    '/limits': [aLimit(1), aLimit(2, { partnerId: 8 })],
  });
  await run();
  await ok(admin.post('/limits', { ...aLimit(undefined, { tableId: 103 }) }));
  Object.assign(old.lists, {
    '/tables': [aTable(101)],
    '/operators': [anOperator(7)],
    '/limits': [aLimit(3)],
  });
  old.lists['/dealers'][0].tables = [101];

  const kept = await run({ dryRun: true });
  expect(kept.onlyHere).toContain('operators 8: The source no longer has it. --prune removes it');
  expect(kept.left).toEqual([line(/^limits 3, .* duplicate, since the limit 1 has/)]);

  const { isWhole, onlyHere, removed } = await runThrice({ prune: true });
  expect(removed.map((each) => each.split(':')[0])).toEqual([
    'limits 1',
    'limits 2',
    'operators 8',
    'tables 102',
  ]);
  expect(isWhole).toBe(true);
  expect(onlyHere).toContainEqual(
    line(/^tables 103: The source no longer has it, but it stays: .*Limits/),
  );
  expect((await server.rows('tables')).map(({ tableId }) => tableId)).toEqual([101, 103]);
  expect(pairs(await server.rows('limits'), 'tableId')).toEqual([
    [3, 101],
    [10_003, 103],
  ]);
  expect(await server.rows('operators')).toHaveLength(1);
});

it('removes nothing after a read that was not complete', async () => {
  const { old, run, server } = await startMove({ '/operators': [anOperator(7), anOperator(8)] });
  await run();
  old.lists['/operators'].pop();
  old.answer = (path) => path === '/dealers' && { raw: [500, '{"error": "Broken"}'] };
  const { isWhole, left, notes } = await run({ prune: true });
  expect([isWhole, left]).toEqual([false, [line(/^dealers: It could not be read whole. .* 500/)]]);
  expect(notes).toContain('--prune: Nothing was removed, since the read was not complete');

  old.answer = (path) => path === '/users/me' && { type: Role.Partner };
  await expect(run({ prune: true })).rejects.toThrow('--prune needs an Admin');
  expect(await server.rows('operators')).toHaveLength(2);
});

it('removes nothing from a list that may be cut off after its first page', async () => {
  const operators = Array.from({ length: 12 }, (_, at) => anOperator(at + 1));
  const { old, run, server } = await startMove({ '/operators': operators });
  old.answer = (path) => path === '/operators' && operators.slice(0, 10);
  expect((await run()).notes).toContainEqual(line(/^operators: .* no more than 10 records/));

  old.answer = undefined;
  await run();
  old.answer = (path) => path === '/operators' && operators.slice(0, 10);
  expect((await run({ prune: true })).left).toEqual([
    line(/^operators: It could not be read whole/),
  ]);
  expect(await server.rows('operators')).toHaveLength(12);
});
