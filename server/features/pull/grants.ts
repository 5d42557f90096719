import type { AuditItem } from '../../../core/audit/wire';
import { pick, sameValue } from '../../../core/values';
import type { Terms } from '../../../domain/grants/columns';
import { grantFault } from '../../../domain/grants/faults';
import { eraserOf } from '../../../domain/players/eraser';
import type { Player } from '../../../domain/players/wire';
import type { Planning } from '../../context';
import { batchesOf, writeBatches } from '../../db/database';
import type { Plan } from '../../engine/planning';
import { erasedAmong } from '../erasure/store';
import {
  because,
  GRANTS,
  grantsIn,
  identityIn,
  lastGrantId,
  mangledIdentityIn,
  termsOf,
  type GrantRow,
} from '../grants/ledger';
import { notBrought, type Found } from './findings';
import { PULL } from './marks';

/** A grant that the source has made. It is never pending, so nothing sends it. */
export interface PulledGrant extends Pick<
  GrantRow,
  'kind' | 'reference' | 'code' | 'outcome' | 'roundsLeft'
> {
  source: string;
  status: Exclude<GrantRow['status'], 'pending'>;
  terms: Terms & { operatorId: number };
  isCanceled: boolean;
  createdAt?: string;
}

const reasonFor = ({ status }: PulledGrant) =>
  because(status === 'delivered' ? null : grantFault('delivery.notThere'));

const termsIn = ({ kind, terms }: PulledGrant) => ({
  terms: JSON.stringify(terms),
  identity: identityIn(kind, terms),
  mangled: mangledIdentityIn(kind, terms),
});

function newRow(grant: PulledGrant, id: number, now: string): GrantRow {
  const { kind, reference, code, outcome, roundsLeft, status, terms } = grant;
  return {
    id,
    kind,
    reference,
    code,
    outcome,
    roundsLeft,
    status,
    ...termsIn(grant),
    ...reasonFor(grant),
    operatorId: terms.operatorId,
    playerId: terms.playerId ?? null,
    inDoubt: Number(status === 'unknown'),
    campaignId: null,
    promotionId: null,
    costEUR: null,
    isUndated: Number(!grant.createdAt),
    cancelState: null,
    cancelFault: null,
    canceledAt: grant.isCanceled ? now : null,
    createdAt: grant.createdAt ?? now,
    createdBy: PULL,
    batch: PULL,
    rowId: JSON.stringify(reference),
  };
}

/** A grant only moves forward. A cancel or an outcome that is known here did happen. */
function advanced(stored: GrantRow, grant: PulledGrant, now: string): GrantRow {
  const hasEnded = stored.outcome !== null && stored.outcome !== 'active';
  const left = Math.min(stored.roundsLeft ?? Infinity, grant.roundsLeft ?? Infinity);
  const isSettled = stored.status === 'unknown' && grant.status !== 'unknown';
  return {
    ...stored,
    ...termsIn(grant),
    ...(isSettled && { status: grant.status, ...reasonFor(grant) }),
    code: stored.code ?? grant.code,
    outcome: hasEnded ? stored.outcome : (grant.outcome ?? stored.outcome),
    roundsLeft: left === Infinity ? null : left,
    canceledAt: stored.canceledAt ?? (grant.isCanceled ? now : null),
  };
}

const audited = (row: GrantRow) => ({
  ...termsOf(row),
  ...pick(row, ['reference', 'status', 'outcome', 'roundsLeft', 'canceledAt']),
});

/** Plans to add some hundreds of grants to the ledger, or to bring them up to date. */
export async function planGrants({ context, db, now }: Planning, grants: PulledGrant[]) {
  const references = ['', ...grants.map(({ reference }) => reference)];
  const known = await grantsIn(db).selectAll().where('reference', 'in', references).execute();
  const stored = new Map(known.map((row) => [row.reference, row]));
  const [rows, items, found] = [[] as GrantRow[], [] as AuditItem[], [] as Found[]];
  let lastId = await lastGrantId(db);
  // The source still has the names, and cannot say when it learned them.
  const isErased = await erasedAmong(context, [0]);
  for (const given of grants) {
    const terms = isErased(given.terms, 0)
      ? eraserOf(given.terms as Player).inRecord(given.terms)
      : given.terms;
    const [grant, { source, kind, reference }] = [{ ...given, terms }, given];
    const before = stored.get(reference);
    const isOwn = { batch: PULL, kind, operatorId: terms.operatorId };
    if (before && !sameValue(pick(before, Object.keys(isOwn)), isOwn)) {
      found.push({ ...notBrought('another grant has this reference'), source });
      continue;
    }
    const row = before ? advanced(before, grant, now) : newRow(grant, ++lastId, now);
    if (sameValue({ ...before }, row)) continue;
    stored.set(reference, row);
    rows.push(row);
    const [resource, key] = [`${kind}-grants`, String(row.id)];
    items.push({ resource, key, before: before ? audited(before) : null, after: audited(row) });
  }
  const overwrite = Object.keys(GRANTS.columns).filter((name) => name !== 'id');
  const plan: Plan = {
    event: items[0] && { resource: items[0].resource, items },
    write: (work) =>
      writeBatches(work.db, GRANTS.name, batchesOf(rows, overwrite.length + 1), { overwrite }),
  };
  return { plan, found };
}
