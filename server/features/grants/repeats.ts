import type { GrantKind, Terms } from '../../../core/grants/columns';
import { identityOf } from '../../../core/grants/totals';
import { ALREADY_GRANTED } from '../../../core/grants/wire';
import { batchesOf, type Db } from '../../db/database';
import { digestOf } from '../../digest';
import { HttpError } from '../../http/errors';
import { deliveryOf, ledger, type GrantRow } from './ledger';

const WINDOW_MS = 24 * 60 * 60 * 1000;

export const identityIn = (kind: GrantKind, terms: Terms) =>
  digestOf([kind, identityOf(terms), kind === 'campaign' ? terms.name : null]).slice(0, 32);

const NOTES = {
  delivered: '',
  refused: '',
  pending: ', and is still pending',
  unknown: ', and waits to be settled',
};

function describe(grant: Pick<GrantRow, 'createdAt' | 'createdBy' | 'status'>) {
  const when = grant.createdAt.slice(0, 16).replace('T', ' ');
  return `granted on ${when} UTC by ${grant.createdBy}${NOTES[deliveryOf(grant)]}`;
}

/**
 * By identity: when and by whom the same was granted in the last 24 hours, or longer ago if it is
 * still pending or unknown. What was refused or canceled does not count.
 */
export async function findRepeats(db: Db, identities: string[]): Promise<Map<string, string>> {
  const since = new Date(Date.now() - WINDOW_MS).toISOString();
  const found = new Map<string, string>();
  for (const batch of batchesOf(identities)) {
    const grants = await ledger(db)
      .selectFrom('grants')
      .select(['identity', 'createdAt', 'createdBy', 'status'])
      .where('identity', 'in', batch)
      .where('status', '<>', 'refused')
      .where('canceledAt', 'is', null)
      .where((eb) => eb.or([eb('createdAt', '>=', since), eb('status', '<>', 'delivered')]))
      .execute();
    grants.sort((a, b) => a.createdAt.localeCompare(b.createdAt));
    for (const grant of grants) found.set(grant.identity, describe(grant));
  }
  return found;
}

export function alreadyGranted(count: number, first: string): HttpError {
  const what =
    count === 1
      ? `The same was already ${first}`
      : `All ${count} were already granted. The first was ${first}`;
  return new HttpError(409, `${what}. Nothing was sent. Confirm to grant again.`, {
    code: ALREADY_GRANTED,
  });
}
