import { Exact } from '../../../core/exact';
import type { GrantKind, Terms } from '../../../domain/grants/columns';
import { byAmount, costOf } from '../../../domain/grants/totals';
import type { Work } from '../../context';
import type { EventWeight } from '../../engine/planning';
import { forEachPaced, inTurns, lazily } from '../../pace';
import { readRates } from './budget';

/** For the approval rules. If the cost of one grant is not known, nor is that of all. */
export async function weighGrants(
  work: Work,
  kind: GrantKind,
  all: Iterable<Terms>,
): Promise<EventWeight> {
  const rates = await readRates(work);
  const [operators, tables] = [new Set<number>(), new Set<number>()];
  const noted = lazily(all, (terms) => {
    operators.add(Number(terms.operatorId));
    // The game of chips is one of the studio's tables.
    if (kind === 'chips') tables.add(Number(terms.game));
    return terms;
  });
  let [rows, total, isKnown] = [0, new Exact(0), true];
  await forEachPaced(await inTurns(byAmount(noted)), ({ terms, size }) => {
    const [cost, rate] = [costOf(terms), rates.get(terms.currency)];
    rows += size;
    // A typed value per spin does not count here, since it would be a way round the rules.
    if (cost && rate && rate > 0) total = total.plus(cost.times(size).times(rate));
    else isKnown = false;
  });
  const scope = { table: [...tables], operator: [...operators] };
  return { rows, cost: isKnown ? total.toNumber() : undefined, scope };
}
