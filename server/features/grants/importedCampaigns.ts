import { plainDigits } from '../../../core/numbers';
import type { Terms } from '../../../domain/grants/columns';
import { identityOf } from '../../../domain/grants/totals';
import type { Work } from '../../context';
import { hasNotExpired, ledger, termsOf, type GrantRow } from './ledger';
import type { Resolved } from './resolve';
import type { NewGrant } from './store';

function nameOf({ game, count, stake, value, currency, start = '' }: Terms) {
  const amount = plainDigits(value ?? stake ?? 0);
  return `${game} ${count ? `${count} x ` : ''}${amount} ${currency} ${start.slice(0, 10)}`;
}

/**
 * Gives the Tom Horn campaign for an imported row: the one that a file made for these terms, in this
 * call or an earlier one, or else a new one from `create`.
 */
export async function campaignFinder(work: Work, create: (terms: Resolved) => GrantRow) {
  const made = await ledger(work.db)
    .selectFrom('grants')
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
