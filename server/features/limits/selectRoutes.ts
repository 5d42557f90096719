import type { FastifyInstance } from 'fastify';
import { Type } from 'typebox';
import { asList, asText, type Values } from '../../../core/values';
import { LIMIT_TYPES, limitTypeName } from '../../../domain/limits/limit';
import type { CurrencyOption, SourceOptions } from '../../../domain/limits/wire';
import type { Context, Work } from '../../context';
import { queryOf } from '../../http/body';
import { readingAs } from '../../http/guard';
import { pageRoutes } from '../../http/openapi';
import { keyOf } from '../../http/resourceRoutes';
import { defineInput } from '../../store/input';
import { findByKeys, notFound, readAll } from '../../store/query';
import { given } from './bulk/place';
import { defaultsIn } from './checkSettings';
import { existing, loadKnown, moneyOf, type KnownTable } from './known';
import { asLimit, limitRows } from './store';

const route = pageRoutes('Limits', ['/limits', '/limits-templates', '/table-limits']);
const ownRoute = pageRoutes('Limits', ['/limits']);

const defaultsQuery = defineInput({
  schema: Type.Object({
    currency: Type.Optional(Type.String({ description: 'Scales the amounts to it, from euros.' })),
  }),
});

const sourceQuery = defineInput({
  schema: Type.Object({
    operator: Type.Integer(),
    tables: Type.Optional(
      Type.Array(Type.Integer(), { maxItems: 5000, description: 'Narrows the currencies.' }),
    ),
  }),
});

async function sourceOptions(work: Work, query: Values): Promise<SourceOptions> {
  const listed = asList(query.tables).flatMap((each) => asText(each).split(','));
  const { operator, tables } = sourceQuery.check({
    input: { ...query, tables: listed },
    encoding: 'text',
  });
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
  };
}

export function addSelectRoutes(api: FastifyInstance, context: Context): void {
  api.get('/limits/types-for-select', route('Name the limit types'), () =>
    LIMIT_TYPES.map((value) => ({ value, label: limitTypeName(value) })),
  );

  api.get('/limits/operators-for-select', route('Name every operator'), async (request) => {
    const fields = ['id', 'name', 'partnerGroupId', 'partnerName'];
    const work = readingAs(context, request);
    return (await readAll(work, context.catalog.get('operators'), fields)).map((operator) => ({
      value: operator.id,
      label: operator.name,
      partnerId: operator.partnerGroupId,
      partnerName: operator.partnerName,
    }));
  });

  api.get('/limits/currencies-for-select', route('Name every currency'), async (request) => {
    const { monies } = await loadKnown(readingAs(context, request));
    return [...monies.values()].map(({ code, toEUR, digits }): CurrencyOption => ({
      value: code,
      label: code,
      toEUR,
      fractionDigits: digits,
    }));
  });

  api.get(
    '/limits/type/:id',
    route("Give a game type's default settings", { querystring: defaultsQuery.schema }),
    async (request) => {
      const [work, gameTypes] = [readingAs(context, request), context.catalog.get('game-types')];
      const id = keyOf(gameTypes, request.params);
      const gameType = (await findByKeys(work, gameTypes, [id])).get(id);
      if (!gameType) throw notFound(gameTypes, id);
      const { currency } = defaultsQuery.check(queryOf(request));
      const money = currency ? moneyOf(await loadKnown(work), 'currency', currency) : undefined;
      return defaultsIn(money, gameType.family as KnownTable['family']);
    },
  );

  api.get(
    '/limits/filter',
    ownRoute('Name the tables and currencies that an operator has limits for', {
      querystring: sourceQuery.schema,
    }),
    (request) => sourceOptions(readingAs(context, request), queryOf(request).input),
  );
}
