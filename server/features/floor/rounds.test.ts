import fc from 'fast-check';
import { expect, it } from 'vitest';
import { floorAfter, type Floor } from '../../../domain/live/floor';
import { judgeRounds } from './rounds';

const LIMIT = 60;
const aTable = fc.record({ length: fc.integer({ min: 10, max: 40 }), start: fc.nat(40) });
const aFloor = [
  fc.array(aTable, { minLength: 4, maxLength: 12 }),
  fc.integer({ min: 1, max: 90 }),
] as const;
const QUICK = { seed: 19, numRuns: 25 };

/** Every verdict, in looks two seconds apart, on a floor where some tables stop at `stop`. */
function verdicts(tables, stop: number, stops: (tableId: number) => boolean) {
  const rows = tables.map((_, tableId) => ({ tableId }));
  const each = (valueOf) => Object.fromEntries(tables.map((table, id) => [id, valueOf(table, id)]));
  const orders = new Map(rows.map(({ tableId }) => [`${tableId}`, false]));
  const found = new Set<string>();
  let floor: Floor | undefined;
  for (let at = 0; at <= stop + 2 * LIMIT; at += 2) {
    const rounds = each(({ length, start }, id) =>
      String(Math.floor(((stops(id) ? Math.min(at, stop) : at) + start) / length)),
    );
    const statuses = { tables: each(() => 'open'), rounds };
    floor = floorAfter(floor, { at, statuses, names: { tables: {} }, orders, isBreak: false });
    const { frozenSince, stuck } = judgeRounds(floor, rows, () => LIMIT, 0);
    if (frozenSince !== undefined) found.add('floor');
    for (const { tableId, isDue } of stuck) if (isDue) found.add(`table ${tableId}`);
  }
  return [...found].sort();
}

it('blames no table when the whole floor stops, whenever that is', () => {
  const holds = (tables, stop) => {
    expect(verdicts(tables, stop, () => true)).toEqual(['floor']);
  };
  fc.assert(fc.property(...aFloor, holds), QUICK);
});

it('blames just the tables that stop while others play on', () => {
  const holds = (tables, stop) => {
    expect(verdicts(tables, stop, (id) => id < 2)).toEqual(['table 0', 'table 1']);
  };
  fc.assert(fc.property(...aFloor, holds), QUICK);
});
