import { restoreEntries } from '../../engine/audit/restores';
import type { Work } from '../../context';
import { LEAST_MS } from './identity';

/**
 * A restored ledger lacks what was granted after its backup. So for a day, as for any repeat, a grant
 * that it does not know waits for a confirmation. This gives the cause while that holds.
 */
export async function whyLedgerMayLack({ db }: Work): Promise<string | undefined> {
  const since = new Date(Date.now() - LEAST_MS).toISOString();
  const restore = await restoreEntries(db)
    .where('at', '>', since)
    .orderBy('id', 'desc')
    .executeTakeFirst();
  const when = restore?.at.slice(0, 16).replace('T', ' ');
  return (
    when &&
    `The data was restored from a backup on ${when} UTC, so the latest grants may be missing here. Ask the provider whether this was granted`
  );
}
