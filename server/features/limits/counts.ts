import type { Limit } from '../../../domain/limits/limit';
import type { Work } from '../../context';
import { limitRows } from './store';

/** How many of the chosen limits each table or currency has. No limit is read for it. */
export async function countsBy<Name extends 'tableId' | 'currency'>(
  work: Work,
  name: Name,
  choice: Parameters<typeof limitRows>[1],
) {
  const rows = await limitRows(work, choice)
    .select((eb) => [eb.ref<string>(name).as('key'), eb.fn.countAll().as('count')])
    .groupBy(name)
    .execute();
  return new Map(rows.map(({ key, count }) => [key as Limit[Name], Number(count)]));
}
