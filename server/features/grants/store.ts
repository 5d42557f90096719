import { randomUUID } from 'node:crypto';
import type { Key } from '../../../core/values';
import type { GrantKind } from '../../../domain/grants/columns';
import type { Planning } from '../../context';
import { insertRows } from '../../db/database';
import { madeUp, timeAhead, type Plan } from '../../engine/planning';
import { effectOf } from './delivery';
import { campaignFinder } from './importedCampaigns';
import { GRANTS, identityIn, ledger, mangledIdentityIn, termsOf, type GrantRow } from './ledger';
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

/** Plans to store grants as pending, and to queue those that wait for no campaign. */
export async function planGrants(
  work: Planning,
  kind: GrantKind,
  grants: NewGrant[],
  batch: string,
): Promise<Plan> {
  const { db, actor, now } = work;
  const waiting = new Set<GrantRow>();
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
      reference = madeUp(work, randomUUID()),
      campaignId,
    }: Partial<NewGrant> & Pick<NewGrant, 'terms'>,
  ) {
    const end = terms.minutes ? timeAhead(work, terms.minutes * 60_000) : terms.end;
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

      inDoubt: 0,

      campaignId: campaignId ?? null,
      code: null,
      outcome: null,
      roundsLeft: null,
      canceledAt: null,
      createdAt: now,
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
      if (status !== 'delivered') waiting.add(Object.assign(row, { reason }));
    }
  } else for (const grant of grants) add(kind, grant);
  const items = rows.map((row) => ({
    resource: `${row.kind}-grants`,
    key: String(row.id),
    before: null,
    after: { reference: row.reference, ...termsOf(row) },
  }));
  return {
    event: {
      resource: `${kind}-grants`,
      key: rows.length === 1 ? items[0]?.key : undefined,
      items,
    },
    effects: rows.filter((row) => !waiting.has(row)).map(effectOf),
    write: (writing) =>
      insertRows(
        writing.db,
        GRANTS.name,
        rows.map((row) => ({ ...row })),
      ),
  };
}
