import { isClosed, type Floor } from '../../../domain/live/floor';
import type { Context } from '../../context';
import { serverFault } from '../../faults';
import { perContext } from '../../perContext';
import { Refusal } from '../../refusal';
import { floorWatcher } from './watchers';

/** What this instance's commands have confirmed, until a later look has it. */
const confirmed = perContext(() => new Map<string, { closed: boolean; at: number }>());

export function noteConfirmed(context: Context, tableId: string, closed: boolean): void {
  confirmed(context).set(tableId, { closed, at: Date.now() });
}

/** What the game back end has last said. Only call it if there is one. */
export async function currentFloor(context: Context): Promise<Floor> {
  const floor = await floorWatcher(context).current();
  if (!floor) throw new Refusal(503, serverFault('database.overloaded'));
  for (const [id, { closed, at }] of confirmed(context)) {
    const table = floor.tables[id];
    if (table && at > floor.askedAt && isClosed(table) !== closed)
      floor.tables[id] = { ...table, status: closed ? 'closed' : 'open', since: at };
  }
  return floor;
}
