import { readingAs } from '../../auth/guard';
import type { Feature } from '../../context';
import { readAccess } from '../../crud/access';
import { readAll } from '../../crud/query';

export default {
  routes(api, context) {
    const partners = context.catalog.get('partners');
    const operators = context.catalog.get('operators');
    api.get(
      '/partner-groups',
      {
        config: { access: readAccess(context, operators) },
        schema: { tags: [partners.title], summary: 'The tree of partners and their operators' },
      },
      async (request) => {
        const work = readingAs(context, request);
        const members = await readAll(work, operators, operators.select.readable);
        const groups = await readAll(work, partners, partners.select.readable);
        const items = groups.map(({ id, displayName }) => ({
          id,
          name: displayName,
          operators: members.filter(({ partnerGroupId }) => partnerGroupId === id),
        }));
        // Someone limited to their own operators learns of no other partner.
        return { items: items.filter((group) => !work.actor.scope.operator || group.operators[0]) };
      },
    );
  },
} satisfies Feature;
