import { sql } from 'kysely';
import { Type } from 'typebox';
import { PLAYERS_PAGE } from '../../../domain/players/wire';
import type { Actor, Feature } from '../../context';
import { pageQueries, PAGING } from '../../http/queries';
import { inputOf } from '../../store/input';
import { pagedList } from '../../store/pages';
import { erasuresIn, holdsIn, presentErasure, presentHold, TABLES } from './store';
import { PLAYERS } from './subject';
import { sweep } from './sweep';

const query = pageQueries('Players', [PLAYERS_PAGE]);
const input = inputOf({ operatorId: Type.Optional(Type.Integer()), ...PAGING });

/** A player is at no one table, so someone with only some tables gets none. */
function isWanted({ scope }: Actor, operatorId?: number) {
  const among = (ids: unknown[]) => sql`"operatorId" in (${sql.join([-1, ...ids])})`;
  const lists = [scope.table && [], scope.operator, operatorId ? [operatorId] : undefined];
  return sql<boolean>`${sql.join([sql.lit(true), ...lists.flatMap((ids) => (ids ? among(ids) : []))], sql` and `)}`;
}

const holds = query('GET /player-holds', 'List the players on hold, newest first', {
  input,
  answer({ db, actor }, { operatorId, ...paging }) {
    const rows = holdsIn(db).where(isWanted(actor, operatorId));
    const sorted = rows.selectAll().orderBy(sql`"heldAt" desc, "operatorId", "playerId"`);
    return pagedList(sorted, paging, (page) => page.map((row) => presentHold(actor, row)));
  },
});

const erasures = query('GET /player-erasures', 'List the erasures, newest first', {
  input,
  answer({ db, actor }, { operatorId, ...paging }) {
    const rows = erasuresIn(db).where(isWanted(actor, operatorId));
    const sorted = rows.selectAll().orderBy('id', 'desc');
    return pagedList(sorted, paging, (page) => page.map(presentErasure));
  },
});

export default {
  tables: TABLES,
  routes: [holds, erasures],
  topics: { [PLAYERS]: { pages: [PLAYERS_PAGE], scopedBy: ['operator'] } },
  job: (context) => ({ everyMs: 2000, run: () => sweep(context) }),
} satisfies Feature;
