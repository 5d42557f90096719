import { Type } from 'typebox';
import { SHARED_FILTERS, type SharedFilters } from '../../../core/preferences';
import { HOUR_MS } from '../../../core/time';
import type { Feature } from '../../context';
import { BRIEF } from '../../db/database';
import { inPersonQueries } from '../../http/queries';
import { inputOf } from '../../store/input';
import { forgetRemoved, TAG } from './operations';
import { rolesFor, visibleShares } from './sharing';
import { PREFERENCES, preferencesOf, SHARES } from './store';

const query = inPersonQueries(TAG);

export default {
  tables: [PREFERENCES, SHARES],
  routes: [
    query('GET /preferences', 'List your saved filters, columns and favourites', {
      async answer({ db, actor }) {
        const rows = await preferencesOf(db, actor.id).orderBy('name').modifyEnd(BRIEF).execute();
        return { items: rows.map((row) => ({ ...row, value: JSON.parse(row.value) as unknown })) };
      },
    }),
    query(`GET /${SHARED_FILTERS}`, "List a list's shared filters, and the roles to share with", {
      input: inputOf({ list: Type.String({ description: "The list's path in the console." }) }),
      answer: async (work, { list }): Promise<SharedFilters> => ({
        items: await visibleShares(work, { list }),
        roles: (await rolesFor(work, list)).map(({ role, roleName }) => ({ role, roleName })),
      }),
    }),
  ],
  // A server can stop between a user's removal and that of their preferences.
  job: (context) => ({ everyMs: HOUR_MS, run: () => forgetRemoved(context) }),
} satisfies Feature;
