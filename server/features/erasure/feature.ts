import { sql } from 'kysely';
import { Type } from 'typebox';
import { PLAYERS_PAGE } from '../../../domain/players/wire';
import type { Actor, Feature } from '../../context';
import { pageQueries, PAGING } from '../../http/queries';
import { inputOf } from '../../store/input';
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

const COUNT = sql<number>`count(*)`.as('totalCount');

const holds = query('GET /player-holds', 'List the players on hold, newest first', {
  input,
  async answer({ db, actor }, { operatorId, limit, offset }) {
    const rows = holdsIn(db).where(isWanted(actor, operatorId));
    const page = rows.selectAll().orderBy(sql`"heldAt" desc, "operatorId", "playerId"`);
    return {
      items: (await page.limit(limit).offset(offset).execute()).map((row) =>
        presentHold(actor, row),
      ),
      pagination: { limit, offset, ...(await rows.select(COUNT).executeTakeFirst()) },
    };
  },
});

const erasures = query('GET /player-erasures', 'List the erasures, newest first', {
  input,
  async answer({ db, actor }, { operatorId, limit, offset }) {
    const rows = erasuresIn(db).where(isWanted(actor, operatorId));
    const page = rows.selectAll().orderBy('id', 'desc');
    return {
      items: (await page.limit(limit).offset(offset).execute()).map(presentErasure),
      pagination: { limit, offset, ...(await rows.select(COUNT).executeTakeFirst()) },
    };
  },
});

export default {
  tables: TABLES,
  routes: [holds, erasures],
  topics: { [PLAYERS]: { pages: [PLAYERS_PAGE], scopedBy: ['operator'] } },
  job: (context) => ({ everyMs: 2000, run: () => sweep(context) }),
} satisfies Feature;
