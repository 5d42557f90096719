import fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import { slotKey } from '../../../../domain/limits/limit';
import { createAll } from '../../../testing/changeSets';
import { ok } from '../../../testing/client';
import { rouletteTimes, startFloor } from '../testing/floor';

let floor: Awaited<ReturnType<typeof startFloor>>;
beforeAll(async () => {
  floor = await startFloor();
});

const AXES = { ids: [1, 2, 3], currencies: ['EUR', 'KWD', 'BTC'], types: [0, 1] };
const some = <Value>(values: Value[]) => fc.subarray(values, { minLength: 1 });

const storedLimits = fc.uniqueArray(
  fc
    .record({
      partnerId: fc.constantFrom(...AXES.ids),
      tableId: fc.constantFrom(...AXES.ids),
      currency: fc.constantFrom(...AXES.currencies),
      limitType: fc.constantFrom(...AXES.types),
      limitName: fc.constantFrom(null, 'Salon', '=1;"x"', "'-Зал\n2"),
      times: fc.constantFrom(1, 2, 0.25, 1.125),
    })
    .map(({ times, ...limit }) => ({
      ...limit,
      settings: rouletteTimes(limit.currency === 'EUR' ? Math.ceil(times) : times),
    })),
  { selector: slotKey, minLength: 12, maxLength: 20 },
);

/** Sources and targets that Copy accepts, which include `first` as a source. */
const axis = <Value>(values: Value[], first: Value) =>
  fc.oneof(
    some(values).map((to) => [[first], to]),
    some(values)
      .map((others) => [...new Set([first, ...others])])
      .map((all) => [all, all]),
  );

const copies = storedLimits.chain((limits) => {
  const [{ partnerId, tableId, limitType }] = limits;
  return fc
    .tuple(
      axis(AXES.ids, tableId),
      axis(AXES.currencies, 'EUR'),
      axis(AXES.types, limitType),
      fc.record({
        toOperators: some(AXES.ids),
        rewriteExisting: fc.boolean(),
        removeExtraLimits: fc.boolean(),
      }),
    )
    .map(([[fromTables, toTables], [fromCurrencies, toCurrencies], types, rest]) => {
      const source = { partnerId, tableId, limitType, currency: 'EUR', settings: rouletteTimes(3) };
      return {
        limits: [source, ...limits.filter((limit) => slotKey(limit) !== slotKey(source))],
        request: {
          fromOperator: partnerId,
          fromTables,
          toTables,
          fromCurrencies,
          toCurrencies,
          fromLimitTypes: types[0],
          toLimitTypes: types[1],
          ...rest,
        },
      };
    });
});

async function startWith(limits) {
  await floor.clear();
  await createAll(floor.server, 'limits', limits);
  return floor.limits();
}

const bySlot = (limits) =>
  new Map<string, { id: number }>(limits.map((each) => [slotKey(each), each]));

/** Previews and applies, and holds the preview to what then differs in the stored limits. */
async function applyAsPreviewed(path, request, before) {
  const preview = await ok(floor.admin.post(`${path}?dryRun=true`, request));
  expect(await floor.limits()).toEqual(before);
  await ok(floor.admin.post(`${path}?digest=${preview.digest}`, request));
  const after = await floor.limits();

  const expected = bySlot(before);
  const newId = expect.any(Number);
  for (const item of preview.items) {
    const id = item.after?.id ?? newId;
    if (item.after) expected.set(slotKey(item.after), { ...item.after, id });
    else expected.delete(slotKey(item.before));
  }
  expect(bySlot(after)).toEqual(expected);
  const { created = 0, updated = 0, removed = 0, groups = [] } = preview.limits ?? {};
  expect(after.length - before.length).toBe(created - removed);
  expect(after.filter(({ version }) => version > 1)).toHaveLength(updated);
  expect(groups.reduce((sum, { count }) => sum + count, 0)).toBe(preview.items.length);
  return after;
}

it('copies as previewed, and never touches a limit outside its targets', async () => {
  const property = fc.asyncProperty(copies, async ({ limits, request }) => {
    const before = await startWith(limits);
    const after = await applyAsPreviewed('/limits/copy', request, before);
    const isOutside = ({ partnerId, tableId, limitType, currency }) =>
      !request.toOperators.includes(partnerId) ||
      !request.toTables.includes(tableId) ||
      !request.toLimitTypes.includes(limitType) ||
      (!request.toCurrencies.includes(currency) && !request.removeExtraLimits);
    expect(after.filter(isOutside)).toEqual(before.filter(isOutside));
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

it('derives and removes as previewed', async () => {
  const choices = [storedLimits, some(AXES.currencies), fc.boolean()] as const;
  const property = fc.asyncProperty(...choices, async (limits, toCurrencies, rewriteExisting) => {
    const [{ currency, partnerId }] = limits;
    const derive = { fromCurrency: currency, toOperators: AXES.ids, toCurrencies, rewriteExisting };
    await applyAsPreviewed('/limits/derive', derive, await startWith(limits));
    await applyAsPreviewed('/limits/delete-all', { partnerId, currency }, await startWith(limits));
  });
  await fc.assert(property, { seed: 2, numRuns: 6 });
});

it('changes nothing by an export and its import, and restores the limits from it', async () => {
  const contents = (limits) =>
    new Map(limits.map((each) => [slotKey(each), [each.limitName, each.settings]]));
  const property = fc.asyncProperty(storedLimits, async (limits) => {
    const operator = limits[0].partnerId;
    const before = await startWith(limits);
    const files = Object.entries(await floor.exported(operator));
    async function importAll() {
      for (const [name, bytes] of files) {
        await ok(floor.importFile(bytes, { operators: operator, tables: parseInt(name) }));
      }
      return floor.limits();
    }
    expect(await importAll()).toEqual(before);
    await ok(floor.admin.post('/limits/delete-all', { partnerId: operator }));
    expect(contents(await importAll())).toEqual(contents(before));
  });
  await fc.assert(property, { seed: 3, numRuns: 10 });
});
