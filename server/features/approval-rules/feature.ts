import { mayApproveOn } from '../../../core/access';
import { RULES } from '../../../core/approvals';
import { ruledVerbs } from '../../../core/catalog';
import { asList, asText } from '../../../core/values';
import { approvalFault } from '../../../domain/approvalFaults';
import type { Change, Feature, Work } from '../../context';
import { enabledAccounts } from '../../identity/accounts';
import { fieldError } from '../../refusal';
import { isNarrowed } from '../../scope';

/** A rule that could hold nothing, or that nobody could satisfy, would only seem to be a safeguard. */
async function review({ context }: Work, changes: Change[]): Promise<undefined> {
  for (const { before, after } of changes) {
    if (!after) continue;
    const path = asText(after.page);
    const page = context.catalog.pages.find((each) => each.path === path);
    const verbs = page ? ruledVerbs(context.catalog, page) : [];
    if (!page || !verbs[0])
      throw fieldError({ page: approvalFault('rule.noPage', { page: path }) });
    const { label } = page;
    if (!verbs.some((verb) => asList(after.verbs).includes(verb)))
      throw fieldError({ verbs: approvalFault('rule.noVerb', { label }) });
    if (before?.page === path) continue;
    const { length: count } = (await enabledAccounts(context)).filter(
      (user) => mayApproveOn(user, path) && !isNarrowed(user),
    );
    if (count < 2) throw fieldError({ page: approvalFault('rule.tooFew', { label, count }) }, 409);
  }
}

export default {
  hooks: {
    [RULES]: {
      review,
      bypass: (_, { before }) => (before ? approvalFault('hold.rule') : undefined),
    },
  },
} satisfies Feature;
