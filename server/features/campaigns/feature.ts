import { Exact } from '../../../core/exact';
import { asText } from '../../../core/values';
import { grantFault } from '../../../domain/grants/faults';
import type { Change, Feature, Work } from '../../context';
import { fieldError, Refusal } from '../../refusal';
import { spentBy } from '../grants/budget';
import { grantsIn } from '../grants/ledger';
import { failQueuedCancels } from './cancelQueue';
import { pageRoutes } from './pageRoutes';
import { reportRoute } from './report';

const hasGrants = ({ db }: Work, id: number) =>
  grantsIn(db).select('id').where('promotionId', '=', id).limit(1).executeTakeFirst();

/** What is granted stays accounted for, whether a form, an import, a bulk edit or an undo asks. */
async function keepGrants(work: Work, changes: Change[]): Promise<undefined> {
  for (const { before, after } of changes) {
    if (!before) continue;
    const [id, name] = [Number(before.id), asText(before.name)];
    if (after?.operatorId !== before.operatorId && (await hasGrants(work, id))) {
      if (!after) throw new Refusal(409, grantFault('promotion.stays', { name }));
      throw fieldError({ operatorId: grantFault('promotion.keepsOperator', { name }) }, 409);
    }
    if (!after || Number(after.budgetEUR) >= Number(before.budgetEUR)) continue;
    const spent = (await spentBy(work, [id]))(id);
    if (spent.lessThanOrEqualTo(new Exact(Number(after.budgetEUR)))) continue;
    const budgetEUR = grantFault('promotion.belowSpent', { name, spent: spent.toFixed() });
    throw fieldError({ budgetEUR }, 409);
  }
}

export default {
  hooks: {
    campaigns: {
      review: keepGrants,
      checker: async (work) => (changes) => keepGrants(work, changes),
      async present(work, records) {
        const spentOf = await spentBy(
          work,
          records.map(({ id }) => Number(id)),
        );
        for (const record of records) record.spentEUR = spentOf(Number(record.id)).toNumber();
      },
    },
  },
  routes: [...pageRoutes, reportRoute],
  restored: failQueuedCancels,
} satisfies Feature;
