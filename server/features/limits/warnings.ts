import { EURO } from '../../../domain/currencies/currency';
import { DEFAULT_TYPE, slotKey, type Limit } from '../../../domain/limits/limit';
import { refusalsOf } from '../../../domain/limits/refusals';
import { warningsOf } from '../../../domain/limits/warnings';
import { warned, type Warned } from '../../../domain/limits/wire';
import type { Work } from '../../context';
import { forEachPaced } from '../../pace';
import { settingOf, type Known } from './known';
import { remembering } from './remembering';
import { bySlot, findLimits } from './store';

/**
 * Gives what looks wrong with each of the `limits`, once they are saved and the `removed` are gone.
 * A EUR limit is compared with the one that it replaces.
 */
export async function warningsFor(
  work: Work,
  known: Known,
  limits: Limit[],
  removed: Limit[] = [],
) {
  const place = {
    partnerId: limits.map(({ partnerId }) => partnerId),
    tableId: limits.map(({ tableId }) => tableId),
  };
  const withVip = new Set(
    limits.filter(({ limitType }) => limitType).map(({ currency }) => currency),
  );
  const stored = await bySlot([
    ...(await findLimits(work, { ...place, currency: [EURO] })),
    ...(await findLimits(work, { ...place, currency: [...withVip], limitType: [DEFAULT_TYPE] })),
  ]);
  const isCompared = ({ currency }: Limit) => currency === EURO || withVip.has(currency);
  const later = await bySlot(limits.filter(isCompared), new Map(stored));
  await forEachPaced(removed, (limit) => later.delete(slotKey(limit)));

  const once = remembering<Warned>();
  return (limit: Limit): Warned => {
    const { settings, currency, limitType } = limit;
    const { money, family } = settingOf(known, limit);
    const inEuros = (currency === EURO ? stored : later).get(slotKey({ ...limit, currency: EURO }));
    const usual = limitType ? later.get(slotKey({ ...limit, limitType: DEFAULT_TYPE })) : undefined;
    const surroundings = { money, family, inEuros: inEuros?.settings, usual: usual?.settings };
    return once([settings, ...Object.values(surroundings)], () =>
      warned([
        // A stored limit can break a rule too, after its currency has lost digits.
        ...Object.values(refusalsOf(settings, surroundings)),
        ...Object.values(warningsOf(settings, surroundings)),
      ]),
    );
  };
}
