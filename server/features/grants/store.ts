import { randomUUID } from 'node:crypto';
import type { GrantKind } from '../../../domain/grants/columns';
import type { Key } from '../../../core/values';
import { appendAudit, type AuditEvent } from '../../engine/audit/chain';
import type { Work } from '../../context';
import { insertRows } from '../../db/database';
import { identityIn, mangledIdentityIn } from './identity';
import { campaignFinder } from './importedCampaigns';
import { GRANTS, ledger, termsOf, type GrantRow } from './ledger';
import type { Resolved } from './resolve';

export interface NewGrant {
  terms: Resolved;
  rowId: Key;
  reference?: string;
  /** A delivered campaign. A Tom Horn grant without one joins that of its file. */
  campaignId?: number;
  /** The caller has confirmed the player's id. */
  idIsExact?: boolean;
  /** The caller has confirmed that the player gets the same again. */
  isRepeat?: boolean;
}

/** Stores grants as pending, with one audit entry. Call it inside `auditedTransaction`. */
export async function storeGrants(
  work: Work,
  kind: GrantKind,
  grants: NewGrant[],
  event: Pick<AuditEvent, 'reason' | 'address'>,
): Promise<string> {
  const { db, actor } = work;
  const [batch, now] = [randomUUID(), new Date()];
  // No row is ever removed, and audited writers run one at a time.
  const last = await ledger(db)
    .selectFrom('grants')
    .select((eb) => eb.fn.max('id').as('id'))
    .executeTakeFirst();
  const rows: GrantRow[] = [];

  function add(
    own: GrantKind,
    {
      terms,
      rowId,
      reference = randomUUID(),
      campaignId,
    }: Partial<NewGrant> & Pick<NewGrant, 'terms'>,
  ) {
    const end = terms.minutes
      ? new Date(now.getTime() + terms.minutes * 60_000).toISOString()
      : terms.end;
    const row: GrantRow = {
      id: (last?.id ?? 0) + rows.length + 1,
      reference,
      kind: own,
      operatorId: terms.operatorId,
      playerId: terms.playerId ?? null,
      terms: JSON.stringify({ ...terms, end }),
      identity: identityIn(own, terms),
      mangled: mangledIdentityIn(own, terms),
      status: 'pending',
      reason: null,
      attempts: 0,
      inDoubt: 0,
      dueAt: now.getTime(),
      campaignId: campaignId ?? null,
      code: null,
      outcome: null,
      roundsLeft: null,
      canceledAt: null,
      createdAt: now.toISOString(),
      createdBy: actor.username,
      batch,
      rowId: rowId === undefined ? null : JSON.stringify(rowId),
    };
    rows.push(row);
    return row;
  }

  if (kind === 'tomhorn' && !grants[0]?.campaignId) {
    const campaignFor = await campaignFinder(work, (terms) => add('campaign', { terms }));
    for (const grant of grants) {
      const { id, status, reason } = campaignFor(grant);
      const row = add(kind, { ...grant, campaignId: id });
      if (status !== 'delivered') Object.assign(row, { dueAt: null, reason });
    }
  } else for (const grant of grants) add(kind, grant);
  await insertRows(
    db,
    GRANTS.name,
    rows.map((row) => ({ ...row })),
  );
  await appendAudit(db, {
    ...event,
    actor,
    action: 'grant',
    resource: `${kind}-grants`,
    key: rows.length === 1 ? String(rows[0]?.id) : undefined,
    items: rows.map((row) => ({
      resource: `${row.kind}-grants`,
      key: String(row.id),
      before: null,
      after: { reference: row.reference, ...termsOf(row) },
    })),
  });
  return batch;
}
