import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Id } from '../core/schema';
import { DIGITS } from '../domain/currencies/currency';

export default defineResource({
  name: 'softswiss-currencies',
  key: 'symbol',
  noun: 'SoftSwiss currency',
  menu: { label: 'SoftSwiss Currencies', group: 'currencies', icon: 'CurrencyExchange', order: 2 },
  wire: { sortName: 'code' },
  schema: Type.Object({
    id: Id,
    name: Type.String(),
    symbol: Type.String({ maxLength: 32 }),
    baseSymbol: Type.Optional(Type.String({ title: 'Base Symbol', maxLength: 32 })),
    number: Type.Optional(
      Type.Integer({ description: 'The ISO 4217 number, such as 978.', minimum: 0 }),
    ),
    units: Type.Optional(Type.Integer({ title: 'Fraction digits', ...DIGITS })),
  }),
  fields: { baseSymbol: { blank: null } },
  list: {
    columns: ['symbol', 'name', 'baseSymbol', 'number', 'units'],
    filters: [
      { name: 'searchQuery', field: ['symbol', 'name', 'baseSymbol'], label: 'Search', live: true },
    ],
    sortable: ['symbol', 'name'],
    sort: ['symbol', 'ASC'],
    texts: { empty: 'Empty results', failed: 'Failed' },
  },
  select: { label: 'symbol', hint: 'name' },
});
