import { randomUUID } from 'node:crypto';
import type { GrantKind } from '../../../core/grants/columns';
import type { Key } from '../../../core/values';
import { appendAudit, type AuditEvent } from '../../audit/chain';
import type { Work } from '../../context';
import { insertRows } from '../../db/database';
import { GRANTS, ledger, termsOf, type GrantRow } from './ledger';
import { identityIn, mangledIdentityIn } from './repeats';
import type { Resolved } from './resolve';

export interface NewGrant {
  terms: Resolved;
  rowId: Key;
  reference?: string;
  /** A delivered campaign. A Tom Horn grant without one gets a new one. */
  campaignId?: number;
}

/** Stores grants as pending, with one audit entry. Call it inside `auditedTransaction`. */
export async function storeGrants(
  { db, actor }: Work,
  kind: GrantKind,
  grants: NewGrant[],
  event: Pick<AuditEvent, 'reason' | 'address'>,
): Promise<string> {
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

  // Rows that differ only in the player share a campaign.
  const campaigns = new Map<string, number>();
  function campaignFor(ofPlayer: Resolved) {
    const terms = { ...ofPlayer, playerId: undefined };
    const key = JSON.stringify(terms);
    const name = `Import ${now.toISOString().slice(0, 10)} ${batch.slice(0, 8)} ${campaigns.size + 1}`;
    if (!campaigns.has(key)) campaigns.set(key, add('campaign', { terms: { ...terms, name } }).id);
    return campaigns.get(key);
  }

  for (const grant of grants) {
    if (kind !== 'tomhorn' || grant.campaignId) add(kind, grant);
    else add(kind, { ...grant, campaignId: campaignFor(grant.terms) }).dueAt = null;
  }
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
