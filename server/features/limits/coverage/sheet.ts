import { EURO } from '../../../../domain/currencies/currency';
import { amountsOf } from '../../../../domain/limits/amounts';
import { DEFAULT_TYPE, type Limit } from '../../../../domain/limits/limit';
import type { CoverageCell, Gap } from '../../../../domain/limits/wire';
import type { Work } from '../../../context';
import { forEachPaced, giveWay, inBatches } from '../../../pace';
import { countsBy } from '../counts';
import { existing, loadKnown } from '../known';
import { findLimits, limitRows } from '../store';
import { warningsFor, type Verdict } from '../verdicts';

interface Asked {
  operator: number;
  limitType?: number;
  /** Columns besides the operator's own. */
  currency?: string[];
}

/** The euro leads, as the others are compared with it. */
const inColumnOrder = (a: string, b: string) =>
  Number(b === EURO) - Number(a === EURO) || a.localeCompare(b, 'en');

/** One operator's grid of tables by currencies, before any limit is read. */
export async function openSheet(work: Work, asked: Asked) {
  const { operator, limitType = DEFAULT_TYPE, currency: added = [] } = asked;
  const known = await loadKnown(work);
  const partnerId = existing(known, 'operators', 'operator', [operator]);
  const choice = { partnerId, limitType: [limitType] };
  const counts = await countsBy(work, 'currency', choice);
  // A VIP type can be missing in any currency that the Default one has.
  const usual =
    limitType === DEFAULT_TYPE
      ? counts
      : await countsBy(work, 'currency', { partnerId, limitType: [DEFAULT_TYPE] });
  const own = new Set([...counts.keys(), ...usual.keys()]);
  const codes = [...new Set([...own, ...existing(known, 'monies', 'currency', added)])];
  const currencies = (codes.length > 0 ? codes : [EURO])
    .sort(inColumnOrder)
    .map((code) => ({ code, set: counts.get(code) ?? 0, isAdded: !own.has(code) }));
  const tableIds = [...known.tables.keys()].sort((a, b) => a - b);
  return { work, known, choice, currencies, tableIds };
}

export type Sheet = Awaited<ReturnType<typeof openSheet>>;

/** How many tables have so many cells. */
export const tablesWith = ({ currencies }: Sheet, cells: number) =>
  Math.max(1, Math.floor(cells / currencies.length));

async function forEachLimit(
  { work, known, choice }: Sheet,
  tableId: number[],
  visit: (limit: Limit, verdict: Verdict) => unknown,
) {
  const limits = await findLimits(work, { ...choice, tableId });
  const warningsOf = await warningsFor(work, known, limits);
  for (const limit of limits) {
    await giveWay();
    visit(limit, warningsOf(limit, limit.settings));
  }
}

export async function cellsOn(sheet: Sheet, tableIds: number[]) {
  const cells: CoverageCell[] = [];
  await forEachLimit(
    sheet,
    tableIds,
    ({ id, tableId, currency, templateId, settings }, { worded }) => {
      const amounts = amountsOf(settings);
      const [min, max] = [amounts.get('table.min'), amounts.get('table.max')];
      cells.push({ id, tableId, currency, min, max, templateId, ...worded() });
    },
  );
  return cells;
}

const CELLS_AT_A_TIME = 10_000;

/** The currencies in which each of these tables has such a cell. */
async function gapsOn(sheet: Sheet, gap: Gap, tableIds: number[]) {
  const found = new Map(tableIds.map((tableId) => [tableId, new Set<string>()]));
  if (gap === 'suspicious') {
    await forEachLimit(sheet, tableIds, ({ tableId, currency }, { isWarned }) => {
      if (isWarned) found.get(tableId)?.add(currency);
    });
    return found;
  }
  for (const tableId of tableIds)
    found.set(tableId, new Set(sheet.currencies.map(({ code }) => code)));
  const slots = await limitRows(sheet.work, { ...sheet.choice, tableId: tableIds })
    .select(['tableId', 'currency'])
    .$castTo<Pick<Limit, 'tableId' | 'currency'>>()
    .execute();
  await forEachPaced(slots, ({ tableId, currency }) => found.get(tableId)?.delete(currency));
  return found;
}

/** Goes through the tables that have such cells, for as long as somebody waits for them. */
export async function* findGaps(
  sheet: Sheet,
  gap: Gap,
  tableIds: number[],
  isWanted: () => boolean,
) {
  for (const some of inBatches(tableIds, tablesWith(sheet, CELLS_AT_A_TIME))) {
    if (!isWanted()) return;
    await giveWay();
    for (const [tableId, codes] of await gapsOn(sheet, gap, some))
      if (codes.size > 0) yield { tableId, currencies: [...codes] };
  }
}
