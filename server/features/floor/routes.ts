import { saying } from '../../../core/faults/fault';
import { isoOf } from '../../../core/time';
import type { Values } from '../../../core/values';
import type { Floor, FloorTable, FloorView } from '../../../domain/live/floor';
import type { DealerNames, TableStatuses } from '../../../domain/live/wire';
import type { Work } from '../../context';
import { BRIEF } from '../../db/database';
import { pageQueries } from '../../http/queries';
import { Refusal } from '../../refusal';
import { rowsOf } from '../../store/query';
import { currentFloor } from './current';

export const PAGES = ['/tables', '/table-operations', '/admin-chat', '/video-monitoring'];

/** An old state must not pass for the present one. */
function tableOn(floor: Floor | undefined, row: Values): FloorTable {
  const [id, tableId] = [Number(row.id), Number(row.tableId)];
  const seen = floor?.statusFailure ? undefined : floor?.tables[tableId];
  // Without a game back end, the stored flag is all there is.
  const ordered = row.closed ? 'closed' : 'open';
  return {
    id,
    tableId,
    name: String(row.name),
    status: floor ? (seen?.status ?? null) : ordered,
    since: isoOf(seen?.since),
    round: seen?.round ?? null,
    roundSince: seen?.round ? isoOf(seen.roundSince) : null,
    croupier: (floor?.namesFailure ? null : floor?.seats[tableId]?.croupier) ?? null,
  };
}

/** The caller's tables, as the game back end has last told of them. */
async function floorOf(work: Work): Promise<FloorView> {
  const { context } = work;
  const floor = context.settings.gameUrl ? await currentFloor(context) : undefined;
  const tables = rowsOf(work, context.catalog.get('tables')).select([
    'id',
    'tableId',
    'name',
    'closed',
  ]);
  const rows = await tables.orderBy('tableId').modifyEnd(BRIEF).execute();
  return {
    items: rows.map((row) => tableOn(floor, row)),
    hasRounds: floor?.hasRounds ?? false,
    statusFailure: floor?.statusFailure && saying(floor.statusFailure.fault),
    namesFailure: floor?.namesFailure && saying(floor.namesFailure.fault),
  };
}

export async function croupiersOf(work: Work): Promise<DealerNames> {
  const { items, namesFailure } = await floorOf(work);
  if (namesFailure) throw new Refusal(502, namesFailure.fault);
  return { tables: Object.fromEntries(items.map(({ tableId, croupier }) => [tableId, croupier])) };
}

async function statusesOf(work: Work): Promise<TableStatuses> {
  const { items, hasRounds, statusFailure } = await floorOf(work);
  if (statusFailure) throw new Refusal(502, statusFailure.fault);
  const known = (name: 'status' | 'round') =>
    Object.fromEntries(
      items.flatMap((each) => (each[name] === null ? [] : [[each.tableId, each[name]]])),
    );
  return { tables: known('status'), rounds: hasRounds ? known('round') : undefined };
}

const query = pageQueries('Tables', PAGES);

const STATUSES = "Give each table's status. One that the game back end does not know is left out";

/** The game back end's own calls, on this origin. */
export const statusRoutes = [
  query('GET /game-session/table-statuses/', STATUSES, { answer: statusesOf }),
  query('POST /croupier/admin-dealer-names/', "Give each table's croupier", {
    answer: croupiersOf,
  }),
];

export const floorRoute = query(
  'GET /floor',
  "Give each table's state, round and croupier, and since when",
  {
    description:
      'Each has `status`, `since`, `round`, `roundSince` and `croupier`. Times count from ' +
      'when Pitboss first saw that state.',
    answer: floorOf,
  },
);
