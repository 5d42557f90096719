import { randomUUID } from 'node:crypto';
import { plainDigits } from '../../../core/numbers';
import type { Key } from '../../../core/values';
import type { GrantKind, Terms } from '../../../domain/grants/columns';
import { eurosOf, identityOf } from '../../../domain/grants/totals';
import type { Planning, Work } from '../../context';
import { writeBatches } from '../../db/database';
import { madeUp, timeAhead, type Plan } from '../../engine/planning';
import { forEachPaced, inBatches, lazily, lazyList, remembering } from '../../pace';
import { pagesById } from '../../store/pages';
import type { Rates } from './budget';
import { effectUntil } from './delivery';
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
  identity: string;
  rowId: Key;
  reference?: string;
  /** A delivered campaign. A Tom Horn grant without one joins that of its file. */
  campaignId?: number;
  /** The caller has confirmed the player's id. */
  idIsExact?: boolean;
  /** The caller has confirmed that the player gets the same again. */
  isRepeat?: boolean;
}

const WRITTEN_AT_ONCE = 500;

/** A copy, since Node gives a UUID as a tree of its pieces, which takes ten times the memory. */
const newReference = () => randomUUID().toLowerCase();

type Campaign = Pick<GrantRow, 'id' | 'status' | 'reason' | 'reasonFault'>;

/** All that is held of each new row. The rest is made as it is written. */
interface Planned {
  id: number;
  reference: string;
  /** Without a `rowId`, it is the campaign that a file's rows need. */
  grant: Omit<NewGrant, 'rowId'> & Partial<NewGrant>;
  /** Of a file's Tom Horn player. */
  campaign?: Campaign;
}

/** Plans to store grants as pending, and to queue those that wait for no campaign. */
export async function planGrants(
  work: Planning,
  kind: GrantKind,
  grants: NewGrant[],
  { batch, rates, promotionId }: { batch: string; rates: Rates; promotionId?: number },
): Promise<Plan> {
  const { db, actor, now, progress } = work;
  // No row is ever removed, and audited writers run one at a time.
  const lastId = await lastGrantId(db);
  const all: Planned[] = [];
  function add(grant: Planned['grant'], campaign?: Campaign) {
    const reference = grant.reference ?? madeUp(work, newReference());
    return lastId + all.push({ id: lastId + all.length + 1, reference, grant, campaign });
  }
  const create = (terms: Resolved): Campaign => ({
    id: add({ terms, identity: identityIn('campaign', terms) }),
    status: 'pending',
    ...because(null),
  });
  const needsCampaigns = kind === 'tomhorn' && !grants[0]?.campaignId;
  const campaignFor = needsCampaigns ? await campaignFinder(work, promotionId, create) : undefined;
  await forEachPaced(grants, (grant) => add(grant, campaignFor?.(grant)));

  const once = remembering<string>();
  const endOf = ({ minutes, end }: Terms) =>
    minutes ? once([minutes], () => timeAhead(work, minutes * 60_000)) : end;
  const costs = remembering<string | null>();
  function costOf(terms: Terms) {
    const { value, count, stake, spinValueEUR, currency } = terms;
    return costs(
      [value, count, stake, spinValueEUR, currency],
      () => eurosOf(terms, rates.get(currency))?.toFixed() ?? null,
    );
  }
  const kindOf = ({ grant }: Planned) => (grant.rowId === undefined ? 'campaign' : kind);
  const isWaiting = ({ campaign }: Planned) => campaign && campaign.status !== 'delivered';

  function rowOf(planned: Planned): GrantRow {
    const { id, reference, grant, campaign } = planned;
    const { terms, rowId } = grant;
    const { reason, reasonFault } = (isWaiting(planned) && campaign) || because(null);
    progress.advance();
    return {
      id,
      reference,
      kind: kindOf(planned),
      operatorId: terms.operatorId,
      playerId: terms.playerId ?? null,
      terms: JSON.stringify({ ...terms, end: endOf(terms) }),
      identity: grant.identity,
      mangled: mangledIdentityIn(kindOf(planned), terms),
      status: 'pending',
      reason,
      reasonFault,
      inDoubt: 0,
      campaignId: campaign?.id ?? grant.campaignId ?? null,
      promotionId: promotionId ?? null,
      // A Tom Horn campaign gives nothing by itself.
      costEUR: kindOf(planned) === 'campaign' ? null : costOf(terms),
      isUndated: null,
      cancelState: null,
      cancelFault: null,
      code: null,
      outcome: null,
      roundsLeft: null,
      canceledAt: null,
      createdAt: now,
      createdBy: actor.username,
      batch,
      rowId: rowId === undefined ? null : JSON.stringify(rowId),
    };
  }

  const resources = { own: `${kind}-grants`, campaign: 'campaign-grants' };
  const itemOf = ({ id, reference, grant: { terms, rowId } }: Planned) => ({
    resource: rowId === undefined ? resources.campaign : resources.own,
    key: String(id),
    before: null,
    // Without its cost, so that a new rate does not make a waiting request stale.
    after: {
      reference,
      ...terms,
      end: endOf(terms),
      ...(promotionId && { chargedTo: promotionId }),
    },
  });
  function effectOf(planned: Planned) {
    const { reference, grant } = planned;
    const { operatorId, playerId = null } = grant.terms;
    return effectUntil(
      { kind: kindOf(planned), operatorId, reference, playerId },
      endOf(grant.terms),
    );
  }

  const key = all.length === 1 ? String(lastId + 1) : undefined;
  const queued = all.filter((planned) => !isWaiting(planned));
  return {
    event: { resource: resources.own, key, items: lazyList(all, itemOf) },
    effects: lazyList(queued, effectOf),
    write(writing) {
      progress.begin('saving');
      progress.expect(all.length);
      const rows = inBatches(lazily(all, rowOf), WRITTEN_AT_ONCE);
      return writeBatches(writing.db, GRANTS.name, rows);
    },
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
async function campaignFinder(
  work: Work,
  promotionId: number | undefined,
  create: (terms: Resolved) => Campaign,
) {
  const made = grantsIn(work.db)
    .select(['id', 'status', 'reason', 'reasonFault', 'canceledAt', 'promotionId', 'terms'])
    .where((eb) => eb.and({ kind: 'campaign', rowId: null }))
    .where(hasNotExpired(work));
  const [names, open] = [new Set<string>(), new Map<string, { row: Campaign; end: string }>()];
  for await (const page of pagesById(made)) {
    await forEachPaced(page, ({ canceledAt, terms: text, ...row }) => {
      const terms = termsOf({ terms: text });
      names.add(`${terms.operatorId} ${terms.name}`);
      // It is canceled as a whole, so it serves one promotion.
      if (row.status !== 'refused' && !canceledAt && row.promotionId === (promotionId ?? null))
        open.set(identityOf(terms), { row, end: terms.end ?? '' });
    });
  }
  const [created, lastNumbers] = [new Map<string, Campaign>(), new Map<string, number>()];

  function freeName(terms: Resolved): string {
    const [plain, whose] = [nameOf(terms), `${terms.operatorId} `];
    for (let n = (lastNumbers.get(whose + plain) ?? 0) + 1; ; n++) {
      const name = n > 1 ? `${plain} (${n})` : plain;
      lastNumbers.set(whose + plain, n);
      if (!names.has(whose + name)) return name;
    }
  }

  return ({ terms: ofPlayer, isRepeat }: NewGrant): Campaign => {
    const terms = { ...ofPlayer, playerId: undefined };
    const earlier = open.get(identityOf(terms));
    // A player has one place in a campaign. And equal grants may end a day apart.
    if (earlier && !isRepeat && earlier.end >= (terms.end ?? '').slice(0, 16)) return earlier.row;

    const key = JSON.stringify(terms);
    const known = created.get(key);
    if (known) return known;
    const row = create({ ...terms, name: freeName(terms) });
    created.set(key, row);
    return row;
  };
}
