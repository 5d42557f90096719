import { randomUUID } from 'node:crypto';
import { plainDigits } from '../../../core/numbers';
import type { Key } from '../../../core/values';
import type { GrantKind, Terms } from '../../../domain/grants/columns';
import { identityOf } from '../../../domain/grants/totals';
import type { Planning, Work } from '../../context';
import { insertRows } from '../../db/database';
import { madeUp, timeAhead, type Plan } from '../../engine/planning';
import { effectOf } from './delivery';
import {
  because,
  GRANTS,
  grantsIn,
  hasNotExpired,
  identityIn,
  lastGrantId,
  mangledIdentityIn,
  termsOf,
  type GrantRow,
} from './ledger';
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
  const lastId = await lastGrantId(db);
  const rows: GrantRow[] = [];

  function add(own: GrantKind, grant: Partial<NewGrant> & Pick<NewGrant, 'terms'>) {
    const { terms, rowId, reference = madeUp(work, randomUUID()), campaignId } = grant;
    const end = terms.minutes ? timeAhead(work, terms.minutes * 60_000) : terms.end;
    const row: GrantRow = {
      id: lastId + rows.length + 1,
      reference,
      kind: own,
      operatorId: terms.operatorId,
      playerId: terms.playerId ?? null,
      terms: JSON.stringify({ ...terms, end }),
      identity: identityIn(own, terms),
      mangled: mangledIdentityIn(own, terms),
      status: 'pending',
      ...because(null),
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
      const { id, status, reason, reasonFault } = campaignFor(grant);
      const row = add(kind, { ...grant, campaignId: id });
      if (status !== 'delivered') waiting.add(Object.assign(row, { reason, reasonFault }));
    }
  } else for (const grant of grants) add(kind, grant);
  const items = rows.map((row) => ({
    resource: `${row.kind}-grants`,
    key: String(row.id),
    before: null,
    after: { reference: row.reference, ...termsOf(row) },
  }));
  const key = rows.length === 1 ? items[0]?.key : undefined;
  return {
    event: { resource: `${kind}-grants`, key, items },
    effects: rows.filter((row) => !waiting.has(row)).map(effectOf),
    write: (writing) => insertRows(writing.db, GRANTS.name, rows),
  };
}

function nameOf({ game, count, stake, value, currency, start = '' }: Terms) {
  const amount = plainDigits(value ?? stake ?? 0);
  return `${game} ${count ? `${count} x ` : ''}${amount} ${currency} ${start.slice(0, 10)}`;
}

/**
 * Gives the Tom Horn campaign for an imported row: the one that a file made for these terms, in this
 * call or an earlier one, or else a new one from `create`.
 */
async function campaignFinder(work: Work, create: (terms: Resolved) => GrantRow) {
  const made = await grantsIn(work.db)
    .selectAll()
    .where((eb) => eb.and({ kind: 'campaign', rowId: null }))
    .where(hasNotExpired(work))
    .execute();
  const names = new Set(made.map((each) => `${each.operatorId} ${termsOf(each).name}`));
  const open = new Map(
    made
      .filter(({ status, canceledAt }) => status !== 'refused' && !canceledAt)
      .sort((a, b) => a.id - b.id)
      .map((each) => [identityOf(termsOf(each)), { row: each, end: termsOf(each).end ?? '' }]),
  );
  const created = new Map<string, GrantRow>();

  return ({ terms: ofPlayer, isRepeat }: NewGrant): GrantRow => {
    const terms = { ...ofPlayer, playerId: undefined };
    const earlier = open.get(identityOf(terms));
    // A player has one place in a campaign. And equal grants may end a day apart.
    if (earlier && !isRepeat && earlier.end >= (terms.end ?? '').slice(0, 16)) return earlier.row;

    const key = JSON.stringify(terms);
    const known = created.get(key);
    if (known) return known;
    let name = nameOf(terms);
    for (let n = 2; names.has(`${terms.operatorId} ${name}`); n++) name = `${nameOf(terms)} (${n})`;
    names.add(`${terms.operatorId} ${name}`);
    const row = create({ ...terms, name });
    created.set(key, row);
    return row;
  };
}
