import { Type } from 'typebox';
import { asList, asText, type Values } from '../../../core/values';
import { DEFAULT_TYPE, LIMIT_TYPES, limitTypeName } from '../../../domain/limits/limit';
import type { CheckedLimits, CurrencyOption, SourceOptions } from '../../../domain/limits/wire';
import type { Work } from '../../context';
import { arrayInParts, sendJson } from '../../http/jsonInParts';
import { pageQueries } from '../../http/queries';
import { recordsById } from '../../http/recordsInParts';
import { keyOf } from '../../http/resourceRoutes';
import { inputOf, OptionalText } from '../../store/input';
import { findByKeys, notFound } from '../../store/query';
import { given } from './bulk/place';
import { compareRoute } from './compare/comparison';
import { coverageRoutes } from './coverage/routes';
import { exportRoute } from './export';
import { existing, loadKnown, moneyOf, type KnownTable } from './known';
import { limitsAsOf, readAsOf } from './past';
import { defaultsIn } from './reviewLimits';
import { asLimit, findLimits, limitRows } from './store';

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
    answer(work, _, reply) {
      const operators = work.context.catalog.get('operators');
      const { next } = recordsById(work, operators, {
        only: operators.select.readable,
        shape: ({ id, name, partnerGroupId, partnerName }) => ({
          value: id,
          label: name,
          partnerId: partnerGroupId,
          partnerName,
        }),
      });
      return sendJson(reply, arrayInParts(next));
    },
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
    description:
      'It answers the tabs `table`, `min`, `max` and `chips` of its family, in euros or ' +
      'scaled to `currency`.',
    input: inputOf({
      currency: OptionalText('Scales the amounts to it, from euros.'),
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

const onChecker = pageQueries('Limits', ['/table-limits']);
const CHECKED = "Give the Default limit's tabs, and beside them each VIP type by its name";

const checkRoute = onChecker('GET /table-limits', CHECKED, {
  description:
    '`asOf` is read from the audit, and includes limits that were removed since. It is ' +
    'UTC unless it has a zone, and at most five minutes ahead. A pulled limit has no past ' +
    'before its pull.',
  input: inputOf({
    operatorId: Type.Integer({ title: 'Operator' }),
    tableId: Type.Integer({ title: 'Table' }),
    currency: Type.String(),
    asOf: OptionalText('Gives the limits as they stood at this time.'),
  }),
  async answer(work, { operatorId, tableId, currency, asOf }): Promise<CheckedLimits> {
    const slots = { partnerId: [operatorId], tableId: [tableId], currency: [currency] };
    const limits = asOf ? [] : await findLimits(work, slots);
    for await (const part of asOf ? limitsAsOf(work, slots, readAsOf(asOf)) : [])
      limits.push(...part);
    const entries = limits
      .sort((a, b) => a.limitType - b.limitType)
      .flatMap(({ limitType, settings }): [string, CheckedLimits[string]][] =>
        limitType === DEFAULT_TYPE
          ? Object.entries(settings)
          : [[limitTypeName(limitType), settings]],
      );
    return Object.fromEntries(entries);
  },
});

export const limitRoutes = [
  ...selectRoutes,
  checkRoute,
  compareRoute,
  ...coverageRoutes,
  exportRoute,
];
