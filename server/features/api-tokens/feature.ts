import { EVERY_PAGE, isAdmin, partsOf } from '../../../core/access';
import { heldVerbs, rightOf } from '../../../core/pages';
import { DAY_MS, isoOf } from '../../../core/time';
import { groupedBy } from '../../../core/values';
import type { ApiToken } from '../../../domain/accessReview';
import type { Feature, Work } from '../../context';
import { readingAs } from '../../http/guard';
import { pageRoutes } from '../../http/openapi';
import { findAccount } from '../../identity/accounts';
import { tokenOf } from '../../identity/apiTokens';
import { TAG } from './operations';

/** An expired token stays listed this long, so that a script that has stopped finds its cause. */
const LISTED_AFTER_EXPIRY_MS = 30 * DAY_MS;

async function listTokens({ context, db, actor }: Work): Promise<ApiToken[]> {
  const rows = await db
    .selectFrom('sys_api_tokens')
    .selectAll()
    .where('expiresAt', '>', Date.now() - LISTED_AFTER_EXPIRY_MS)
    .$if(!isAdmin(actor), (all) => all.where('userId', '=', actor.id))
    .orderBy('createdAt', 'desc')
    .execute();
  const tokens: ApiToken[] = [];
  for (const [ownerId, own] of groupedBy(rows, ({ userId }) => userId)) {
    const owner = await findAccount(context, { id: ownerId });
    if (!owner) continue;
    for (const row of own) {
      const holder = { ...owner, token: tokenOf(row) };
      const [{ id, name, rights }, { createdAt, expiresAt, lastUsedAt }] = [holder.token, row];
      const holds = (right: string, { page, verb } = partsOf(right)) =>
        context.catalog.pages.some(
          (each) =>
            [EVERY_PAGE, rightOf(each)].includes(page) &&
            heldVerbs(holder, each).some((held) => held === verb),
        );
      tokens.push({
        id,
        name,
        ownerId,
        owner: owner.username,
        rights,
        withheld: rights.filter((right) => !holds(right)),
        createdAt: isoOf(createdAt),
        expiresAt: isoOf(expiresAt),
        lastUsedAt: isoOf(lastUsedAt),
      });
    }
  }
  return tokens;
}

export default {
  routes(api, context) {
    const { schema } = pageRoutes(TAG, [])("List your tokens or, as an Admin, everyone's", {
      description: 'Each has `lastUsedAt`, and in `withheld` the rights that its owner lacks now.',
    });
    api.get('/api-tokens', { config: { access: 'in-person' }, schema }, async (request) => ({
      items: await listTokens(readingAs(context, request)),
    }));
  },
  // Some were ended after the backup, and nothing tells which.
  async restored(db) {
    const { numDeletedRows } = await db.deleteFrom('sys_api_tokens').executeTakeFirstOrThrow();
    return numDeletedRows > 0n
      ? `API tokens were ended: ${numDeletedRows}. Give your scripts new ones.`
      : undefined;
  },
} satisfies Feature;
