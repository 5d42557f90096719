import { sql } from 'kysely';
import { saying, sentences, type Fault } from '../../../core/faults/fault';
import type { GrantKind } from '../../../domain/grants/columns';
import { grantFault } from '../../../domain/grants/faults';
import {
  bySavedForm,
  byUnpaddedForm,
  changedIdText,
  hasOneBar,
  KEPT_DIGITS,
  mayBeChanged,
} from '../../../domain/grants/readGrant';
import {
  ALREADY_GRANTED,
  faultIn,
  ID_IN_DOUBT,
  type Delivery,
  type RowError,
  type RowRepeat,
} from '../../../domain/grants/wire';
import type { Work } from '../../context';
import { batchesOf } from '../../db/database';
import { restoreEntries } from '../../engine/audit/chain';
import { Refusal } from '../../refusal';
import { grantsIn, identityIn, isCurrent, LEAST_MS, type GrantRow } from './ledger';
import type { NewGrant } from './store';

const idOf = ({ terms }: NewGrant) => terms.playerId ?? '';

/** Ids that a spreadsheet would change. A refused grant shows how its id is written too. */
const fragileIds = (work: Work, operatorId: number) =>
  grantsIn(work.db)
    .select(['kind', 'playerId'])
    .where('mangled', '>', '')
    .where('operatorId', '=', operatorId)
    .where(isCurrent(work))
    .$narrowType<{ playerId: string }>()
    .execute();

/** Whether the operator is known to have players with this many digits and no zero in front. */
const hasPlainIds = ({ db }: Work, operatorId: number, digits: number) =>
  grantsIn(db)
    .select('id')
    .where((eb) => eb.between('playerId', '1'.padEnd(digits, '0'), '9'.repeat(digits)))
    .where(sql`length("playerId")`, '=', digits)
    .where((eb) => eb.and({ operatorId, status: 'delivered', canceledAt: null }))
    .limit(1)
    .executeTakeFirst();

/**
 * A row that failed the first time left no id to compare with, and may come by itself. What shows
 * then is its shape: too short for the operator's ids, or with zeros for its last digits.
 */
async function oddShapes(work: Work, operatorId: number, ids: string[], known: Set<string>) {
  const odd = new Map<number, string>();
  // A new id that is whole shows that no spreadsheet was at work.
  if ([...bySavedForm(ids).values()].some((id) => !known.has(id))) return odd;
  const examples = [...known].sort();
  for (const digits of new Set(ids.filter(mayBeChanged).map(({ length }) => length))) {
    const isLong = digits > KEPT_DIGITS;
    const example = examples.find((id) =>
      isLong ? id.length === digits : id.length > digits && id.startsWith('0'),
    );
    if (example && (isLong || !(await hasPlainIds(work, operatorId, digits))))
      odd.set(digits, example);
  }
  return odd;
}

/** The grants whose player's id a spreadsheet may have changed, each with the cause. */
async function findChangedIds(work: Work, kind: GrantKind, grants: NewGrant[]) {
  const suspects = grants.filter((grant) => !grant.idIsExact && mayBeChanged(idOf(grant)));
  const causes = new Map<NewGrant, Fault>();
  for (const operatorId of new Set(suspects.map(({ terms }) => terms.operatorId))) {
    const isOwn = ({ terms }: NewGrant) => terms.operatorId === operatorId;
    const fragile = await fragileIds(work, operatorId);
    const ids = grants.filter(isOwn).map(idOf);
    const originals = new Map([
      ...byUnpaddedForm(ids),
      ...bySavedForm(fragile.map(({ playerId }) => playerId).sort()),
    ]);
    const known = new Set(fragile.flatMap((each) => (each.kind === kind ? each.playerId : [])));
    const odd = await oddShapes(work, operatorId, ids, known);
    for (const grant of suspects.filter(isOwn)) {
      const id = idOf(grant);
      const [original, example] = [originals.get(id), odd.get(id.length)];
      // One changed id shows that all the others may have been.
      if (original) return new Map(suspects.map((each) => [each, changedIdText(id, original)]));
      if (example) causes.set(grant, changedIdText(id, example));
    }
  }
  return causes;
}

/** The grants that are held until someone confirms their player's id, each with the cause. */
async function findDoubtfulIds(work: Work, kind: GrantKind, grants: NewGrant[]) {
  const causes = await findChangedIds(work, kind, grants);
  for (const grant of grants.filter((each) => !each.idIsExact && hasOneBar(idOf(each)))) {
    causes.set(grant, grantFault('grant.idLikeList', { id: idOf(grant) }));
  }
  return causes;
}

type Earlier = Pick<
  GrantRow,
  'id' | 'createdAt' | 'createdBy' | 'status' | 'canceledAt' | 'outcome'
>;

const NOTES: Partial<Record<Delivery, Fault>> = {
  pending: grantFault('repeat.pending'),
  unknown: grantFault('repeat.unsettled'),
};

const isCanceled = ({ canceledAt, outcome }: Earlier) =>
  canceledAt !== null || outcome === 'canceled';

/** Says when and by whom it was granted, and what has become of it. */
function describe(key: 'repeat.granted' | 'repeat.same' | 'repeat.all', grant: Earlier, count = 1) {
  const time = grant.createdAt.slice(0, 16).replace('T', ' ');
  const granted = grantFault(key, { time, user: grant.createdBy, count });
  const note = isCanceled(grant) ? grantFault('repeat.canceled') : NOTES[grant.status];
  return note ? sentences([granted, note]) : granted;
}

/** For each identity its latest grant that was not refused, and a canceled one only for want of another. */
async function findEarlier(work: Work, identities: string[], countsCanceled: boolean) {
  const found = new Map<string, Earlier>();
  for (const batch of batchesOf(identities)) {
    const grants = await grantsIn(work.db)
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

function nothingSent(code: number, cause: Fault, errors: RowError[]): Refusal {
  const invalid = errors.filter(({ kind, idInDoubt }) => kind === 'invalid' && !idInDoubt);
  const [first] = invalid;
  const said = [cause];
  if (first)
    said.push(
      grantFault('repeat.besides', { count: invalid.length, row: first.id, cause: faultIn(first) }),
    );
  said.push(grantFault('repeat.nothingSent'));
  if (code === ALREADY_GRANTED) said.push(grantFault('repeat.confirm'));
  return new Refusal(409, sentences(said), {
    code,
    errors: Object.fromEntries(invalid.map((row) => [`row ${row.id}`, faultIn(row)])),
  });
}

/**
 * A restored ledger lacks what was granted after its backup. So for a day, as for any repeat, a grant
 * that it does not know waits for a confirmation. This gives the cause while that holds.
 */
async function whyLedgerMayLack({ db }: Work): Promise<Fault | undefined> {
  const since = new Date(Date.now() - LEAST_MS).toISOString();
  const restore = await restoreEntries(db)
    .where('at', '>', since)
    .orderBy('id', 'desc')
    .executeTakeFirst();
  const when = restore?.at.slice(0, 16).replace('T', ' ');
  return when ? grantFault('repeat.restored', { time: when }) : undefined;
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

  const [fresh, repeats]: [NewGrant[], RowRepeat[]] = [[], []];
  const errors = [...offer.errors];
  const firstRows = new Map<string, NewGrant>();
  for (const { grant, identity } of rows) {
    const [id, twin, same] = [grant.rowId, firstRows.get(identity), earlier.get(identity)];
    const doubt = doubts.get(grant);
    const already = same && !repeat && saying(describe('repeat.granted', same));
    const invalid = (fault: Fault): RowError => ({ id, kind: 'invalid', ...saying(fault) });
    if (twin) errors.push(invalid(grantFault('repeat.twin', { row: twin.rowId })));
    else if (doubt) errors.push({ ...invalid(doubt), idInDoubt: true });
    else if (already && same?.status === 'unknown')
      errors.push({ id, kind: 'unknown', ...already, grantId: same.id });
    else if (already) repeats.push({ id, ...already });
    // Confirming them together would grant the known repeats too.
    else if (gap && earlier.size > 0)
      errors.push(invalid(sentences([gap, grantFault('repeat.leaveOut')])));
    else if (gap) repeats.push({ id, ...saying(gap), afterRestore: true });
    else fresh.push(same ? { ...grant, isRepeat: true } : grant);
    if (!twin) firstRows.set(identity, grant);
  }

  function refusal() {
    const [[doubt], [first]] = [doubts.values(), earlier.values()];
    if (doubt && (isForm || fresh.length === 0)) return nothingSent(ID_IN_DOUBT, doubt, errors);
    if (gap && !first && repeats.length > 0) return nothingSent(ALREADY_GRANTED, gap, errors);
    if (!first || fresh.length > 0) return undefined;
    const key = earlier.size === 1 ? 'repeat.same' : 'repeat.all';
    return nothingSent(ALREADY_GRANTED, describe(key, first, earlier.size), errors);
  }
  return { fresh, errors, repeats, refusal: refusal() };
}
