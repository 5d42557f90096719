import type { GrantKind, Terms } from '../../../core/grants/columns';
import { asSpreadsheetNumber, identityOf } from '../../../core/grants/totals';
import { ALREADY_GRANTED, type RowError, type RowRepeat } from '../../../core/grants/wire';
import type { Work } from '../../context';
import { batchesOf, type Db } from '../../db/database';
import { digestOf } from '../../digest';
import { HttpError } from '../../http/errors';
import { deliveryOf, ledger, type GrantRow } from './ledger';

const WINDOW_MS = 24 * 60 * 60 * 1000;
const RESTORE_IDS = "Restore them, or remove that player's row and check again";

export const identityIn = (kind: GrantKind, terms: Terms) =>
  digestOf([kind, identityOf(terms), kind === 'campaign' ? terms.name : null]).slice(0, 32);

export function mangledIdentityIn(kind: GrantKind, terms: Terms): string | null {
  const playerId = terms.playerId && asSpreadsheetNumber(terms.playerId);
  return playerId === terms.playerId ? null : identityIn(kind, { ...terms, playerId });
}

type Earlier = Pick<GrantRow, 'id' | 'playerId' | 'createdAt' | 'createdBy' | 'status'>;

const NOTES = {
  delivered: '',
  refused: '',
  pending: ', and is still pending',
  unknown: ', and waits to be settled',
};

function describe(grant: Earlier) {
  const when = grant.createdAt.slice(0, 16).replace('T', ' ');
  return `granted on ${when} UTC by ${grant.createdBy}${NOTES[deliveryOf(grant)]}`;
}

/**
 * The latest grant for each identity since that time, or from longer ago if it is still
 * pending or unknown. What was refused or canceled does not count.
 */
async function findEarlier(
  db: Db,
  column: 'identity' | 'mangled',
  identities: string[],
  since: string,
) {
  const found = new Map<string | null, Earlier>();
  for (const batch of batchesOf(identities)) {
    const grants = await ledger(db)
      .selectFrom('grants')
      .select([column, 'id', 'playerId', 'createdAt', 'createdBy', 'status'])
      .where(column, 'in', batch)
      .where('status', '<>', 'refused')
      .where('canceledAt', 'is', null)
      .where((eb) => eb.or([eb('createdAt', '>=', since), eb('status', '<>', 'delivered')]))
      .execute();
    for (const grant of grants.sort((a, b) => a.id - b.id)) found.set(grant[column], grant);
  }
  return found;
}

function alreadyGranted(cause: string, errors: RowError[]): HttpError {
  const invalid = errors.filter(({ kind }) => kind === 'invalid');
  const others = invalid[0]
    ? ` Besides, ${invalid.length} rejected, such as row ${invalid[0].id}: ${invalid[0].message}.`
    : '';
  return new HttpError(409, `${cause}.${others} Nothing was sent. Confirm to grant again.`, {
    code: ALREADY_GRANTED,
    errors: Object.fromEntries(invalid.map(({ id, message }) => [`row ${id}`, message])),
  });
}

interface Rows<Grant> {
  kind: GrantKind;
  grants: Grant[];
  errors: RowError[];
}

/** Parts the grants into those to store and the rest. `refusal` is the answer if none is left. */
export async function sortOut<
  Grant extends { terms: Terms; rowId: RowError['id']; campaignId?: number },
>({ db }: Work, { kind, grants, errors: invalid }: Rows<Grant>, repeat?: boolean) {
  const rows = grants.map((grant) => ({ grant, identity: identityIn(kind, grant.terms) }));
  const identities = repeat ? [] : rows.map(({ identity }) => identity);
  // A player has a place in a campaign once, however long ago it was given.
  const since = new Date(grants[0]?.campaignId ? 0 : Date.now() - WINDOW_MS).toISOString();
  const earlier = await findEarlier(db, 'identity', identities, since);
  const unseen = identities.filter((each) => !earlier.has(each));
  const [changed] = (await findEarlier(db, 'mangled', unseen, since)).values();
  // One changed id shows that the others may have been, also in rows that failed the first time.
  const doubt =
    changed &&
    `A spreadsheet may have changed the ids: ${asSpreadsheetNumber(changed.playerId ?? '')} would get what ${changed.playerId} was ${describe(changed)}`;
  // They are no repeats, since confirming those must not pay these too.
  const held: RowError[] = [];

  const [fresh, errors, repeats]: [Grant[], RowError[], RowRepeat[]] = [[], [...invalid], []];
  const firstRows = new Map<string, Grant>();
  for (const { grant, identity } of rows) {
    const [id, twin, same] = [grant.rowId, firstRows.get(identity), earlier.get(identity)];
    const message = same && `Already ${describe(same)}`;
    if (twin) errors.push({ id, kind: 'invalid', message: `The same as row ${twin.rowId}` });
    else if (message && same.status === 'unknown')
      errors.push({ id, kind: 'unknown', message, grantId: same.id });
    else if (message) repeats.push({ id, message });
    else if (doubt && /^\d+$/.test(grant.terms.playerId ?? ''))
      held.push({ id, kind: 'invalid', message: `${doubt}. ${RESTORE_IDS}` });
    else fresh.push(grant);
    if (!twin) firstRows.set(identity, grant);
  }

  const [first] = earlier.values();
  const what =
    earlier.size === 1
      ? 'The same was already'
      : `All ${earlier.size} were already granted. One was`;
  const cause = doubt ?? (first && `${what} ${describe(first)}`);
  const refusal = cause ? alreadyGranted(cause, errors) : undefined;
  return { fresh, errors: [...errors, ...held], repeats, refusal };
}
