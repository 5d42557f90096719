import { asList, type Values } from '../../../core/values';
import { eachAmount } from '../../../domain/limits/amounts';
import type { Settings } from '../../../domain/limits/limit';
import type { Valuer, Work } from '../../context';
import { remembering } from '../../pace';
import { loadKnown } from './known';

function highestIn(settings: Settings): number {
  let highest = 0;
  eachAmount(settings, (amount) => (highest = Math.max(highest, amount)));
  return highest;
}

/** A limit's highest amount in euros. In the usual tabs that is the table's maximum. */
export async function limitValuer(work: Work): Promise<Valuer> {
  const [{ monies }, once] = [await loadKnown(work), remembering<number>()];
  return ({ settings, currency }) => {
    const rate = monies.get(String(currency))?.toEUR;
    return rate && settings
      ? rate * once([settings], () => highestIn(settings as Settings))
      : undefined;
  };
}

export async function templateValuer(work: Work): Promise<Valuer> {
  const valueOf = await limitValuer(work);
  return ({ limits }) =>
    asList(limits).reduce<number>(
      (highest, row) => Math.max(highest, valueOf(row as Values) ?? NaN),
      0,
    );
}
