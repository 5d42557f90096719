import { DAY_MS } from '../../core/time';
import { shareSampleFilters } from './sampleFilters';
import type { SampleTools } from './sampleGrants';

/** The start of a weekday in UTC, at least two days ahead. Sunday is 0. */
function coming(weekday: number): number {
  const earliest = new Date(Date.now() + 2 * DAY_MS);
  return earliest.setUTCHours(0, 0, 0, 0) + ((weekday - earliest.getUTCDay() + 7) % 7) * DAY_MS;
}

const between = (start: number, hours: number) =>
  `runAt=${new Date(start).toISOString()}&revertAt=${new Date(start + hours * 3_600_000).toISOString()}`;

/** One that waits for `risk.lead`, and one that is scheduled. The demo has no rule, so that all else just saves. */
export async function makeSampleRequests(api: SampleTools['api']): Promise<void> {
  await shareSampleFilters(api);
  const copy = {
    fromOperator: 1,
    fromTables: [105],
    fromCurrencies: ['EUR'],
    fromLimitTypes: [1],
    toOperators: [7, 8],
    toTables: [105, 205],
    toCurrencies: ['EUR'],
    toLimitTypes: [3],
  };
  await api(`/limits/copy?propose=true&${between(coming(6), 48)}`, copy, {
    reason: 'Weekend VIP limits',
  });
  await api(
    `/tables/508/closeHand?${between(coming(2) + 4 * 3_600_000, 2)}`,
    {},
    {
      method: 'PUT',
      reason: 'New cameras',
    },
  );
  // The shift that asked for them says so.
  await api('/handover-notes', {
    text: 'The weekend VIP limits still wait for a second person.\nTable 508 will close for two hours on Tuesday, for its new cameras.',
  });
}
