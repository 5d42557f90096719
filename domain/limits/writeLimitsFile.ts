import { writeCsv } from '../../core/files/writeCsv';
import { amountsOf } from './amounts';
import type { Limit } from './limit';

type Row = Pick<Limit, 'currency' | 'limitType' | 'limitName' | 'settings'>;

/** The columns before the amounts. */
export const KEYS = ['currency', 'limitType', 'limitName'];

const tabOf = (path: string) => path.slice(0, path.indexOf('.'));

/** One table's limits. A limit that lacks an amount which another has leaves that cell empty. */
export function writeLimitsFile(limits: readonly Row[]): string {
  const amounts = limits.map(({ settings }) => amountsOf(settings));
  const met = [...new Set(amounts.flatMap((each) => [...each.keys()]))];
  const tabs = [...new Set(met.map(tabOf))];
  const paths = tabs.flatMap((tab) => met.filter((path) => tabOf(path) === tab));
  return writeCsv(
    [...KEYS, ...paths],
    limits.map(({ currency, limitType, limitName }, index) => [
      currency,
      limitType,
      limitName,
      ...paths.map((path) => amounts[index]?.get(path)),
    ]),
  );
}
