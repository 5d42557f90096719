import { strToU8, zipSync } from 'fflate';
import { Type } from 'typebox';
import { asList, asText, type Values } from '../../../core/values';
import { amountsOf } from '../../../domain/limits/amounts';
import { limitFault } from '../../../domain/limits/faults';
import { DEFAULT_TYPE, LIMIT_TYPES, limitTypeName } from '../../../domain/limits/limit';
import { writeLimitsFile } from '../../../domain/limits/limitsFile';
import type {
  CheckedLimits,
  Coverage,
  CurrencyOption,
  SourceOptions,
} from '../../../domain/limits/wire';
import type { Work } from '../../context';
import { pageQueries, safeFileName, sendFile } from '../../http/queries';
import { keyOf } from '../../http/resourceRoutes';
import { Refusal } from '../../refusal';
import { inputOf } from '../../store/input';
import { findByKeys, notFound, readAll } from '../../store/query';
import { recordExport } from '../audit/export.operations';
import { given, LimitType } from './bulk/place';
import { existing, loadKnown, moneyOf, type KnownTable } from './known';
import { defaultsIn } from './reviewLimits';
import { asLimit, findLimits, limitRows } from './store';
import { warningsFor } from './summary';

const query = pageQueries('Limits', ['/limits', '/limits-templates', '/table-limits']);
const onLimits = pageQueries('Limits', ['/limits']);

const sourceForm = inputOf({
  operator: Type.Integer(),
  tables: Type.Optional(
    Type.Array(Type.Integer(), { maxItems: 5000, description: 'Narrows the currencies.' }),
  ),
});

/** Its tables may also come joined by commas. */
const sourceQuery: typeof sourceForm = {
  ...sourceForm,
  check({ input, encoding }) {
    const tables = asList(input.tables).flatMap((each) => asText(each).split(','));
    return sourceForm.check({ input: { ...input, tables }, encoding });
  },
};

async function sourceOptions(
  work: Work,
  { operator, tables }: ReturnType<typeof sourceForm.check>,
) {
  const known = await loadKnown(work);
  const partnerId = existing(known, 'operators', 'operator', [operator]);
  const withLimits: Values[] = await limitRows(work, { partnerId })
    .select('tableId')
    .distinct()
    .orderBy('tableId')
    .execute();
  const currencies: Values[] = await limitRows(work, { partnerId, tableId: given(tables) })
    .select(['currency', 'limitType'])
    .distinct()
    .orderBy('limitType')
    .orderBy('currency')
    .execute();
  return {
    tables: withLimits
      .flatMap(({ tableId }) => known.tables.get(Number(tableId)) ?? [])
      .map(({ tableId, name, gameType }) => ({ value: tableId, label: name, gameType })),
    currencies: currencies.map(asLimit).map(({ currency, limitType }) => ({
      value: currency,
      label: currency,
      limitType,
      limitTypeName: limitTypeName(limitType),
    })),
  } satisfies SourceOptions;
}

const selectRoutes = [
  query('GET /limits/types-for-select', 'Name the limit types', {
    answer: () => LIMIT_TYPES.map((value) => ({ value, label: limitTypeName(value) })),
  }),
  query('GET /limits/operators-for-select', 'Name every operator', {
    answer: async (work) =>
      (await readAll(work, 'operators', ['id', 'name', 'partnerGroupId', 'partnerName'])).map(
        ({ id, name, partnerGroupId, partnerName }) => ({
          value: id,
          label: name,
          partnerId: partnerGroupId,
          partnerName,
        }),
      ),
  }),
  query('GET /limits/currencies-for-select', 'Name every currency', {
    answer: async (work) =>
      [...(await loadKnown(work)).monies.values()].map(
        ({ code, toEUR, digits }): CurrencyOption => ({
          value: code,
          label: code,
          toEUR,
          fractionDigits: digits,
        }),
      ),
  }),
  query('GET /limits/type/:id', "Give a game type's default settings", {
    input: inputOf({
      currency: Type.Optional(
        Type.String({ description: 'Scales the amounts to it, from euros.' }),
      ),
    }),
    async answer(work, { currency, ...params }) {
      const gameTypes = work.context.catalog.get('game-types');
      const id = keyOf(gameTypes, params);
      const gameType = (await findByKeys(work, gameTypes, [id])).get(id);
      if (!gameType) throw notFound(gameTypes, id);
      const money = currency ? moneyOf(await loadKnown(work), 'currency', currency) : undefined;
      return defaultsIn(money, gameType.family as KnownTable['family']);
    },
  }),
  onLimits('GET /limits/filter', 'Name the tables and currencies that an operator has limits for', {
    input: sourceQuery,
    answer: sourceOptions,
  }),
];

async function coverageOf(work: Work, operator: number, limitType: number): Promise<Coverage> {
  const known = await loadKnown(work);
  const partnerId = existing(known, 'operators', 'operator', [operator]);
  const limits = await findLimits(work, { partnerId, limitType: [limitType] });
  const warningsOf = await warningsFor(work, known, limits);
  return {
    cells: limits.map((limit) => {
      const { id, tableId, currency, templateId } = limit;
      const amounts = amountsOf(limit.settings);
      const [min, max] = [amounts.get('table.min'), amounts.get('table.max')];
      return { id, tableId, currency, min, max, templateId, ...warningsOf(limit) };
    }),
  };
}

const onChecker = pageQueries('Limits', ['/table-limits']);
const CHECKED = "Give the Default limit's tabs, and beside them each VIP type by its name";

const checkRoutes = [
  onChecker('GET /table-limits', CHECKED, {
    input: inputOf({
      operatorId: Type.Integer({ title: 'Operator' }),
      tableId: Type.Integer({ title: 'Table' }),
      currency: Type.String(),
    }),
    async answer(work, { operatorId, tableId, currency }): Promise<CheckedLimits> {
      const slots = { partnerId: [operatorId], tableId: [tableId], currency: [currency] };
      const entries = (await findLimits(work, slots))
        .sort((a, b) => a.limitType - b.limitType)
        .flatMap(({ limitType, settings }): [string, CheckedLimits[string]][] =>
          limitType === DEFAULT_TYPE
            ? Object.entries(settings)
            : [[limitTypeName(limitType), settings]],
        );
      return Object.fromEntries(entries);
    },
  }),
  onLimits('GET /limits/coverage', "Give an operator's limits of one type, with their warnings", {
    input: inputOf({ operator: Type.Integer(), limitType: Type.Optional(LimitType) }),
    answer: (work, { operator, limitType = DEFAULT_TYPE }) => coverageOf(work, operator, limitType),
  }),
];

const ZIPPED = "Download an operator's limits: a zip of one CSV per table";

const exportRoute = onLimits('GET /limits/export/:id', ZIPPED, {
  async answer(work, params, reply) {
    const operators = work.context.catalog.get('operators');
    const id = Number(keyOf(operators, params));
    const known = await loadKnown(work);
    const operator = known.operators.get(id);
    if (operator === undefined) throw notFound(operators, id);
    const limits = await findLimits(work, { partnerId: [id] });
    if (limits.length === 0)
      throw new Refusal(404, limitFault('limitFile.nothingToExport', { operator }));

    limits.sort((a, b) => a.limitType - b.limitType || a.currency.localeCompare(b.currency, 'en'));
    const files = [...known.tables.values()].flatMap(({ tableId, name }) => {
      const own = limits.filter((limit) => limit.tableId === tableId);
      if (own.length === 0) return [];
      return [[`${tableId} ${safeFileName(name)}.csv`, strToU8(writeLimitsFile(own))] as const];
    });
    await recordExport(work.context, reply.request, 'limits', { operator, limits: limits.length });
    const zip = Buffer.from(zipSync(Object.fromEntries(files)));
    return sendFile(reply, `${safeFileName(operator)}.zip`, 'application/zip', zip);
  },
});

export const limitRoutes = [...selectRoutes, ...checkRoutes, exportRoute];
