import { asList } from '../../../core/values';
import type { Change, Feature, Planning } from '../../context';
import { createdBy, reserveIds } from '../../engine/ids';
import { planChanges, updating } from '../../engine/plan';
import { readingAs } from '../../http/guard';
import { readAccess } from '../../http/resourceRoutes';
import { readAll } from '../../store/query';

/** A partner's `partners` is its operators' `partnerGroupId`, seen from the other side. */
async function moveOperators(work: Planning, changes: Change[]): Promise<Change[]> {
  const { catalog } = work.context;
  const listed = changes.filter(({ given }) => 'partners' in given);
  if (listed.length === 0) return [];
  await reserveIds(work, [catalog.get('partners')], createdBy(changes));
  const groupOf = new Map(
    listed.flatMap(({ after, given }) => asList(given.partners).map((id) => [id, after?.id])),
  );
  const groups = new Set(listed.map(({ after }) => after?.id));
  const operators = catalog.get('operators');
  const moves = (await readAll(work, operators, ['id', 'partnerGroupId']))
    .filter(({ id, partnerGroupId }) => groupOf.has(id) || groups.has(partnerGroupId))
    .map(({ id }) => updating(id, { partnerGroupId: groupOf.get(id) ?? null }));
  return planChanges(work, operators, moves, changes);
}

export default {
  hooks: {
    partners: {
      // Cleared, the list is an empty one; absent, it is unchanged.
      prepare: (partner) => (partner.partners === null ? { ...partner, partners: [] } : partner),
      review: moveOperators,
    },
  },
  routes(api, context) {
    const partners = context.catalog.get('partners');
    const operators = context.catalog.get('operators');
    const options = {
      config: { access: readAccess(context, operators) },
      schema: { tags: [partners.title], summary: 'The tree of partners and their operators' },
    };
    api.get('/partner-groups', options, async (request) => {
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
    });
  },
} satisfies Feature;
