import { sql, type SqlBool } from 'kysely';
import type { GrantKind, Terms } from '../../../domain/grants/columns';
import { asSpreadsheetNumber } from '../../../domain/grants/ids';
import { identityOf } from '../../../domain/grants/totals';
import type { Work } from '../../context';
import { digestOf } from '../../digest';

export const LEAST_MS = 24 * 60 * 60 * 1000;

export const identityIn = (kind: GrantKind, terms: Terms) =>
  digestOf([kind, identityOf(terms), kind === 'campaign' ? terms.name : null]).slice(0, 32);

export function mangledIdentityIn(kind: GrantKind, terms: Terms): string | null {
  const playerId = terms.playerId && asSpreadsheetNumber(terms.playerId);
  return playerId === terms.playerId ? null : identityIn(kind, { ...terms, playerId });
}

/** Chips too are stored with their `end`. */
export const hasNotExpired = ({ context }: Work) =>
  sql<SqlBool>`${context.database.member(sql.ref('terms'), 'end')} > ${new Date().toISOString()}`;

/** The grants that a new one is compared with: not expired, under a day old, or still open. */
export const isCurrent = (work: Work) =>
  sql<SqlBool>`("createdAt" >= ${new Date(Date.now() - LEAST_MS).toISOString()}
    or status not in ('delivered', 'refused') or ${hasNotExpired(work)})`;
