import { Type } from 'typebox';
import { isAdmin } from '../../../core/access';
import {
  MAX_FILTER_NAME_LENGTH,
  MAX_SEARCH_LENGTH,
  MOST_SHARED_FILTERS,
  SHARED_FILTERS,
} from '../../../core/preferences';
import { fold } from '../../../core/values';
import { defineOperation } from '../../engine/operation';
import { idOf } from '../../http/queries';
import { fieldError, Refusal } from '../../refusal';
import { closedInputOf } from '../../store/input';
import { preferenceFault } from './faults';
import { needFitFilter } from './filters';
import { TAG } from './operations';
import { rolesFor, visibleShares } from './sharing';
import { removeShares, tables } from './store';

/** The search stays out of the audit, which outlives the filter. Erasure looks at `filter`. */
const eventOf = (list: string, details: { filter: string; role: string; owner?: string }) => ({
  resource: SHARED_FILTERS,
  key: list,
  details,
});

export default [
  defineOperation({
    name: `${SHARED_FILTERS}.share`,
    action: 'share',
    http: `POST /${SHARED_FILTERS}`,
    access: 'in-person',
    neverHeld: true,
    describe: {
      tags: [TAG],
      summary: 'Share a filter with a role. It replaces yours of that name',
    },
    input: closedInputOf({
      list: Type.String({ maxLength: 200, description: "The list's path in the console." }),
      name: Type.String({ maxLength: MAX_FILTER_NAME_LENGTH }),
      search: Type.Optional(Type.String({ maxLength: MAX_SEARCH_LENGTH })),
      role: Type.String({ maxLength: 30, description: 'One of the `roles` that the GET offers.' }),
    }),
    async plan(read, { list, name, role, ...given }) {
      const [{ context, db, actor }, search] = [read, given.search ?? ''];
      needFitFilter(context.catalog, list, { name, search });
      const chosen = (await rolesFor(read, list)).find((each) => each.role === role);
      if (!chosen) throw fieldError({ role: preferenceFault('savedFilter.role') });
      const own = await tables(db)
        .selectFrom('shared_filters')
        .select(['id', 'list', 'name'])
        .where('ownerId', '=', actor.id)
        .execute();
      const old = own.find((each) => each.list === list && fold(each.name) === fold(name));
      const limit = MOST_SHARED_FILTERS;
      if (!old && own.length >= limit)
        throw new Refusal(409, preferenceFault('savedFilter.tooMany', { limit }));

      const { roleId, userType, roleName } = chosen;
      const scope = isAdmin(actor) ? null : JSON.stringify(actor.scope);
      const row = { ownerId: Number(actor.id), list, name, search, roleId, userType, scope };
      let id = old?.id;
      return {
        event: eventOf(list, { filter: name, role: roleName }),
        write: (work) =>
          tables(work.db)
            .insertInto('shared_filters')
            .values({ ...row, id: (id ??= work.entryId) })
            .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
            .execute(),
        answer: () => ({ id }),
      };
    },
  }),

  defineOperation({
    name: `${SHARED_FILTERS}.stop`,
    action: 'unshare',
    http: `DELETE /${SHARED_FILTERS}/:id`,
    access: 'in-person',
    neverHeld: true,
    describe: { tags: [TAG], summary: "Stop sharing a filter of yours or, as an Admin, anyone's" },
    async plan(read, input) {
      const id = idOf(input.id);
      const [share] = await visibleShares(read, { id });
      if (!share) throw new Refusal(404, preferenceFault('savedFilter.missing'));
      const { list, name, roleName, owner, isOwn } = share;
      if (!isOwn && !isAdmin(read.actor))
        throw new Refusal(403, preferenceFault('savedFilter.notOwn'));
      return {
        event: eventOf(list, { filter: name, role: roleName, owner }),
        write: ({ db }) => removeShares(db, [id]),
      };
    },
  }),
];
