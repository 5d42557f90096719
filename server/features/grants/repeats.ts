import { saying, sentences, type Fault } from '../../../core/faults/fault';
import { isoOf } from '../../../core/time';
import type { Key } from '../../../core/values';
import { MAX_FAULTS } from '../../../core/wire';
import type { GrantKind } from '../../../domain/grants/columns';
import { grantFault } from '../../../domain/grants/faults';
import {
  ALREADY_GRANTED,
  faultIn,
  ID_IN_DOUBT,
  type Delivery,
  type RowError,
  type RowRepeat,
} from '../../../domain/grants/wire';
import type { Planning, Work } from '../../context';
import { batchesOf } from '../../db/database';
import { restoreEntries } from '../../engine/audit/chain';
import { forEachPaced, giveWay, remembering } from '../../pace';
import { Refusal, tooManyFaults } from '../../refusal';
import { idDoubter } from './doubtfulIds';
import { grantsIn, isCurrent, LEAST_MS, type GrantRow } from './ledger';
import type { NewGrant } from './store';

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

/** Says that a grant was given before. Rows that were granted together share one. */
interface Already extends ReturnType<typeof saying> {
  /** Of the earlier grant, if that waits to be settled. */
  grantId?: number;
}

/** For each grant its latest equal that was not refused, and a canceled one only for want of another. */
async function findEarlier(read: Planning, grants: NewGrant[], countsCanceled: boolean) {
  const [each, once] = [[] as (Already | undefined)[], remembering<Already>()];
  const unseen: NewGrant[] = [];
  let first: Earlier | undefined;
  function already(same: Earlier): Already {
    const { id, createdAt, createdBy, status } = same;
    const parts = [createdAt, createdBy, status, isCanceled(same)];
    const said = once(parts, () => saying(describe('repeat.granted', same)));
    return status === 'unknown' ? { ...said, grantId: id } : said;
  }
  for (const batch of batchesOf(grants)) {
    await giveWay();
    const equals = await grantsIn(read.db)
      .select(['identity', 'id', 'createdAt', 'createdBy', 'status', 'canceledAt', 'outcome'])
      .where(
        'identity',
        'in',
        batch.map(({ identity }) => identity),
      )
      .where(isCurrent(read))
      .execute();
    const counted = equals
      .filter(({ status, canceledAt }) => (canceledAt ? countsCanceled : status !== 'refused'))
      .sort((a, b) => Number(isCanceled(b)) - Number(isCanceled(a)) || a.id - b.id);
    const found = new Map(counted.map((equal) => [equal.identity, equal]));
    for (const grant of batch) {
      const same = found.get(grant.identity);
      first ??= same;
      each.push(same && already(same));
      if (!same) unseen.push(grant);
    }
    read.progress.advance(batch.length);
  }
  return { each, first, unseen };
}

const byRow = (errors: RowError[]) =>
  Object.fromEntries(errors.map((row) => [`row ${row.id}`, faultIn(row)]));

/** Nothing is granted of a call with more invalid rows than an answer lists. */
export function whyNotReadOn(invalid: RowError[]): Refusal | undefined {
  const first = invalid.length > MAX_FAULTS && invalid[0];
  if (!first) return undefined;
  return tooManyFaults(
    grantFault('grant.atRow', { row: first.id, cause: faultIn(first) }),
    byRow(invalid),
  );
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
  return new Refusal(409, sentences(said), { code, errors: byRow(invalid) });
}

/**
 * A restored ledger lacks what was granted after its backup. So for a day, as for any repeat, a grant
 * that it does not know waits for a confirmation. This gives the cause while that holds.
 */
async function whyLedgerMayLack({ db }: Work): Promise<Fault | undefined> {
  const since = isoOf(Date.now() - LEAST_MS);
  const restore = await restoreEntries(db)
    .where('at', '>', since)
    .orderBy('id', 'desc')
    .executeTakeFirst();
  const when = restore?.at.slice(0, 16).replace('T', ' ');
  return when ? grantFault('repeat.restored', { time: when }) : undefined;
}

export interface Rows {
  kind: GrantKind;
  /** No two of them are the same. */
  grants: NewGrant[];
  /** The rows that did not pass. */
  errors: RowError[];
  /** A form has no rows to correct afterwards, so one doubtful id holds back all of it. */
  isForm?: boolean;
}

/** Repeats of which the same is said, as they are kept for the idempotency key. */
export type RepeatRun = RowRepeat & { also?: Key[] };

export function* repeatsIn(runs: RepeatRun[]): Generator<RowRepeat> {
  for (const { also = [], ...first } of runs) {
    yield first;
    for (const id of also) yield { ...first, id };
  }
}

/**
 * Parts the grants into those to store and the rest. With a `refusal`, nothing may be stored, and
 * with `stop`, not all were looked at.
 */
export async function sortOut(read: Planning, offer: Rows, repeat?: boolean) {
  const { kind, grants, isForm } = offer;
  read.progress.expect(grants.length);
  // Whoever makes a campaign anew, or picks another for a player, means to replace the canceled one.
  const isByHand = kind === 'campaign' || grants[0]?.campaignId !== undefined;
  const { each: earlier, first, unseen } = await findEarlier(read, grants, !isByHand);
  const doubtOf = await idDoubter(read, kind, unseen);
  const gap = repeat || kind === 'campaign' ? undefined : await whyLedgerMayLack(read);
  const afterRestore = gap && { ...saying(gap), afterRestore: true as const };

  const [fresh, repeats]: [NewGrant[], RepeatRun[]] = [[], []];
  const [errors, invalid] = [[...offer.errors], [...offer.errors]];
  let firstDoubt: Fault | undefined;
  function reject(id: Key, fault: Fault, more?: { idInDoubt: true }) {
    if (invalid.length > MAX_FAULTS) return;
    const error: RowError = { id, kind: 'invalid', ...saying(fault), ...more };
    errors.push(error);
    invalid.push(error);
  }
  function leaveOut(id: Key, said: Omit<RowRepeat, 'id'>) {
    const run = repeats.at(-1);
    if (run && run.fault === said.fault) (run.also ??= []).push(id);
    else repeats.push({ id, ...said });
  }
  await forEachPaced(grants.entries(), ([index, grant]) => {
    const [id, same] = [grant.rowId, earlier[index]];
    const doubt = same ? undefined : doubtOf(grant);
    firstDoubt ??= doubt;
    if (doubt) reject(id, doubt, { idInDoubt: true });
    else if (same?.grantId && !repeat) errors.push({ id, kind: 'unknown', ...same });
    else if (same && !repeat) leaveOut(id, same);
    // Confirming them together would grant the known repeats too.
    else if (gap && first) reject(id, sentences([gap, grantFault('repeat.leaveOut')]));
    else if (afterRestore) leaveOut(id, afterRestore);
    else fresh.push(same ? { ...grant, isRepeat: true } : grant);
  });

  const stop = whyNotReadOn(invalid);
  function refusal() {
    if (firstDoubt && (isForm || stop || fresh.length === 0))
      return nothingSent(ID_IN_DOUBT, firstDoubt, invalid);
    if (gap && !first && repeats.length > 0) return nothingSent(ALREADY_GRANTED, gap, invalid);
    if (stop || !first || fresh.length > 0) return stop;
    const count = grants.length - unseen.length;
    const cause = describe(count === 1 ? 'repeat.same' : 'repeat.all', first, count);
    return nothingSent(ALREADY_GRANTED, cause, invalid);
  }
  return { fresh, errors, repeats, stop, refusal: refusal() };
}
