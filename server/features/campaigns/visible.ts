import { sql } from 'kysely';
import { CAMPAIGNS_PAGE } from '../../../domain/campaigns/wire';
import { FILE_COLUMNS, type ImportKind } from '../../../domain/grants/columns';
import type { Work } from '../../context';
import { pageQueries } from '../../http/queries';
import { ownGrants } from '../grants/ledger';
import { mayViewKind } from '../grants/routeOptions';

export const query = pageQueries('Campaigns', [CAMPAIGNS_PAGE]);

/** Those whose grants the actor may read. */
export const providersOf = ({ actor }: Work) =>
  (Object.keys(FILE_COLUMNS) as ImportKind[]).filter((kind) => mayViewKind(actor, kind));

/** Players' grants that the actor may read. Tom Horn's own campaigns give nothing, and are not among them. */
export const visibleGrants = (work: Work) =>
  // An expression, so that no database takes the index of kinds, which holds the whole ledger.
  ownGrants(work).where(sql<string>`kind || ''`, 'in', ['', ...providersOf(work)]);

export const grantsOf = (work: Work, promotionId: number) =>
  visibleGrants(work).where('promotionId', '=', promotionId);
