import type { GrantKind } from '../../../domain/grants/columns';
import {
  ALREADY_GRANTED,
  ID_IN_DOUBT,
  type RowError,
  type RowRepeat,
} from '../../../domain/grants/wire';
import type { Work } from '../../context';
import { batchesOf } from '../../db/database';
import { restoreEntries } from '../../engine/audit/restores';
import { Refusal } from '../../refusal';
import { findDoubtfulIds } from './changedIds';
import { identityIn, isCurrent, LEAST_MS, ledger, type GrantRow } from './ledger';
import type { NewGrant } from './store';

type Earlier = Pick<
  GrantRow,
  'id' | 'createdAt' | 'createdBy' | 'status' | 'canceledAt' | 'outcome'
>;

const NOTES = {
  delivered: '',
  refused: '',
  pending: '. It is still pending',
  unknown: '. It waits to be settled',
};

const isCanceled = ({ canceledAt, outcome }: Earlier) =>
  canceledAt !== null || outcome === 'canceled';

function describe(grant: Earlier) {
  const when = grant.createdAt.slice(0, 16).replace('T', ' ');
  const note = isCanceled(grant) ? '. It was canceled' : NOTES[grant.status];
  return `granted on ${when} UTC by ${grant.createdBy}${note}`;
}

/** For each identity its latest grant that was not refused, and a canceled one only for want of another. */
async function findEarlier(work: Work, identities: string[], countsCanceled: boolean) {
  const found = new Map<string, Earlier>();
  for (const batch of batchesOf(identities)) {
    const grants = await ledger(work.db)
      .selectFrom('grants')
      .select(['identity', 'id', 'createdAt', 'createdBy', 'status', 'canceledAt', 'outcome'])
      .where('identity', 'in', batch)
      .where(isCurrent(work))
      .execute();
    const counted = grants
      .filter(({ status, canceledAt }) => (canceledAt ? countsCanceled : status !== 'refused'))
      .sort((a, b) => Number(isCanceled(b)) - Number(isCanceled(a)) || a.id - b.id);
    for (const grant of counted) found.set(grant.identity, grant);
  }
  return found;
}

function nothingSent(code: number, cause: string, errors: RowError[]): Refusal {
  const invalid = errors.filter(({ kind, idInDoubt }) => kind === 'invalid' && !idInDoubt);
  const others = invalid[0]
    ? ` Besides, ${invalid.length} rejected, such as row ${invalid[0].id}: ${invalid[0].message}.`
    : '';
  const advice = code === ALREADY_GRANTED ? '. Confirm to grant again.' : '';
  return new Refusal(409, `${cause}.${others} Nothing was sent${advice}`, {
    code,
    errors: Object.fromEntries(invalid.map(({ id, message }) => [`row ${id}`, message])),
  });
}

/**
 * A restored ledger lacks what was granted after its backup. So for a day, as for any repeat, a grant
 * that it does not know waits for a confirmation. This gives the cause while that holds.
 */
async function whyLedgerMayLack({ db }: Work): Promise<string | undefined> {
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

export interface Rows {
  kind: GrantKind;
  grants: NewGrant[];
  /** The rows that did not pass. */
  errors: RowError[];
  /** A form has no rows to correct afterwards, so one doubtful id holds back all of it. */
  isForm?: boolean;
}

/** Parts the grants into those to store and the rest. With a `refusal`, nothing may be stored. */
export async function sortOut(work: Work, offer: Rows, repeat?: boolean) {
  const { kind, grants, isForm } = offer;
  const rows = grants.map((grant) => ({ grant, identity: identityIn(kind, grant.terms) }));
  // Whoever makes a campaign anew, or picks another for a player, means to replace the canceled one.
  const isByHand = kind === 'campaign' || grants[0]?.campaignId !== undefined;
  const identities = rows.map(({ identity }) => identity);
  const earlier = await findEarlier(work, identities, !isByHand);
  const unseen = rows.flatMap(({ grant, identity }) => (earlier.has(identity) ? [] : grant));
  const doubts = await findDoubtfulIds(work, kind, unseen);
  const gap = repeat || kind === 'campaign' ? undefined : await whyLedgerMayLack(work);

  const [fresh, errors, repeats]: [NewGrant[], RowError[], RowRepeat[]] = [
    [],
    [...offer.errors],
    [],
  ];
  const firstRows = new Map<string, NewGrant>();
  for (const { grant, identity } of rows) {
    const [id, twin, same] = [grant.rowId, firstRows.get(identity), earlier.get(identity)];
    const [doubt, message] = [doubts.get(grant), same && !repeat && `Already ${describe(same)}`];
    if (twin) errors.push({ id, kind: 'invalid', message: `The same as row ${twin.rowId}` });
    else if (doubt) errors.push({ id, kind: 'invalid', message: doubt, idInDoubt: true });
    else if (message && same?.status === 'unknown')
      errors.push({ id, kind: 'unknown', message, grantId: same.id });
    else if (message) repeats.push({ id, message });
    // Confirming them together would grant the known repeats too.
    else if (gap && earlier.size > 0)
      errors.push({
        id,
        kind: 'invalid',
        message: `${gap}. Send it without the rows that were already granted`,
      });
    else if (gap) repeats.push({ id, message: gap, afterRestore: true });
    else fresh.push(same ? { ...grant, isRepeat: true } : grant);
    if (!twin) firstRows.set(identity, grant);
  }

  function refusal() {
    const [[doubt], [first]] = [doubts.values(), earlier.values()];
    if (doubt && (isForm || fresh.length === 0)) return nothingSent(ID_IN_DOUBT, doubt, errors);
    if (gap && !first && repeats.length > 0) return nothingSent(ALREADY_GRANTED, gap, errors);
    if (!first || fresh.length > 0) return undefined;
    const what =
      earlier.size === 1
        ? 'The same was already'
        : `All ${earlier.size} were already granted. One was`;
    return nothingSent(ALREADY_GRANTED, `${what} ${describe(first)}`, errors);
  }
  return { fresh, errors, repeats, refusal: refusal() };
}
